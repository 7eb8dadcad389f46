import { type Modifier, modifierTotal, nonZero, plainRoll, sumText } from '../../../dice/roll.js';
import { charactersOf } from '../../../kit/character.js';
import { isOver } from '../../../kit/objectives.js';
import { oldClockAction } from '../../../kit/old-actions.js';
import { namedModifiers } from '../../../kit/standing-modifiers.js';
import { gather } from '../../../model/quick.js';
import type { Referee, RollRequest } from '../../../model/referee.js';
import { actionsOf, dazed } from '../jacker.js';
import { foesAfter, foesInSight } from '../places.js';
import type { Game } from '../state.js';
import { actionsOfFoe, foeAsk } from './fighting.js';

export const nextRound = oldClockAction<Game>(
  {
    id: 'next-round',
    label: 'Next round',
    help: 'Three seconds pass in the Link. Whoever is in a fight rolls initiative, and all then take their actions by turns.',
  },
  beginRound,
);

const SECONDS_A_ROUND = 3;

const INITIATIVE_HELP =
  'A d20, highest first. Everyone then takes one action at a time, in that order, until all are spent.';

interface Combatant {
  readonly id: string;
  readonly actions: number;
  readonly initiative: number;
}

export function endsPhysicalRound({ scenario, state }: Game): boolean {
  return state.round > 0 && state.round % scenario.houseRules.linkRoundsPerMelee === 0;
}

function beginRound(game: Game, referee: Referee): void {
  const { state } = game;
  if (endsPhysicalRound(game)) {
    const text = `The run has taken ${state.round * SECONDS_A_ROUND} seconds. If the crew is in a fight, its melee round is due.`;
    referee.tell({ text }, 'everyone');
  }
  state.round++;
  if (isOver(game)) return;

  // The sort is stable and hackers are listed first, so they win ties.
  const order = combatantsOf(game, referee).sort((a, b) => b.initiative - a.initiative);
  const owed = (id: string): number => state.owed.filter((debtor) => debtor === id).length;
  const passes = Math.max(...order.map(({ actions }) => actions));
  state.queue = Array.from({ length: passes }, (_, pass) =>
    order.filter(({ id, actions }) => pass < actions && pass >= owed(id)).map(({ id }) => id),
  ).flat();
  state.owed = [];
}

function combatantsOf(game: Game, referee: Referee): Combatant[] {
  const net = game.scenario.houseRules.combat === 'net';
  const wits = (iq: number): Modifier[] => (net ? [{ label: 'I.Q.', value: iq }] : []);
  const jackers = charactersOf(game);
  const hackers = jackers.map((jacker): Combatant => {
    const { sheet } = jacker;
    const ask = { actor: sheet.id, label: `${sheet.name} · Initiative`, help: INITIATIVE_HELP, witnesses: [sheet.id] };
    const modifiers = [...wits(sheet.iq), ...dazed(jacker, 'initiative'), ...namedModifiers('initiative', sheet)];
    const initiative =
      foesInSight(jacker).length > 0 ? rollInitiative(referee, ask, modifiers) : Number.MAX_SAFE_INTEGER;
    return { id: sheet.id, actions: actionsOf(jacker), initiative };
  });
  const foes = gather(jackers, foesAfter).map((foe): Combatant => {
    const ask = foeAsk(game, foe, 'Initiative', INITIATIVE_HELP, [foe.quarry]);
    return { id: foe.id, actions: actionsOfFoe(game, foe), initiative: rollInitiative(referee, ask, wits(foe.iq)) };
  });
  return [...hackers, ...foes];
}

function rollInitiative(referee: Referee, ask: RollRequest, modifiers: readonly Modifier[]): number {
  const read = (face: number): number => face + modifierTotal(modifiers);
  const explain = (face: number): { sum: string; verdict: string } => ({
    sum: sumText([face], nonZero(modifiers)),
    verdict: `Acts on ${read(face)}`,
  });
  return referee.roll(ask, plainRoll({ count: 1, sides: 20, modifiers, read, explain }));
}
