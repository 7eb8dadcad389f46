import { byId } from '../../../model/vocabulary.js';
import type { Sheet } from '../sheet.js';
import type { Game, State } from '../state.js';
import type { ProgramId } from './programs.js';
import type { Target } from './targets.js';

// Who stands in the physical scene, and in what condition.

export type Condition = State['targets'][number];

/** How a target leaves the fight when its device is added to a VCI. */
export const TAKEN_OVER = 'has changed sides';

/** And when it takes one Wound too many. */
export const FELLED = 'is down';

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

/** A target, or else a hacker. */
export function personOf(game: Game, id: string): Target | Sheet {
  return targetOf(game, id) ?? byId(game.scenario.hackers, id);
}

export function nameOf(game: Game, id: string): string {
  return personOf(game, id).name;
}

export function standingFoes(game: Game): Target[] {
  return game.scenario.targets.filter((target) => !target.ally && !isOut(game, target));
}

export function ownPrograms(game: Game, target: Target): ProgramId[] {
  return target.running.filter((program) => !conditionOf(game, target).ended.includes(program));
}

/** Whether a target still has this program of its own on itself. */
export function runsOwn(game: Game, holder: Target | Sheet, program: ProgramId): boolean {
  return 'running' in holder && holder.running.includes(program) && !conditionOf(game, holder).ended.includes(program);
}

/** The Trait that a target boosts when nobody is asked. */
export function mainTrait({ traits }: Target): string {
  return ['shooting', 'fighting'].find((trait) => Object.hasOwn(traits, trait)) ?? 'hacking';
}

const WILD_CARDS_BENNIES = 2;

export function benniesOf(game: Game, target: Target): number {
  const { bennies = target.wildCard ? WILD_CARDS_BENNIES : 0 } = target;
  return Math.max(0, bennies - (conditionOf(game, target).benniesSpent ?? 0));
}
