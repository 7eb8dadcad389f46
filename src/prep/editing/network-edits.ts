import type { RuleSet } from '../../kit/rule-set.js';
import type { Shape } from '../../kit/shapes.js';
import { type Draft, FORMAT } from '../../model/scenario.js';
import { slug, titled } from '../../model/words.js';
import { type Edit, EditableFile } from '../editable-file.js';
import { type Mention, mentionsIn } from './mentions.js';
import { type Thing, writtenAt, writtenList, writtenThings } from './written.js';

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

export function blankCatalog(ruleset: string): string {
  return EditableFile.of({ format: FORMAT, ruleset, name: 'New catalog', catalog: {} }).text;
}

/** The kinds of thing that stand on the editor's map: their list, and the key by which one names its neighbors. */
const MAPPED = { node: { list: 'nodes', neighbors: 'links' }, place: { list: 'places', neighbors: 'from' } };

export type MappedKind = keyof typeof MAPPED;

/** A new node or place, which is joined to `from`. */
export function addingToMap(data: unknown, shape: Shape, kind: MappedKind, from?: Thing, position?: Draft): Edit[] {
  const { list, neighbors } = MAPPED[kind];
  const name = unusedName(titled(kind), writtenThings(data, shape));
  return [
    {
      path: [list, writtenList(writtenAt(data, [list])).length],
      value: { name, [neighbors]: from ? [from.handle] : [], position },
    },
  ];
}

export function addingHacker(data: unknown, sheet: Draft): Edit[] {
  return [{ path: ['hackers', writtenList(writtenAt(data, ['hackers'])).length], value: sheet }];
}

/** A node lists where it leads, and a place where it is entered from. */
export function linking(data: unknown, from: Thing, to: Thing): Edit[] {
  const [owner, other] = from.kind === 'place' ? [to, from] : [from, to];
  const path = [...owner.path, MAPPED[owner.kind as MappedKind].neighbors];
  return [{ path: [...path, writtenList(writtenAt(data, path)).length], value: other.handle }];
}

/** Where it names another of its kind, whatever the game calls that link. A file's password or clue is no link. */
export function linksFrom(data: unknown, shape: Shape, { path, kind }: Thing): Mention[] {
  return mentionsIn(data, shape, path).filter(
    (mention) => mention.kinds.includes(kind) && mention.path[path.length] !== 'files',
  );
}

export function unlinking(data: unknown, shape: Shape, one: Thing, other: Thing): Edit[] {
  const naming = (owner: Thing, named: Thing): Mention[] =>
    linksFrom(data, shape, owner).filter(({ id }) => id === named.id);
  return [...naming(one, other), ...naming(other, one)].map(({ path }) => ({ path })).toReversed();
}

export function unusedName(stem: string, taken: readonly { readonly id: string }[]): string {
  const ids = new Set(taken.map(({ id }) => id));
  let number = 1;
  while (ids.has(slug(`${stem} ${number}`))) number++;
  return `${stem} ${number}`;
}
