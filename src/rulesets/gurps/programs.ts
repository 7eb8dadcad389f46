import { monthsBetween } from '../../model/dates.js';
import type { Fighter } from './fighter.js';
import type { Scenario } from './scenario.js';
import type { Person } from './sheet.js';
import type { Kind, Program } from './software.js';
import { obsolescence } from './software.js';
import type { Condition } from './state.js';

// A fighter's programs as they stand, after age and Anti-Software.

export function complexityOf({ condition }: Fighter, { id, complexity }: Program): number {
  for (const { program, lost } of condition.wear) if (program === id) return Math.max(0, complexity - lost);
  return complexity;
}

export function wornPrograms({ software }: Person, { wear }: Condition): Program[] {
  return wear.length > 0 ? software.filter(({ id }) => wear.some(({ program }) => program === id)) : [];
}

export function workingPrograms(fighter: Fighter): Program[] {
  return fighter.software.filter((program) => complexityOf(fighter, program) > 0);
}

export function sparesLeft({ reinstalled }: Condition, { id, spares }: Program): number {
  return spares - reinstalled.filter((used) => used === id).length;
}

/** A new copy undoes the work of Anti-Software. */
export function mend(condition: Condition, { id }: Program): void {
  condition.wear = condition.wear.filter(({ program }) => program !== id);
}

export function ageOf({ date }: Scenario, { released = date }: Program): number {
  return monthsBetween(released, date);
}

/** Negative if the first is the newer. */
export function monthsOlder({ date }: Scenario, program: Program, other: Program): number {
  return monthsBetween(program.released ?? date, other.released ?? date);
}

/** The working program of this kind that would do best against new software. */
export function bestProgram(scenario: Scenario, fighter: Fighter, kind: Kind): Program | undefined {
  let best: Program | undefined;
  for (const program of fighter.software) {
    if (program.kind !== kind || complexityOf(fighter, program) === 0) continue;
    if (!best || worthOf(scenario, fighter, program) > worthOf(scenario, fighter, best)) best = program;
  }
  return best;
}

function worthOf(scenario: Scenario, fighter: Fighter, program: Program): number {
  const penalty = obsolescence(ageOf(scenario, program), scenario.houseRules.obsolescence);
  return complexityOf(fighter, program) + (penalty === 'useless' ? -100 : penalty);
}
