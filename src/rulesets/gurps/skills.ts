import type { Fighter } from './fighter.js';
import { drain, intruder } from './fighter.js';
import { bestProgram, complexityOf } from './programs.js';
import type { Scenario } from './scenario.js';
import type { Kind, Program } from './software.js';
import { KINDS, utilityLevel } from './software.js';
import type { Hacker } from './state.js';
import type { Level } from './success-roll.js';
import { effective } from './success-roll.js';

export const OPERATION_DEFAULT = -4;

/** The better of their own level and a utility's, before any drain. */
export function levelOf(fighter: Fighter, skill: string): number | undefined {
  const { machine, person } = fighter;
  let best = unaidedLevel(fighter, skill);
  for (const program of fighter.software) {
    const complexity = program.kind === 'utility' && program.skill === skill ? complexityOf(fighter, program) : 0;
    if (complexity === 0) continue;
    const level = (person?.[program.attribute ?? 'iq'] ?? machine.iq) + utilityLevel(program, complexity);
    best = Math.max(best ?? level, level);
  }
  return best;
}

function unaidedLevel({ machine, person, system }: Fighter, skill: string): number | undefined {
  if (person && Object.hasOwn(person.skills, skill)) return person.skills[skill];
  if (skill !== 'operation') return undefined;
  return person ? person.iq + OPERATION_DEFAULT : (system?.operation ?? machine.iq);
}

/**
 * A fighter's skill in a contest, with the program that they use in it. Intruders roll Hacking and defenders Operation.
 * A hacker whose only Hacking was a utility falls back on Operation.
 */
export function levelWith(fighter: Fighter, program: Program | undefined): Level {
  const hacking = fighter.system ? undefined : levelOf(fighter, 'hacking');
  const lost = drain(fighter);
  const modifiers = program ? [{ label: program.name, value: complexityOf(fighter, program) }] : [];
  if (lost > 0) modifiers.push({ label: fighter.person ? 'Wipe' : 'Lost IQ', value: -lost });
  return {
    name: hacking === undefined ? 'Operation' : 'Hacking',
    level: hacking ?? (levelOf(fighter, 'operation') as number),
    modifiers,
  };
}

/** Effective skill with the best program of one kind. */
export function skillWith(scenario: Scenario, fighter: Fighter, kind: Kind): number {
  return effective(levelWith(fighter, bestProgram(scenario, fighter, kind)));
}

/** Why a hacker cannot start a contest with this kind of program. */
export function whyUnarmed(hacker: Hacker, kind: Kind): string | undefined {
  const self = intruder(hacker);
  if (levelOf(self, 'hacking') === undefined) return 'It needs Computer Hacking, which has no default.';
  return bestProgram(hacker.scenario, self, kind) ? undefined : `It needs a working ${KINDS[kind]} program.`;
}
