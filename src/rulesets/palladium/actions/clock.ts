import type { Modifier, Roll } from '../../../dice/roll.js';
import { charactersOf } from '../../../kit/character.js';
import { namedModifiers } from '../../../kit/standing-modifiers.js';
import { byInitiative, clockAction } from '../../../kit/turns.js';
import type { Referee } from '../../../model/referee.js';
import { modifiedDie } from '../combat-rolls.js';
import { actionsPerRound, addShock, requestOf } from '../cyberjacker.js';
import { EVENTS } from '../events.js';
import { actionsOfFoe, foeRequest, foesAfter, foesInSight } from '../foes.js';
import { answerAlarms } from '../security.js';
import type { Cyberjacker, Foe, Game } from '../state.js';
import { actionsOwed } from '../turns.js';

export const nextRound = clockAction<Game>({
  id: 'next-round',
  label: 'Next round',
  help: 'Three seconds pass in the Link. Whoever is in a fight rolls initiative, and all then take their actions by turns.',
  endRound(game, referee): void {
    if (game.state.heist) answerAlarms(game, referee);
    if (endsPhysicalRound(game)) referee.tell(EVENTS.meleeRoundCame(game.state.round), 'everyone');
  },
  beginRound(game, referee): void {
    game.state.queue = queueOf(game, byInitiative(combatantsOf(game, referee)));
    game.state.owed = [];
  },
});

export function endsPhysicalRound({ scenario, state }: Game): boolean {
  return state.round > 0 && state.round % scenario.houseRules.linkRoundsPerMelee === 0;
}

const INITIATIVE_HELP =
  'A d20, highest first. Everyone then takes one action at a time, in that order, until all are spent.';

const FIRST = Number.MAX_SAFE_INTEGER;

interface Combatant {
  readonly id: string;
  readonly actions: number;
  readonly initiative: number;
}

/** Each pass gives everyone one action, unless they have none left or used it up last round. */
function queueOf(game: Game, order: readonly Combatant[]): string[] {
  const queue: string[] = [];
  const passes = order.reduce((most, { actions }) => Math.max(most, actions), 0);
  for (let pass = 0; pass < passes; pass++)
    for (const { id, actions } of order) if (pass < actions && pass >= actionsOwed(game, id)) queue.push(id);
  return queue;
}

/** Hackers are listed first, so they win ties. */
function combatantsOf(game: Game, referee: Referee): Combatant[] {
  const hackers = charactersOf(game);
  const combatants = hackers.map((hacker) => ({
    id: hacker.sheet.id,
    actions: actionsPerRound(hacker),
    initiative: foesInSight(hacker).length > 0 ? rollForHacker(hacker, referee) : FIRST,
  }));
  for (const hacker of hackers) {
    for (const foe of foesAfter(hacker))
      combatants.push({ id: foe.id, actions: actionsOfFoe(game, foe), initiative: rollForFoe(hacker, referee, foe) });
  }
  return combatants;
}

function wits({ scenario }: Game, iq: number): Modifier[] {
  return scenario.houseRules.combat === 'net' ? [{ label: 'I.Q.', value: iq }] : [];
}

function rollForHacker(hacker: Cyberjacker, referee: Referee): number {
  const { sheet } = hacker;
  const modifiers = wits(hacker, sheet.iq);
  addShock(modifiers, hacker, 'initiative');
  modifiers.push(...namedModifiers('initiative', sheet));
  return referee.roll(
    () => ({ ...requestOf(sheet, 'Initiative', INITIATIVE_HELP), routine: true }),
    initiativeRoll(modifiers),
  );
}

function rollForFoe(quarry: Cyberjacker, referee: Referee, foe: Foe): number {
  const roll = initiativeRoll(wits(quarry, foe.iq));
  return referee.roll(() => ({ ...foeRequest(quarry, foe, 'Initiative', INITIATIVE_HELP), routine: true }), roll);
}

function initiativeRoll(modifiers: readonly Modifier[]): Roll<number> {
  return modifiedDie(20, modifiers, 'Acts on');
}
