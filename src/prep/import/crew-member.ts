import { mapValues } from 'es-toolkit';
import { InputError } from '../../dice/input-error.js';
import { heistRulesOf } from '../../heist/member.js';
import type { CrewNumbers } from '../../kit/importing.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { type RuleSets, rulesOf } from '../../kit/rule-sets.js';
import { asNumber } from '../../model/fields.js';
import { CREW_SKILLS } from '../../model/heist.js';
import type { Draft } from '../../model/scenario.js';
import { readCharacter } from './character-file.js';
import { isStatBlock } from './stat-block/character.js';
import { quote } from './stat-block/filling.js';
import { NAME } from './stat-block/names.js';
import { type Account, type Corrections, type Reading, readStatBlock, type StatBlock } from './stat-block/readings.js';

const UNNAMED = 'Crew member';

/** Any character's file, or a stat block of the `wanted` game, as a name and the five numbers. */
export function readMember(ruleSets: RuleSets, text: string, fileName: string, wanted?: RuleSet): Account {
  if (wanted && isStatBlock(ruleSets, text, fileName)) return memberIn(wanted, readStatBlock(wanted, text, fileName));
  const { hacker, crew } = readCharacter(ruleSets, text, fileName);
  const { name } = hacker.sheet;
  const rules = rulesOf(ruleSets, hacker);
  if (wanted && wanted !== rules)
    throw new InputError(`${name} is a character for ${rules.name}, and cannot play ${wanted.name}.`);
  const { readings, doubts } = numbersOf(rules, crew ?? rules.preparation.crewFrom?.(hacker.sheet) ?? {}, []);
  return { readings: [{ key: 'name', label: NAME, value: name, words: name }, ...readings], doubts, unknown: [] };
}

/** By `name` and the crew's skills. A character who has no name gives none. */
export function valuesOf({ readings }: Account, corrections: Corrections = {}): Record<string, string> {
  const values = readings.map(({ key = '', value, words }) => [
    key,
    corrections[key]?.trim() || (words || key !== 'name' ? value : ''),
  ]);
  return Object.fromEntries(values.filter(([, value]) => value));
}

/** Why these numbers cannot be a crew member's. */
export function refusalsOf(rules: RuleSet, values: Readonly<Record<string, string>>): string[] {
  const { level, names } = heistRulesOf(rules).crew;
  return CREW_SKILLS.flatMap((skill) => {
    const issue = skill in values && level.safeParse(values[skill]).error?.issues[0];
    return issue ? [`${names[skill]} ${issue.message}.`] : [];
  });
}

/** As a scenario's `crew` lists them. */
export function entryFor({ name = UNNAMED, ...skills }: Readonly<Record<string, string>>): Draft {
  return { name, skills: mapValues(skills, asNumber) };
}

function memberIn(rules: RuleSet, block: StatBlock): Account {
  const read = [...block.readings, ...block.forCrew].filter(({ words }) => words);
  const name = read.find(({ label }) => label === NAME) ?? { key: 'name', label: NAME, value: UNNAMED };
  const { readings, doubts } = numbersOf(rules, block.crew, read);
  return { readings: [name, ...readings], doubts: [...block.doubts, ...doubts], unknown: block.unknown };
}

function numbersOf(rules: RuleSet, numbers: CrewNumbers, read: readonly Reading[]): Omit<Account, 'unknown'> {
  const { crew } = heistRulesOf(rules);
  const doubts: string[] = [];
  const readings = CREW_SKILLS.map((key) => {
    const [label, own] = [crew.names[key], numbers[key]];
    const ordinary = { key, label, value: crew.written(crew.ordinary) };
    if (!own) return ordinary;
    const words = read.find((reading) => reading.label === own.name)?.words ?? `${own.name} ${own.level}`;
    const { data, error } = crew.level.safeParse(own.level);
    if (error) doubts.push(`${quote(words)}: ${label} ${error.issues[0]?.message}.`);
    return error ? ordinary : { key, label, value: crew.written(data), words };
  });
  return { readings, doubts };
}
