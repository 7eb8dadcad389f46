import { monthsBetween } from '../../model/dates.js';
import { gather } from '../../model/quick.js';
import { byId, type Named } from '../../model/vocabulary.js';
import type { Scenario } from './scenario.js';
import type { Person } from './sheet.js';
import { type Kind, obsolescence, type Program, utilityLevel } from './software.js';
import { type Condition, type Game, type Runner, sysopId } from './state.js';
import type { Level } from './success-roll.js';
import type { System } from './system.js';

/** Anyone who can be in cyberspace combat: a hacker, a sysop, or a system's AI. */
export interface Fighter extends Named {
  readonly machine: { readonly complexity: number; readonly iq: number };
  readonly software: readonly Program[];
  readonly condition: Condition;
  /** Absent for an AI. */
  readonly person?: Person;
  /** What they defend. Absent for a hacker. */
  readonly system?: System;
}

export function intruder({ sheet, now }: Runner): Fighter {
  const { id, name, deck, software } = sheet;
  return { id, name, machine: deck, software, condition: now.condition, person: sheet };
}

export function aiOf({ state }: Game, system: System): Fighter {
  const { id, name, software } = system;
  return { id, name, machine: system, software, condition: byId(state.defenders, id).condition, system };
}

export function sysopOf({ state }: Game, system: System): Fighter | undefined {
  if (!system.sysop) return undefined;
  const { name, deck, software } = system.sysop;
  const { id, condition } = byId(state.defenders, sysopId(system));
  return { id, name, machine: deck, software, condition, person: system.sysop, system };
}

/** Those still able to defend a system. Nobody is, once it has crashed. */
export function defendersOf(game: Game, system: System): Fighter[] {
  const [ai, sysop] = [aiOf(game, system), sysopOf(game, system)];
  if (ai.condition.out) return [];
  return sysop && !sysop.condition.out ? [ai, sysop] : [ai];
}

export function defenderOf(game: Game, actor: string): Fighter | undefined {
  const system = game.scenario.nodes.find((node) => node.id === actor || sysopId(node) === actor);
  return system && defendersOf(game, system).find(({ id }) => id === actor);
}

export function complexityOf({ condition }: Fighter, { id, complexity }: Program): number {
  return Math.max(0, complexity - (condition.wear.find(({ program }) => program === id)?.lost ?? 0));
}

export function wornPrograms({ software }: Person, { wear }: Condition): Program[] {
  return software.filter(({ id }) => wear.some(({ program }) => program === id));
}

/** A new copy undoes the work of Anti-Software. */
export function mend(condition: Condition, { id }: Program): void {
  condition.wear = condition.wear.filter(({ program }) => program !== id);
}

export function workingPrograms(fighter: Fighter): Program[] {
  return fighter.software.filter((program) => complexityOf(fighter, program) > 0);
}

export function ageOf({ date }: Scenario, { released = date }: Program): number {
  return monthsBetween(released, date);
}

/** The working program of this kind that would do best against new software. */
export function bestProgram(scenario: Scenario, fighter: Fighter, kind: Kind): Program | undefined {
  const worth = (program: Program): number => {
    const penalty = obsolescence(ageOf(scenario, program), scenario.houseRules.obsolescence);
    return complexityOf(fighter, program) + (penalty === 'useless' ? -100 : penalty);
  };
  const programs = fighter.software.filter((program) => program.kind === kind && complexityOf(fighter, program) > 0);
  return programs.sort((a, b) => worth(b) - worth(a))[0];
}

/** The IQ and DX lost: by a person to Wipe, or by an AI to Anti-System. A deck's own IQ rolls nothing. */
export function drain({ person, condition }: Fighter): number {
  return person ? condition.wipes.reduce((sum, { points }) => sum + points, 0) : condition.lostIq;
}

export function initiative(iq: number, dx: number, complexity: number): number {
  return (iq + dx) / 4 + complexity;
}

/** An AI's DX is its IQ. */
export function initiativeOf(fighter: Fighter): number {
  const { machine, person } = fighter;
  const lost = drain(fighter);
  return initiative((person?.iq ?? machine.iq) - lost, (person?.dx ?? machine.iq) - lost, machine.complexity);
}

export const OPERATION_DEFAULT = -4;

/** The better of their own level and a utility's, before any drain. */
export function levelOf(fighter: Fighter, skill: string): number | undefined {
  const { machine, person } = fighter;
  const levels = gather(fighter.software, (program) => {
    const complexity = program.kind === 'utility' && program.skill === skill ? complexityOf(fighter, program) : 0;
    return complexity > 0
      ? [(person?.[program.attribute ?? 'iq'] ?? machine.iq) + utilityLevel(program, complexity)]
      : [];
  });
  if (person && Object.hasOwn(person.skills, skill)) levels.push(person.skills[skill] as number);
  else if (skill === 'operation')
    levels.push(person ? person.iq + OPERATION_DEFAULT : (fighter.system?.operation ?? machine.iq));
  return levels.length > 0 ? Math.max(...levels) : undefined;
}

/** Intruders roll Hacking and defenders Operation. A hacker whose only Hacking was a utility falls back on Operation. */
export function skillOf(fighter: Fighter): Level {
  const hacking = fighter.system ? undefined : levelOf(fighter, 'hacking');
  return {
    name: hacking === undefined ? 'Operation' : 'Hacking',
    level: hacking ?? (levelOf(fighter, 'operation') as number),
    modifiers: [{ label: fighter.person ? 'Wipe' : 'Lost IQ', value: -drain(fighter) }],
  };
}

/** Skill plus the best program of one kind. */
export function armedWith(scenario: Scenario, fighter: Fighter, kind: Kind): Level & { readonly program?: Program } {
  const skill = skillOf(fighter);
  const program = bestProgram(scenario, fighter, kind);
  const bonus = program ? [{ label: program.name, value: complexityOf(fighter, program) }] : [];
  return { name: skill.name, level: skill.level, modifiers: [...bonus, ...skill.modifiers], program };
}
