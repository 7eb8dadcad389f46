import { goalsOf } from '../../kit/briefing.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { CREW_SKILLS, type EffectKind } from '../../model/heist.js';
import type { Condition } from '../../model/objective.js';
import type { Path } from '../../model/problems.js';
import type { Draft } from '../../model/scenario.js';
import { slug } from '../../model/words.js';
import type { Edit } from '../editable-file.js';
import { freshObjective } from './form-edits.js';
import { unusedName } from './network-edits.js';
import {
  HEIST_LISTS,
  isSwitchedOn,
  statesOf,
  type Thing,
  writtenAt,
  writtenKeys,
  writtenList,
  writtenWord,
} from './written.js';

/** What a new part of a heist is made from. */
export interface Materials {
  readonly rules: RuleSet;
  readonly data: unknown;
  /** The same once stock content has filled it out. */
  readonly filled: unknown;
  readonly things: readonly Thing[];
}

export function hasHeist(data: unknown): boolean {
  return Object.keys(HEIST_LISTS).some((key) => writtenList(writtenAt(data, [key])).length > 0);
}

/** Someone to play, and somewhere for them to go. */
export function startingHeist(things: readonly Thing[]): Edit[] {
  return [
    { path: ['crew'], value: [{ name: unusedName('Crew member', things) }] },
    { path: ['places'], value: [{ name: 'Outside' }, { name: 'Inside', from: ['Outside'] }] },
  ];
}

function newest({ things }: Materials, ...kinds: readonly string[]): Thing | undefined {
  return things.findLast(({ kind, id }) => id !== '' && kinds.includes(kind));
}

/** A key of a condition. `is` goes with `device`. */
export type Clause = Exclude<keyof Condition, 'is'>;

export const GROUPS: readonly string[] = ['all', 'any', 'not'];

const NAMED_BY_CLAUSE = { entered: 'node', read: 'file', done: 'task', full: 'clock', reached: 'place' };

/** One that is sound as it stands. There is none while the scenario has nothing for it to name. */
export function freshCondition(clause: Clause, materials: Materials): Draft | undefined {
  switch (clause) {
    case 'round':
      return { round: 5 };
    case 'alarm':
    case 'located':
    case 'left':
      return { [clause]: true };
    case 'alert': {
      const mildest = materials.rules.heist?.alarm.alerts?.[0];
      return mildest && { alert: mildest.id };
    }
    case 'all':
    case 'any':
      return { [clause]: [{ alarm: true }] };
    case 'not':
      return { not: { alarm: true } };
    case 'device': {
      const device = newest(materials, 'device');
      return device && { device: device.handle, is: changedState(materials, device) };
    }
    default: {
      const thing = newest(materials, NAMED_BY_CLAUSE[clause]);
      return thing && { [clause]: thing.handle };
    }
  }
}

/** Turns one clause of the condition at `path` into another. A group takes in what stood there. */
export function changingClause(materials: Materials, path: Path, old: Clause, clause: Clause): Edit[] {
  const keys = old === 'device' ? [old, 'is'] : [old];
  const removals = keys.map((key) => ({ path: [...path, key] }));
  if (!GROUPS.includes(clause)) {
    const fresh = Object.entries(freshCondition(clause, materials) ?? {});
    return [...fresh.map(([key, value]) => ({ path: [...path, key], value })), ...removals];
  }
  const firstPart = clause === 'not' ? [...path, clause] : [...path, clause, 0];
  if (old === 'not') return [{ path: firstPart, from: [...path, old] }, ...removals];
  if (GROUPS.includes(old) && clause !== 'not') return [{ path: [...path, clause], from: [...path, old] }, ...removals];
  return [...keys.map((key) => ({ path: [...firstPart, key], from: [...path, key] })), ...removals];
}

/** As `freshCondition`. */
export function freshEffect(kind: EffectKind, materials: Materials): Draft | undefined {
  const [node, device, clock] = ['node', 'device', 'clock'].map((each) => newest(materials, each));
  switch (kind) {
    case 'tell':
      return { tell: 'Something happens.' };
    case 'reveal': {
      const isSecret = ({ path }: Thing): boolean => isSwitchedOn(writtenAt(materials.data, [...path, 'secret']));
      const hidden = materials.things.findLast(isSecret) ?? node;
      return hidden && { reveal: hidden.handle };
    }
    case 'link': {
      const first = materials.things.find((thing) => thing.kind === 'node');
      return first && node && first !== node ? { link: [first.handle, node.handle] } : undefined;
    }
    case 'entry':
      return node && { entry: node.handle };
    case 'set':
      return device && { set: device.handle, to: changedState(materials, device) };
    case 'modifier':
      return { modifier: { label: 'Inside help', value: 1 } };
    case 'alarm':
      return { alarm: 'up' };
    case 'defender':
      return node && { defender: 'Night sysop', at: node.handle };
    case 'tick':
      return clock && { tick: clock.handle };
    case 'objective':
      return { objective: freshObjective(materials.rules, materials.things) };
    case 'end':
      return { end: 'lost' };
  }
}

function changedState({ filled }: Materials, device: Thing): string {
  const [start, changed = start] = statesOf(filled, device);
  return changed as string;
}

const WAY_KEYS = ['do', 'target', 'whereabouts'];

/** The objective at `path` gains one more way to do it. Its words and its condition stay those of the whole. */
export function addingWay({ rules, data, things }: Materials, path: Path): Edit[] {
  const ways = writtenList(writtenAt(data, [...path, 'any']));
  const value = freshObjective(rules, things);
  if (ways.length > 0) return [{ path: [...path, 'any', ways.length], value }];
  return [...movingKeys(path, [...path, 'any', 0]), { path: [...path, 'any', 1], value }];
}

/** A lone way becomes the objective itself, unless it has words or a condition of its own. */
export function removingWay(data: unknown, path: Path, index: number): Edit[] {
  const ways = [...path, 'any'];
  const written = writtenList(writtenAt(data, ways));
  const [other, ...more] = [...written.keys()].filter((each) => each !== index);
  const isPlain = (way: unknown): boolean => writtenKeys(way).every((key) => WAY_KEYS.includes(key));
  if (other === undefined || more.length > 0 || !isPlain(written[other])) return [{ path: [...ways, index] }];
  return [...movingKeys([...ways, other], path), { path: ways }];
}

function movingKeys(from: Path, to: Path): Edit[] {
  return WAY_KEYS.flatMap((key) => [{ path: [...to, key], from: [...from, key] }, { path: [...from, key] }]);
}

/** Swaps an entry of a list with the one before it. */
export function movingUp(list: Path, index: number): Edit[] {
  const [upper, lower] = [
    [...list, index - 1],
    [...list, index],
  ];
  return [
    { path: upper, from: lower },
    { path: lower, from: upper },
  ];
}

/** Picks a word, and mends the keys beside it that would no longer fit. */
export function picking(materials: Materials, path: Path, word: string | undefined): Edit[] {
  const mend = MENDS.get(path.at(-1));
  const holder = path.slice(0, -1);
  const mended = mend?.(materials, writtenAt(materials.data, holder), slug(word ?? '')) ?? {};
  return [{ path, value: word }, ...Object.entries(mended).map(([key, value]) => ({ path: [...holder, key], value }))];
}

/** Gives the keys of `holder` to change. One that is undefined is removed. */
type Mend = (materials: Materials, holder: unknown, word: string) => Draft | undefined;

const mendTarget: Mend = (materials, objective, goal) => {
  const kinds: readonly string[] = goalsOf(materials.rules).find(({ id }) => id === goal)?.targets ?? [];
  const fits = materials.things.some(({ id, kind }) => id === writtenWord(objective, 'target') && kinds.includes(kind));
  const other = newest(materials, ...kinds);
  return fits || !other ? undefined : { target: other.handle };
};

const mendTask: Mend = (_, task, by) => {
  if ((writtenWord(task, 'by') === 'hacker') === (by === 'hacker')) return undefined;
  const keepsSkill = CREW_SKILLS.some((skill) => skill === writtenWord(task, 'skill'));
  return keepsSkill ? { at: undefined } : { at: undefined, skill: undefined };
};

const mendState =
  (key: string): Mend =>
  (materials, holder, id) => {
    const device = materials.things.find((thing) => thing.kind === 'device' && thing.id === id);
    const state = writtenWord(holder, key);
    if (!device || state === '' || statesOf(materials.filled, device).map(slug).includes(state)) return undefined;
    return { [key]: changedState(materials, device) };
  };

const MENDS = new Map<unknown, Mend>([
  ['do', mendTarget],
  ['by', mendTask],
  ['device', mendState('is')],
  ['set', mendState('to')],
]);
