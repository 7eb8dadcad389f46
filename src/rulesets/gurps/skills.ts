import type { Fighter } from './fighter.js';
import { drain, intruder } from './fighter.js';
import { bestProgram, complexityOf } from './programs.js';
import type { Scenario } from './scenario.js';
import type { Kind, Program } from './software.js';
import { isOffensive, KINDS, utilityLevel } from './software.js';
import type { Hacker } from './state.js';
import type { Level } from './success-roll.js';
import { effective, modified } from './success-roll.js';
import type { System } from './system.js';
import { traitModifiers } from './traits.js';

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

function unaidedLevel({ machine, person, system, condition }: Fighter, skill: string): number | undefined {
  const { skills } = person ?? (system as System);
  const written = Object.hasOwn(skills, skill) ? skills[skill] : undefined;
  if (person) return written ?? (skill === 'operation' ? person.iq + OPERATION_DEFAULT : undefined);
  const level = skill === 'operation' ? (system?.operation ?? written ?? machine.iq) : written;
  const learned = condition.learned?.find((lesson) => lesson.skill === skill)?.level;
  return learned === undefined ? level : Math.max(learned, level ?? learned);
}

/** Every skill in which they have a level now. */
export function skillsOf(fighter: Fighter): string[] {
  const { person, system, condition, software } = fighter;
  const named = [...software, ...(condition.learned ?? [])].flatMap(({ skill }) => skill ?? []);
  const all = new Set([...Object.keys((person ?? (system as System)).skills), 'operation', ...named]);
  return [...all].filter((skill) => levelOf(fighter, skill) !== undefined);
}

/** With what Wipe, Anti-System and disadvantages take from every skill. */
export function weakened(fighter: Fighter, level: Level): Level {
  const lost = drain(fighter);
  const drained = lost > 0 ? modified(level, { label: fighter.person ? 'Wipe' : 'Lost IQ', value: -lost }) : level;
  return traitModifiers(fighter, 'skill').reduce(modified, drained);
}

/**
 * A fighter's skill in a contest, with the program that they use in it. Intruders roll Hacking and defenders Operation.
 * A hacker whose only Hacking was a utility falls back on Operation.
 */
export function levelWith(fighter: Fighter, program: Program | undefined): Level {
  const hacking = fighter.system ? hackingOfDefender(fighter, program) : levelOf(fighter, 'hacking');
  return weakened(fighter, {
    name: hacking === undefined ? 'Operation' : 'Hacking',
    level: hacking ?? (levelOf(fighter, 'operation') as number),
    modifiers: program ? [{ label: program.name, value: complexityOf(fighter, program) }] : [],
  });
}

/** An attack breaks into the hacker's deck, so an AI that knows Hacking uses it there, if it is the better. */
function hackingOfDefender(defender: Fighter, program: Program | undefined): number | undefined {
  if (defender.person || !program || !isOffensive(program.kind)) return undefined;
  const hacking = levelOf(defender, 'hacking');
  return hacking !== undefined && hacking > (levelOf(defender, 'operation') as number) ? hacking : undefined;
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
