import { pick } from 'es-toolkit';
import { portable } from '../edits/sheets.js';
import { LISTENERS } from '../heist/effects.js';
import type { RuleSet } from '../kit/rule-set.js';
import { type CrewMember, type HeistEffect, heistIn } from '../model/heist.js';
import type { Draft, Hacker, Scenario } from '../model/scenario.js';
import type { Named } from '../model/vocabulary.js';
import { slug } from '../model/words.js';

/** The people who stay with a table from one run to the next. */
export interface Team {
  readonly hackers: readonly Hacker[];
  readonly crew: readonly CrewMember[];
}

/** A job with a table's own people in the parts that it was written for. */
export function castWith(rules: RuleSet, job: Scenario, team: Team): Draft {
  const { crew: written, tasks, beats } = heistIn(job);
  const hackerParts = partsFor(job.hackers, team.hackers);
  const partOf = ({ id }: Named): Draft => ({
    ...(job.hackers.find((part) => hackerParts.get(part.id) === id) ?? job.hackers[0]),
  });
  const hackers = team.hackers.map((sheet) => ({
    ...portable(rules, sheet),
    ...pick(partOf(sheet), rules.preparation.localKeys),
    id: sheet.id,
  }));
  const players = partsFor(written, team.crew);
  const isFree = ({ id }: Named): boolean => !players.has(id) && !team.hackers.some((hacker) => hacker.id === id);
  const placeOf = ({ id }: Named): string | undefined =>
    (written.find((part) => players.get(part.id) === id) ?? written[0])?.at;
  const crew = [...team.crew.map((member) => ({ ...member, at: placeOf(member) })), ...written.filter(isFree)];

  for (const { id } of job.hackers) players.set(id, hackerParts.get(id) ?? (team.hackers[0] as Hacker).id);
  const recast = (effects: readonly HeistEffect[]): HeistEffect[] => effects.map((one) => readdressed(one, players));
  return {
    ...job,
    hackers,
    crew,
    tasks: tasks.map((task) => ({ ...task, success: recast(task.success), failure: recast(task.failure) })),
    beats: beats.map((beat) => ({ ...beat, then: recast(beat.then) })),
  };
}

/** A namesake has the first claim to a part, then whoever took its seat under another name, and the rest go in order. */
const CLAIMS: readonly ((part: Named, person: Named) => boolean)[] = [
  (part, person) => slug(part.name) === slug(person.name),
  (part, person) => part.id === person.id,
  () => true,
];

/** Who plays each part that is taken, by id. */
function partsFor(parts: readonly Named[], people: readonly Named[]): Map<string, string> {
  const players = new Map<string, string>();
  for (const hasClaim of CLAIMS)
    for (const part of parts.filter(({ id }) => !players.has(id))) {
      const person = people.find((each) => ![...players.values()].includes(each.id) && hasClaim(part, each));
      if (person) players.set(part.id, person.id);
    }
  return players;
}

/** What was meant for a part goes to whoever plays it. */
function readdressed(effect: HeistEffect, players: ReadonlyMap<string, string>): HeistEffect {
  const playerOf = (part: string): string =>
    LISTENERS.includes(slug(part)) ? part : (players.get(slug(part)) ?? part);
  const { tell, to, modifier } = effect;
  if (modifier) return { ...effect, modifier: { ...modifier, for: playerOf(modifier.for) } };
  return tell && to ? { ...effect, to: playerOf(to) } : effect;
}
