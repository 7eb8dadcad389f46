import type { Rule } from '../../../kit/action.js';
import { characterOf, charactersOf, tell } from '../../../kit/character.js';
import type { OldAction, OldOffer } from '../../../kit/old-actions.js';
import type { Referee, RollRequest } from '../../../model/referee.js';
import { byId, GM_ONLY, type Named } from '../../../model/vocabulary.js';
import { FIREWALL_BOOSTER, NET_SHIELD, strengthOf } from '../breakers.js';
import { suffer } from '../harm.js';
import { jokerBonus } from '../modifiers.js';
import { type Network, operatorsOf, sysopOf } from '../network.js';
import { security, securityRoll } from '../ratings.js';
import { isInside, type Runner } from '../runner.js';
import { type Defenses, iceAttack, locate, recordLocation, traceBy } from '../security.js';
import type { Game } from '../state.js';
import { STANDARD_TARGET, succeeded } from '../trait.js';
import { endTurn, GROUPS } from '../turns.js';

/** A secret network rolls behind the screen, since its dice would give away its Rating. */
function askFor(rule: Rule, actor: Named, network: Network, witnesses: readonly string[]): RollRequest {
  return {
    actor: actor.id,
    label: `${actor.name} · ${rule.label}`,
    help: rule.help,
    witnesses: network.secret ? GM_ONLY : witnesses,
  };
}

export const SEARCH: Rule = {
  id: 'search',
  label: 'Search',
  help: 'Active security rolls Notice after each action of an intruder. A success finds a cabled hacker. Against wireless it is at −2: a success gives the general area, and a raise the exact location.',
};

export const search: OldAction<Game> = {
  ...SEARCH,
  group: GROUPS.defense,
  offers(game: Game, actor: string): OldOffer[] {
    const [owed] = game.state.searches;
    if (owed?.network !== actor) return [];
    const network = byId(game.scenario.nodes, actor);
    const runner = characterOf(game, owed.hacker);
    const perform = (referee: Referee): void => {
      game.state.searches.shift();
      const ask = askFor(SEARCH, network, network, [owed.hacker]);
      const location = locate(referee, ask, network.rating, owed.plug, jokerBonus(game, actor));
      if (location !== 'unfound') recordLocation(runner, referee, network, location);
    };
    return [{ target: runner.sheet, perform }];
  },
};

export const ATTACK: Rule = {
  id: 'attack',
  label: 'Attack',
  help: 'From the round after it locates a hacker, security rolls Fighting against their Firewall once a round. Damage goes against Toughness. Worn armor is no help, but a Net Shield is.',
};

/** Those whom a network has pinned down in time to attack this round. */
export function quarryOf(game: Game, network: Network): Runner[] {
  if (!security(network.rating).damage) return [];
  return charactersOf(game).filter(
    ({ now }) => (traceBy(now, network)?.attacksFrom ?? Number.POSITIVE_INFINITY) <= game.state.round,
  );
}

export const attack: OldAction<Game> = {
  ...ATTACK,
  group: GROUPS.defense,
  offers(game: Game, actor: string): OldOffer[] {
    const network = game.scenario.nodes.find(({ id }) => id === actor);
    if (!network) return [];
    const sysop = sysopOf(network);
    const stopped = sysop && byId(game.state.operators, sysop.id).condition !== 'alert';
    const { attacked = [] } = game.state.turn;
    const targets = quarryOf(game, network).filter(
      (runner) => isInside(runner, network) && !attacked.includes(runner.sheet.id),
    );
    return targets.map((runner) => ({
      target: runner.sheet,
      closed: stopped ? `${sysop.name} is in no state to attack.` : undefined,
      perform(referee: Referee): void {
        attackRunner(runner, referee, network);
        game.state.turn.attacked = [...attacked, runner.sheet.id];
        if (targets.length === 1) endTurn(game);
      },
    }));
  },
};

export function defensesOf({ sheet, now }: Runner): Defenses {
  return {
    firewall: sheet.firewall + strengthOf(now, FIREWALL_BOOSTER),
    toughness: sheet.toughness,
    armor: strengthOf(now, NET_SHIELD),
  };
}

function attackRunner(runner: Runner, referee: Referee, network: Network): void {
  const { sheet } = runner;
  const ask = askFor(ATTACK, network, network, [sheet.id]);
  const blow = iceAttack(referee, ask, network.rating, defensesOf(runner), jokerBonus(runner, network.id));
  if (blow === 'miss') tell(runner, referee, `${network.name} attacks, and ${sheet.name}'s Firewall holds.`);
  else if (blow === 'unharmed') tell(runner, referee, `${network.name} hits ${sheet.name}, to no effect.`);
  else suffer(runner, referee, blow, security(network.rating).damage?.lethal ?? false);
}

const RECOVER: Rule = {
  id: 'recover',
  label: 'Recover',
  help: "A Shaken sysop or jockey rolls Spirit each round, with the network's dice.",
};

export const recover: OldAction<Game> = {
  ...RECOVER,
  group: GROUPS.defense,
  offers(game: Game, actor: string): OldOffer[] {
    const shaken = game.state.operators.find(({ id, condition }) => id === actor && condition === 'shaken');
    const network = shaken && game.scenario.nodes.find((node) => operatorsOf(node).some(({ id }) => id === actor));
    if (!network) return [];
    const operator = byId(operatorsOf(network), actor);
    const perform = (referee: Referee): void => {
      const witnesses = charactersOf(game)
        .filter((runner) => isInside(runner, network))
        .map(({ sheet }) => sheet.id);
      const roll = securityRoll(network.rating, 'Spirit', STANDARD_TARGET, jokerBonus(game, actor));
      if (succeeded(referee.roll(askFor(RECOVER, operator, network, witnesses), roll))) {
        shaken.condition = 'alert';
        referee.tell({ text: `${operator.name} is no longer Shaken.`, tone: 'bad' }, witnesses);
      }
      endTurn(game);
    };
    return [{ perform }];
  },
};

export const hold: OldAction<Game> = {
  id: 'hold',
  label: 'Hold',
  help: 'Does nothing this round.',
  group: GROUPS.defense,
  offers(game: Game, actor: string): OldOffer[] {
    const playing = game.state.hackers.some(({ id, exit }) => id === actor && !exit);
    return game.state.order[0] === actor && !playing ? [{ perform: () => endTurn(game) }] : [];
  },
};
