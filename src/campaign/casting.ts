import { pick, zip } from 'es-toolkit';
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
  const hackers = team.hackers.map((sheet, place) => ({
    ...portable(rules, sheet),
    ...pick({ ...(job.hackers[place] ?? job.hackers[0]) } as Draft, rules.preparation.localKeys),
    id: sheet.id,
  }));
  const players = partsFor(written, team.crew);
  const isFree = ({ id }: Named): boolean => !players.has(id) && !team.hackers.some((hacker) => hacker.id === id);
  const placeOf = ({ id }: Named): string | undefined =>
    (written.find((part) => players.get(part.id) === id) ?? written[0])?.at;
  const crew = [...team.crew.map((member) => ({ ...member, at: placeOf(member) })), ...written.filter(isFree)];

  const hackerParts = partsFor(job.hackers, team.hackers);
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

/** Who plays each part that is taken, by id. A namesake has the first claim, and the rest go in order. */
function partsFor(parts: readonly Named[], people: readonly Named[]): Map<string, string> {
  const [partIds, ids] = [parts.map(({ id }) => id), people.map(({ id }) => id)];
  const namesakes = partIds.filter((id) => ids.includes(id));
  const others = (among: readonly string[]): string[] => among.filter((id) => !namesakes.includes(id));
  const pairs = [...zip(namesakes, namesakes), ...zip(others(partIds), others(ids))];
  return new Map(pairs.filter(([part, person]) => part && person));
}

/** What was meant for a part goes to whoever plays it. */
function readdressed(effect: HeistEffect, players: ReadonlyMap<string, string>): HeistEffect {
  const playerOf = (part: string): string =>
    LISTENERS.includes(slug(part)) ? part : (players.get(slug(part)) ?? part);
  const { tell, to, modifier } = effect;
  if (modifier) return { ...effect, modifier: { ...modifier, for: playerOf(modifier.for) } };
  return tell && to ? { ...effect, to: playerOf(to) } : effect;
}
