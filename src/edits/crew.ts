import { isEqual } from 'es-toolkit';
import { InputError } from '../dice/input-error.js';
import { heistRulesOf } from '../heist/member.js';
import { type Amendment, among, NAME } from '../kit/amendments.js';
import { checkedField } from '../kit/form-values.js';
import type { CrewRules } from '../kit/heist-rules.js';
import { isOver } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { name as nameField } from '../model/fields.js';
import { CREW_SKILLS, type CrewMember, type CrewSkill, heistIn } from '../model/heist.js';
import { LIMITS } from '../model/limits.js';
import { playersIn } from '../model/players.js';
import type { Scenario } from '../model/scenario.js';
import { crewActor, type Option } from '../model/vocabulary.js';
import { slug } from '../model/words.js';
import { type Run, withEntry, worldOf } from '../run/run.js';

// Who is in a run's crew, and their numbers. Players change these too, at any moment.

/** As a player typed them. One that is blank or absent is left as it is. */
export type TypedSkills = Readonly<Partial<Record<CrewSkill, string>>>;

export interface Newcomer {
  readonly name: string;
  readonly best: CrewSkill;
  readonly skills?: TypedSkills;
  readonly at?: string;
}

export function skillOptions({ names }: CrewRules): Option<CrewSkill>[] {
  return CREW_SKILLS.map((id) => ({ id, label: names[id] }));
}

export function requireMember(scenario: Scenario, id: string): CrewMember {
  const member = heistIn(scenario).crew.find((other) => other.id === id);
  if (!member) throw new InputError('There is no such crew member.');
  return member;
}

export function addMember(run: Run, newcomer: Newcomer): [run: Run, member: CrewMember] {
  const { crew } = heistRulesOf(run.rules);
  const member = memberFor(crew, run.scenario, newcomer);
  return [withCrew(run, [...heistIn(run.scenario).crew, member], arrival(crew, member)), member];
}

export function setSkills(run: Run, id: string, typed: TypedSkills): Run {
  const { crew } = heistRulesOf(run.rules);
  const before = requireMember(run.scenario, id);
  const member = { ...before, skills: withTyped(crew, before.skills, typed) };
  if (isEqual(member, before)) return run;
  // The paused action must run the same way again.
  const { paused, step } = run.history.entry;
  if (paused && step?.actor === crewActor(id)) throw new InputError(`${member.name} has to finish this action first.`);
  const members = heistIn(run.scenario).crew.map((other) => (other === before ? member : other));
  return withCrew(run, members, `${member.name} now has ${numbersOf(crew, member)}.`);
}

/** The GM's own addition, whom the autopilot plays until somebody takes the seat. */
export function memberAddition({ id: ruleset, heist }: RuleSet): Amendment[] {
  if (!heist) return [];
  const best = { id: 'best', label: 'Best at', options: skillOptions(heist.crew) };
  const numbers = best.options.map((skill) => ({ ...skill, hint: 'Optional' }));
  const addition: Amendment = {
    id: 'crew-member',
    label: 'Add a crew member',
    takesCharacterOf: ruleset,
    fields(world) {
      const { places } = heistIn(world.scenario);
      return [NAME, best, ...(places.length > 0 ? [among('at', 'At', places)] : []), ...numbers];
    },
    amend(scenario, { name = '', best, at, ...skills }) {
      const member = memberFor(heist.crew, scenario, { name, best: best as CrewSkill, at, skills });
      return { ...scenario, crew: [...heistIn(scenario).crew, member] };
    },
    perform({ scenario }, _values, referee) {
      referee.tell({ text: arrival(heist.crew, heistIn(scenario).crew.at(-1) as CrewMember) }, 'everyone');
    },
  };
  return [addition];
}

/** Without a place of their own, they start where the crew did. */
function memberFor(rules: CrewRules, scenario: Scenario, { best, skills = {}, at, ...typed }: Newcomer): CrewMember {
  const { crew } = heistIn(scenario);
  if (crew.length >= LIMITS.crew) throw new InputError(`The crew is full: it has room for ${LIMITS.crew}.`);
  const name = checkedField(nameField, typed.name, 'The name');
  const id = slug(name);
  const namesake = playersIn(scenario).find((player) => player.id === id || slug(player.name) === id);
  if (namesake) throw new InputError(`Somebody here is called ${namesake.name} already. Pick another name.`);
  const usual = eachSkill((skill) => (skill === best ? rules.expert : rules.ordinary));
  return { name, id, at: at ?? crew[0]?.at, skills: withTyped(rules, usual, skills) };
}

function withTyped(
  { level, names }: CrewRules,
  skills: CrewMember['skills'],
  typed: TypedSkills,
): CrewMember['skills'] {
  return eachSkill((skill) => (typed[skill]?.trim() ? checkedField(level, typed[skill], names[skill]) : skills[skill]));
}

function eachSkill(levelOf: (skill: CrewSkill) => unknown): CrewMember['skills'] {
  return Object.fromEntries(CREW_SKILLS.map((skill) => [skill, levelOf(skill)])) as CrewMember['skills'];
}

function arrival(rules: CrewRules, member: CrewMember): string {
  return `${member.name} joins the crew, with ${numbersOf(rules, member)}.`;
}

function numbersOf(rules: CrewRules, { skills }: CrewMember): string {
  return CREW_SKILLS.map((skill) => `${rules.names[skill]} ${rules.written(skills[skill])}`).join(', ');
}

/** It can come in the middle of a prompt, which then stays open. */
function withCrew(run: Run, crew: readonly CrewMember[], text: string): Run {
  const { state, step, errand, paused } = run.history.entry;
  const isBetweenRuns = errand !== undefined || (!paused && isOver(worldOf(run)));
  const line = { round: state.round, text, ...(isBetweenRuns && { between: true }) };
  return withEntry(run, {
    state,
    ...(paused && { step, errand, paused }),
    scenario: { ...run.scenario, crew },
    told: [[{ audience: 'everyone', line }]],
    decided: true,
  });
}
