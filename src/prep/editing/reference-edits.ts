import { uniq } from 'es-toolkit';
import { claimsOf } from '../../edits/named-things.js';
import type { Shape } from '../../kit/shapes.js';
import { slug } from '../../model/words.js';
import type { Edit, EditableFile } from '../editable-file.js';
import { isListener, type Mention, mentionsIn, thingsMeant } from './mentions.js';
import { isSamePath, startsWith, type Thing, writtenAt, writtenList, writtenThings } from './written.js';

/** Makes the edits, and keeps every mention in step with whatever they rename or remove. */
export function editedWithReferences(file: EditableFile, shape: Shape, edits: readonly Edit[]): EditableFile {
  const before = writtenThings(file.data, shape);
  const edited = file.edited([...edits, ...edits.flatMap((edit) => keepingIdsApart(file.data, before, edit))]);
  const after = writtenThings(edited.data, shape);
  const lost = lostBetween(before, after);
  if (lost.length === 0) return edited;
  const renamed = (thing: Thing): Thing | undefined =>
    before.length === after.length ? after.find(({ path }) => isSamePath(path, thing.path)) : undefined;
  const following = mentionsOf(lost, edited.data, shape).flatMap((mention): Edit[] => {
    const meant = thingsMeant(file.data, mention, before);
    const gone = meant.find((thing) => lost.includes(thing));
    if (!gone) return [];
    const successor = renamed(gone);
    // Whatever cannot do without it stays, and shows as a problem for the GM to settle.
    if (!successor) return mention.isLoose ? [{ path: mention.path }] : [];
    if (successor.id === '') return [];
    const isShared = meant.some((thing) => !lost.includes(thing));
    return [isShared ? revealingToo(edited.data, mention, successor) : { path: mention.path, value: successor.handle }];
  });
  return edited.edited(following.toReversed());
}

/** One effect revealed two things of one name, and now it takes two. */
function revealingToo(data: unknown, { path }: Mention, { handle }: Thing): Edit {
  const effects = path.slice(0, -2);
  return { path: [...effects, writtenList(writtenAt(data, effects)).length], value: { reveal: handle } };
}

function lostBetween(before: readonly Thing[], after: readonly Thing[]): Thing[] {
  const kept = new Set(after.map(({ kind, id }) => `${kind} ${id}`));
  return before.filter(({ kind, id }) => id !== '' && !kept.has(`${kind} ${id}`));
}

function mentionsOf(things: readonly Thing[], data: unknown, shape: Shape): Mention[] {
  const ids = new Set(things.map(({ id }) => id));
  return mentionsIn(data, shape).filter(({ id }) => ids.has(id));
}

/** While a new name is empty or taken, the old one is written as the id, so that every mention still finds it. */
function keepingIdsApart(data: unknown, things: readonly Thing[], { path, value }: Edit): Edit[] {
  const thing = things.find((each) => isSamePath([...each.path, 'name'], path));
  if (!thing || thing.id === '') return [];
  const isUsable = (name: string): boolean => slug(name) !== '' && !isTaken(name, thing, things);
  const [idPath, name] = [[...thing.path, 'id'], String(value ?? '')];
  if (writtenAt(data, idPath) === undefined) return isUsable(name) ? [] : [{ path: idPath, value: thing.handle }];
  return isUsable(name) && !isUsable(thing.name) ? [{ path: idPath }] : [];
}

/** Whether something that could be mistaken for `thing` goes by this name or id. */
export function isTaken(name: string, thing: Thing, things: readonly Thing[]): boolean {
  const id = slug(name);
  if (id === '') return false;
  const claims = claimsOf({ kind: thing.kind, id });
  const clashes = (other: Thing): boolean =>
    other !== thing && other.id === id && claimsOf(other).some((claim) => claims.includes(claim));
  return isListener(id, [thing.kind]) || things.some(clashes);
}

/** What an edit deleted, and where the rest of the file named it or anything in it. */
export interface Deletion {
  readonly name: string;
  /** Such as `the place "Gallery"` and `objective 2`. */
  readonly namedBy: readonly string[];
}

/** Undefined unless something was deleted that was still named. */
export function deletionBetween(before: unknown, after: unknown, shape: Shape): Deletion | undefined {
  const [things, left] = [writtenThings(before, shape), writtenThings(after, shape)];
  const lost = left.length < things.length ? lostBetween(things, left) : [];
  if (!lost[0]) return undefined;
  const owners = mentionsOf(lost, before, shape)
    .filter((mention) => thingsMeant(before, mention, things).some((thing) => lost.includes(thing)))
    .map(({ path }) => things.findLast((thing) => startsWith(path, thing.path)) ?? `objective ${Number(path[1]) + 1}`)
    .filter((owner) => typeof owner === 'string' || !lost.includes(owner));
  const namedBy = uniq(owners).map((owner) =>
    typeof owner === 'string' ? owner : `the ${owner.kind} "${owner.name}"`,
  );
  return namedBy.length > 0 ? { name: lost[0].name, namedBy } : undefined;
}
