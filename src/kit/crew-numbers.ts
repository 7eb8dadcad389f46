import { mapValues, pickBy } from 'es-toolkit';
import type { CrewSkill } from '../model/heist.js';
import { slug } from '../model/words.js';
import type { CrewNumbers, OwnSkill } from './importing.js';

/** For each of the five numbers, the game's own skill, and then those that stand in for a character who lacks it. */
export type CrewSources = Readonly<Record<CrewSkill, readonly string[]>>;

/** Of several skills with one name, the first counts. A specialty in brackets is no part of the name. */
export function crewNumbers(sources: CrewSources, skills: readonly OwnSkill[]): CrewNumbers {
  const named = (wanted: string): OwnSkill[] =>
    skills.filter(({ name }) => slug(name.split('(')[0] as string) === slug(wanted));
  return pickBy(
    mapValues(sources, (names) => names.flatMap(named)[0]),
    Boolean,
  );
}
