import { type Modifier, nonZero } from '../../../dice/roll.js';
import { byId } from '../../../model/vocabulary.js';
import { NO_MODIFIERS } from '../modifiers.js';
import type { Sheet } from '../sheet.js';
import { timesTaken } from '../sheet.js';
import type { Game, State } from '../state.js';
import { strengthOn } from './effects.js';
import type { ProgramId } from './programs.js';
import type { Target } from './targets.js';

// Who stands in the physical scene, and in what condition.

export type Condition = State['targets'][number];

export function conditionOf({ state }: Game, { id }: Target): Condition {
  return state.targets.find((target) => target.id === id) ?? { id, shaken: false, wounds: 0, fatigue: 0, ended: [] };
}

/** The same, for changing. */
export function recordOf(game: Game, target: Target): Condition {
  const condition = conditionOf(game, target);
  if (!game.state.targets.includes(condition)) game.state.targets.push(condition);
  return condition;
}

export function isOut(game: Game, target: Target): boolean {
  return game.state.targets.some(({ id, out }) => id === target.id && out);
}

export function targetOf({ scenario }: Game, id: string): Target | undefined {
  return scenario.targets.find((target) => target.id === id);
}

export function nameOf(game: Game, id: string): string {
  return (targetOf(game, id) ?? byId(game.scenario.hackers, id)).name;
}

export function ownPrograms(game: Game, target: Target): ProgramId[] {
  return target.running.filter((program) => !conditionOf(game, target).ended.includes(program));
}

const WILD_CARDS_BENNIES = 2;

export function benniesOf(game: Game, target: Target): number {
  const { bennies = target.wildCard ? WILD_CARDS_BENNIES : 0 } = target;
  return Math.max(0, bennies - (conditionOf(game, target).benniesSpent ?? 0));
}

export function arcaneResistance(holder: Target | Sheet): number {
  if (timesTaken(holder, 'Improved Arcane Resistance') > 0) return 4;
  return timesTaken(holder, 'Arcane Resistance') > 0 ? 2 : 0;
}

/** What a target or a hacker takes from hostile programs and their damage. */
export function wardsOf(game: Game, holder: Target | Sheet): readonly Modifier[] {
  const own = 'running' in holder && ownPrograms(game, holder).includes('arcane-protection');
  const protection = Math.max(Number(own), strengthOn(game, holder.id, 'arcane-protection'));
  const resistance = arcaneResistance(holder);
  if (resistance === 0 && protection === 0) return NO_MODIFIERS;
  return nonZero([
    { label: 'Arcane Resistance', value: -resistance },
    { label: 'Arcane Protection', value: -2 * protection },
  ]);
}
