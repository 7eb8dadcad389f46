import { charactersOf } from '../../../kit/character.js';
import type { OldAction, OldOffer } from '../../../kit/old-actions.js';
import { changed, gather } from '../../../model/quick.js';
import type { Referee } from '../../../model/referee.js';
import { defenderOf, type Fighter } from '../fighter.js';
import { fightWith, isLocated, TRACE_RULE, trace } from '../fights.js';
import type { Fight, Game, Runner } from '../state.js';
import { endTurn, GROUPS } from '../turns.js';

interface Quarry {
  readonly runner: Runner;
  readonly fight: Fight;
}

/** The hackers on whom this defender's system has a fix. */
export function opponentsOf(game: Game, { system }: Fighter): Quarry[] {
  return gather(charactersOf(game), (runner) => {
    const fight = system && fightWith(runner.now, system);
    return fight ? [{ runner, fight }] : [];
  });
}

/** Those of them whom it can see this turn. */
export function quarryOf(game: Game, defender: Fighter): Quarry[] {
  return opponentsOf(game, defender).filter(({ fight }) => !fight.unseenBy.includes(defender.id));
}

/** Whatever a defender does, it has now spent the turn that an Evasion cost it. */
export function defenderTurn(game: Game, defender: Fighter, offer: OldOffer): OldOffer {
  return changed(offer, {
    perform(referee: Referee): void {
      offer.perform(referee);
      for (const { fight } of opponentsOf(game, defender))
        fight.unseenBy = fight.unseenBy.filter((id) => id !== defender.id);
      endTurn(game, defender);
    },
  });
}

export const traceAction: OldAction<Game> = {
  ...TRACE_RULE,
  group: GROUPS.defense,
  offers(game, actor) {
    const defender = defenderOf(game, actor);
    if (!defender) return [];
    return quarryOf(game, defender)
      .filter(({ runner }) => !isLocated(runner.now))
      .map(({ runner }) =>
        defenderTurn(game, defender, {
          target: runner.sheet,
          perform: (referee) => trace(runner, referee, defender, game.state.order.includes(runner.sheet.id)),
        }),
      );
  },
};

export const search: OldAction<Game> = {
  id: 'search',
  label: 'Keep watch',
  help: 'A defender that has lost sight of the hacker, or has nothing to attack with, lets its turn pass.',
  group: GROUPS.defense,
  offers(game, actor) {
    const defender = defenderOf(game, actor);
    if (!defender) return [];
    const perform = (referee: Referee): void => {
      const unseen = opponentsOf(game, defender).filter(({ fight }) => fight.unseenBy.includes(actor));
      const audience = unseen.map(({ runner }) => runner.sheet.id);
      if (audience.length > 0) referee.tell({ text: `${defender.name} searches in vain.`, tone: 'good' }, audience);
    };
    return [defenderTurn(game, defender, { perform })];
  },
};
