import type { RuleSet } from '../../kit/rule-set.js';
import type { Shape } from '../../kit/shapes.js';
import type { Path } from '../../model/problems.js';
import { type Draft, FORMAT } from '../../model/scenario.js';
import { slug } from '../../model/words.js';
import { type Edit, EditableFile } from '../editable-file.js';
import { isSamePath, startsWith, type Thing, writtenAt, writtenKeys, writtenList, writtenThings } from './written.js';

/** A place in the file where one thing names another. */
interface Mention {
  readonly path: Path;
  readonly id: string;
  /** It stands in a list, which is still sound without it. */
  readonly inList: boolean;
}

export function blankScenario({ id, preparation }: RuleSet): string {
  return EditableFile.of({
    format: FORMAT,
    ruleset: id,
    title: 'New network',
    nodes: [{ name: 'Gateway' }],
    hackers: [preparation.stockHacker],
  }).text;
}

export function hackerText(ruleset: string, sheet: Draft): string {
  return EditableFile.of({ format: FORMAT, ruleset, ...sheet }).text;
}

/** Makes the edits, and keeps links and objectives in step with whatever they rename or remove. */
export function editedWithReferences(file: EditableFile, shape: Shape, edits: readonly Edit[]): EditableFile {
  const before = writtenThings(file.data, shape);
  const edited = file.edited([...edits, ...edits.flatMap((edit) => keepingIdsApart(file.data, before, edit))]);
  const after = writtenThings(edited.data, shape);
  const lost = before.filter(({ id }) => id !== '' && after.every((thing) => thing.id !== id));
  if (lost.length === 0) return edited;
  const following = mentionsIn(edited.data, shape).flatMap(({ path, id, inList }): Edit[] => {
    const thing = lost.find((each) => each.id === id);
    if (!thing) return [];
    const renamed = before.length === after.length && after.find((each) => isSamePath(each.path, thing.path));
    if (renamed) return renamed.id === '' ? [] : [{ path, value: renamed.handle }];
    // An objective that has lost its target stays, and shows as a problem for the GM to settle.
    return inList ? [{ path }] : [];
  });
  return edited.edited(following.toReversed());
}

/** While a new name is empty or taken, the old one is written as the id, so that links and objectives still find it. */
function keepingIdsApart(data: unknown, things: readonly Thing[], { path, value }: Edit): Edit[] {
  const thing = things.find((each) => isSamePath([...each.path, 'name'], path));
  if (!thing || thing.id === '') return [];
  const isUsable = (name: string): boolean => slug(name) !== '' && !isTaken(name, thing, things);
  const [idPath, name] = [[...thing.path, 'id'], String(value ?? '')];
  if (writtenAt(data, idPath) === undefined) return isUsable(name) ? [] : [{ path: idPath, value: thing.handle }];
  return isUsable(name) && !isUsable(thing.name) ? [{ path: idPath }] : [];
}

/** Whether something other than `thing` goes by this name or id. */
export function isTaken(name: string, thing: Thing, things: readonly Thing[]): boolean {
  const id = slug(name);
  return id !== '' && things.some((other) => other !== thing && other.id === id);
}

export function addingNode(data: unknown, shape: Shape, from?: Thing, position?: Draft): Edit[] {
  const name = unusedName('Node', writtenThings(data, shape));
  return [
    {
      path: ['nodes', writtenList(writtenAt(data, ['nodes'])).length],
      value: { name, links: from ? [from.handle] : [], position },
    },
  ];
}

export function addingHacker(data: unknown, sheet: Draft): Edit[] {
  return [{ path: ['hackers', writtenList(writtenAt(data, ['hackers'])).length], value: sheet }];
}

export function linking(data: unknown, from: Thing, to: Thing): Edit[] {
  const path = [...from.path, 'links'];
  return [{ path, value: [...writtenList(writtenAt(data, path)), to.handle] }];
}

export function unlinking(data: unknown, shape: Shape, one: Thing, other: Thing): Edit[] {
  const joins = ({ path, id }: Mention): boolean =>
    (startsWith(path, one.path) && id === other.id) || (startsWith(path, other.path) && id === one.id);
  return mentionsIn(data, shape)
    .filter(joins)
    .map(({ path }) => ({ path }))
    .toReversed();
}

export function unusedName(stem: string, taken: readonly { readonly id: string }[]): string {
  const ids = new Set(taken.map(({ id }) => id));
  let number = 1;
  while (ids.has(slug(`${stem} ${number}`))) number++;
  return `${stem} ${number}`;
}

/** In the order of the file, so removals are made from the last to the first. */
export function mentionsIn(data: unknown, shape: Shape | undefined, path: Path = [], inList = false): Mention[] {
  if (!shape) return [];
  if (shape.refersTo)
    return typeof data === 'string' && shape.refersTo !== 'roll' ? [{ path, id: slug(data), inList }] : [];
  if (shape.items) {
    return Array.isArray(data)
      ? data.flatMap((item, index) => mentionsIn(item, shape.items, [...path, index], true))
      : mentionsIn(data, shape.items, path, true);
  }
  return writtenKeys(data).flatMap((key) =>
    mentionsIn(writtenAt(data, [key]), shape.properties?.[key], [...path, key]),
  );
}
