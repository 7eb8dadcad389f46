import { isPlainObject, uniq } from 'es-toolkit';
import { DISABLED } from '../../kit/assets.js';
import type { Shape } from '../../kit/shapes.js';
import { toggle } from '../../model/fields.js';
import type { Path } from '../../model/problems.js';
import { slug } from '../../model/words.js';

// Reads a file's data as it is written, which in the editor may be half done or plain wrong.

export function writtenAt(data: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (outer, step) =>
      typeof outer === 'object' && outer !== null && Object.hasOwn(outer, step) ? Reflect.get(outer, step) : undefined,
    data,
  );
}

/** A lone word is a list of one. */
export function writtenList(value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  return typeof value === 'string' ? [value] : [];
}

/** Shows what stands where a word should, which may be anything. */
export function wordOf(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export function writtenKeys(value: unknown): string[] {
  return isPlainObject(value) ? Object.keys(value) : [];
}

export function writtenText(data: unknown, ...path: PropertyKey[]): string | undefined {
  const value = writtenAt(data, path);
  return typeof value === 'string' ? value : undefined;
}

/** In the form in which words and names are compared. */
export function writtenWord(data: unknown, ...path: PropertyKey[]): string {
  return slug(writtenText(data, ...path) ?? '');
}

export function isSwitchedOn(value: unknown): boolean {
  return toggle.safeParse(value).data ?? false;
}

/** The kind of thing that each list of a heist holds. */
export const HEIST_LISTS = { crew: 'crew member', places: 'place', tasks: 'task', clocks: 'clock', beats: 'beat' };

export interface Thing {
  /** `node`, `file`, `device`, `hacker`, a part of a heist, or the game's word for its other targets. */
  readonly kind: string;
  readonly path: Path;
  readonly id: string;
  readonly name: string;
  /** What to write in order to name it. */
  readonly handle: string;
}

/** Everything that has a name of its own. */
export function writtenThings(data: unknown, { otherTargets }: Shape): Thing[] {
  const within = (kind: string, at: Path): Thing[] =>
    writtenList(writtenAt(data, at)).map((item, index) => {
      const name = writtenText(item, 'name') ?? '';
      const handle = writtenText(item, 'id') ?? name;
      return { kind, path: [...at, index], id: slug(handle), name, handle };
    });
  return [
    ...within('node', ['nodes']).flatMap((node) => [
      node,
      ...within('file', [...node.path, 'files']),
      ...within('device', [...node.path, 'devices']),
    ]),
    ...(otherTargets ? within(otherTargets.kind, [otherTargets.key]) : []),
    ...within('hacker', ['hackers']),
    ...Object.entries(HEIST_LISTS).flatMap(([key, kind]) => within(kind, [key])),
  ];
}

/** The state that a device starts in, and then those that a hacker can put it in. */
export function statesOf(filled: unknown, { path }: Thing): string[] {
  const own = ['state', 'whenOperated', 'whenEdited'].flatMap((key) => writtenText(filled, ...path, key) ?? []);
  return uniq([...own, DISABLED]);
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((step, depth) => path[depth] === step);
}

export function isSamePath(one: Path, other: Path): boolean {
  return one.length === other.length && startsWith(one, other);
}
