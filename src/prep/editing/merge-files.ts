import { difference, isEqual, isPlainObject, partition, union } from 'es-toolkit';
import { Lexer } from 'yaml';
import type { Path } from '../../model/problems.js';
import type { Edit, EditableFile } from '../editable-file.js';
import { writtenAt, writtenKeys, writtenList, writtenText } from './written.js';

// Merges two edits of one file. Unlike `model/merge.ts`, it works on text as written, whose entries may have no ids, and
// it finds clashes and makes its result by edits, which keeps the file's comments.

/** Two versions of something, and the one that both were made from. */
export interface Versions<Value> {
  readonly base: Value;
  readonly mine: Value;
  readonly theirs: Value;
}

/** An edit of their version. It clashes if they changed the same value in another way. */
interface Change extends Edit {
  readonly clashes: boolean;
}

/** A file with the changes of both. Where they clash, it has the value of `winner`, and without one there is no file. */
export function mergeFiles(files: Versions<EditableFile>, winner: 'mine' | 'theirs'): EditableFile;
export function mergeFiles(files: Versions<EditableFile>): EditableFile | undefined;
export function mergeFiles(
  { base, mine, theirs }: Versions<EditableFile>,
  winner?: 'mine' | 'theirs',
): EditableFile | undefined {
  if (theirs.text === base.text) return mine;
  if (mine.text === base.text || mine.text === theirs.text) return theirs;
  if (!canMerge({ base, mine, theirs })) return winner && { mine, theirs }[winner];
  const [iCommented, theyCommented] = [hasOwnComment(mine, base, theirs), hasOwnComment(theirs, base, mine)];
  if (iCommented && theyCommented && !winner) return undefined;
  // Edits carry only values, so they are made in the text whose comments would otherwise be lost.
  const keepsMyText = iCommented && (!theyCommented || winner === 'mine');
  const [edited, other] = keepsMyText ? [mine, theirs] : [theirs, mine];
  const changes = changesAt([], { base: base.data, mine: other.data, theirs: edited.data });
  if (!winner && changes.some(({ clashes }) => clashes)) return undefined;
  const edits = changes.filter(({ clashes }) => !clashes || winner === (keepsMyText ? 'theirs' : 'mine'));
  return edits.length === 0 ? edited : edited.edited(edits);
}

/** Broken YAML has no values to compare, so one whole text has to win. */
function canMerge({ base, mine, theirs }: Versions<EditableFile>): boolean {
  return [base, mine, theirs].every(({ data }) => isPlainObject(data));
}

function hasOwnComment(file: EditableFile, ...others: EditableFile[]): boolean {
  const commentsIn = ({ text }: EditableFile): string[] =>
    [...new Lexer().lex(text)].filter((lexeme) => lexeme.startsWith('#'));
  return difference(commentsIn(file), others.flatMap(commentsIn)).length > 0;
}

function changesAt(path: Path, versions: Versions<unknown>): Change[] {
  const { base, mine, theirs } = versions;
  if (isEqual(mine, base) || isEqual(mine, theirs)) return [];
  if (isPlainObject(mine) && isPlainObject(theirs)) {
    return union(writtenKeys(base), writtenKeys(mine)).flatMap((key) =>
      changesAt([...path, key], {
        base: writtenAt(base, [key]),
        mine: writtenAt(mine, [key]),
        theirs: writtenAt(theirs, [key]),
      }),
    );
  }
  // A list that is emptied is left out of the file.
  if ([mine, theirs].every((value) => value === undefined || Array.isArray(value)))
    return changesInList(path, { base: writtenList(base), mine: writtenList(mine), theirs: writtenList(theirs) });
  return [{ path, value: mine, clashes: !isEqual(theirs, base) }];
}

/** Removals come last, and from the end, so that they move nothing that is still to be edited. */
function changesInList(path: Path, { base, mine, theirs }: Versions<readonly unknown[]>): Change[] {
  const [inMine, inTheirs] = [placesIn(mine, base), placesIn(theirs, base)];
  const theirAdditions = theirs.filter((_, place) => !inTheirs.includes(place));
  const additions = mine
    .filter((item, place) => !inMine.includes(place) && !theirAdditions.some((other) => isEqual(other, item)))
    .map((value) => ({ value, clashes: false }));
  const changes: Change[] = [];
  for (const [index, item] of base.entries()) {
    const [myItem, theirPlace] = [mine[inMine[index] ?? -1], inTheirs[index]];
    if (theirPlace !== undefined && myItem === undefined)
      changes.push({ path: [...path, theirPlace], clashes: !isEqual(theirs[theirPlace], item) });
    else if (theirPlace !== undefined)
      changes.push(...changesAt([...path, theirPlace], { base: item, mine: myItem, theirs: theirs[theirPlace] }));
    else if (myItem !== undefined && !isEqual(myItem, item)) additions.push({ value: myItem, clashes: true });
  }
  const [removals, others] = partition(changes, (each) => each.path.length === path.length + 1 && !('value' in each));
  return [
    ...others,
    ...additions.map((addition, count) => ({ ...addition, path: [...path, theirs.length + count] })),
    ...removals.toSorted((one, other) => Number(other.path.at(-1)) - Number(one.path.at(-1))),
  ];
}

/** Where each entry of `base` now stands, unless it was removed. The surest signs are tried first. */
function placesIn(list: readonly unknown[], base: readonly unknown[]): (number | undefined)[] {
  const places: (number | undefined)[] = base.map(() => undefined);
  const free = new Set(list.keys());
  const match = (fits: (index: number, place: number) => boolean): void => {
    for (const index of base.keys()) {
      places[index] ??= [...free].find((place) => fits(index, place));
      free.delete(places[index] ?? -1);
    }
  };
  const nameOf = (item: unknown): string | undefined => writtenText(item, 'name');
  const nextPlace = (index: number): number => (places.slice(0, index).findLast((at) => at !== undefined) ?? -1) + 1;
  match((index, place) => isEqual(base[index], list[place]));
  match((index, place) => nameOf(base[index]) !== undefined && nameOf(base[index]) === nameOf(list[place]));
  match((index, place) => place === nextPlace(index) && isAlike(base[index], list[place]));
  return places;
}

/** Tells an entry that was edited from a new one in its place. */
function isAlike(one: unknown, other: unknown): boolean {
  const keys = union(writtenKeys(one), writtenKeys(other));
  const changed = keys.filter((key) => !isEqual(writtenAt(one, [key]), writtenAt(other, [key])));
  return changed.length <= Math.max(1, keys.length / 2);
}
