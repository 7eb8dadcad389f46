import { LISTENERS } from '../../heist/effects.js';
import { type Shape, shapeAt } from '../../kit/shapes.js';
import { HEIST_GOALS } from '../../model/objective.js';
import type { Path } from '../../model/problems.js';
import { slug } from '../../model/words.js';
import { isSwitchedOn, type Thing, writtenAt, writtenKeys, writtenText, writtenWord } from './written.js';

/** A place in the file where one thing names another. */
export interface Mention {
  readonly path: Path;
  readonly id: string;
  /** Those of the things that it can mean. */
  readonly kinds: readonly string[];
  /** It stands in a list, which is still sound without it. */
  readonly isLoose: boolean;
}

export const PLAYER_KINDS = ['hacker', 'crew member'];

/** Those at `path` or within it, in the order of the file, so removals are made from the last to the first. */
export function mentionsIn(data: unknown, whole: Shape, path: Path = []): Mention[] {
  const within = (value: unknown, shape: Shape | undefined, at: Path, isLoose: boolean): Mention[] => {
    if (!shape) return [];
    if (shape.items) {
      // A link is nothing without both its ends.
      const isAny = at.at(-1) !== 'link';
      if (!Array.isArray(value)) return within(value, shape.items, at, isAny);
      return value.flatMap((item, index) => within(item, shape.items, [...at, index], isAny));
    }
    if (typeof value !== 'string')
      return writtenKeys(value).flatMap((key) =>
        within(writtenAt(value, [key]), shape.properties?.[key], [...at, key], false),
      );
    const kinds = kindsNamedAt(data, whole, at, shape);
    const id = kinds.length > 0 ? slug(value) : '';
    return id === '' || isListener(id, kinds) ? [] : [{ path: at, id, kinds, isLoose }];
  };
  return within(writtenAt(data, path), shapeAt(whole, path), path, false);
}

/** The kinds of thing that the value at `path` can name, which may depend on the keys beside it. */
export function kindsNamedAt(data: unknown, whole: Shape, path: Path, { refersTo }: Shape): readonly string[] {
  const beside = path.slice(0, -1);
  switch (refersTo) {
    case undefined:
      return path.at(-1) === 'to' && writtenText(data, ...beside, 'tell') !== undefined ? PLAYER_KINDS : [];
    case 'catalog':
    case 'roll':
    case 'skill':
    case 'alert':
      return [];
    case 'whereabouts':
      return [writtenWord(data, ...beside, 'by') === 'hacker' ? 'node' : 'place'];
    case 'secret':
      return ['node', 'file', 'device', 'place', 'clock'];
    case 'anything': {
      const goal = HEIST_GOALS.find(({ id }) => id === writtenWord(data, ...beside, 'do'));
      return goal?.targets ?? ['node', 'file', 'device', ...(whole.otherTargets ? [whole.otherTargets.kind] : [])];
    }
    default:
      return [refersTo];
  }
}

/** A word such as `crew` or `hackers` keeps its meaning, whatever a player is called. */
export function isListener(id: string, kinds: readonly string[]): boolean {
  return LISTENERS.includes(id) && kinds.some((kind) => PLAYER_KINDS.includes(kind));
}

/** More than one only for a `reveal`, which passes over a place or clock that is in plain sight anyway. */
export function thingsMeant(data: unknown, { id, kinds }: Mention, things: readonly Thing[]): Thing[] {
  const named = things.filter((thing) => thing.id === id && kinds.includes(thing.kind));
  const hidden = named.filter(
    ({ kind, path }) => !['place', 'clock'].includes(kind) || isSwitchedOn(writtenAt(data, [...path, 'secret'])),
  );
  return hidden.length > 0 ? hidden : named;
}
