import { goalsOf } from '../../kit/briefing.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { type Shape, shapeAt } from '../../kit/shapes.js';
import type { Path } from '../../model/problems.js';
import type { Draft } from '../../model/scenario.js';
import type { Edit } from '../editable-file.js';
import { unusedName } from './network-edits.js';
import { isSamePath, startsWith, type Thing, writtenAt } from './written.js';

/** What a form shows. A lone word stands for a list of one, or for a record's first key, as in `sysop: Ada`. */
export function shownAt(data: unknown, shape: Shape, path: Path): unknown {
  return path.reduce(
    (outer, step, depth) => spelledOut(writtenAt(outer, [step]), shapeAt(shape, path.slice(0, depth + 1))),
    data,
  );
}

/** Spells out any shorthand that the edits reach into, which would otherwise be lost. */
export function withShorthandKept(data: unknown, shape: Shape, edits: readonly Edit[]): Edit[] {
  const holders = edits.flatMap(({ path }) => path.slice(0, -1).map((_, depth) => path.slice(0, depth + 1)));
  const spellings = holders.flatMap((path, index) => {
    const word = writtenAt(shownAt(data, shape, path.slice(0, -1)), path.slice(-1));
    const isFirst = (): boolean => holders.findIndex((other) => isSamePath(other, path)) === index;
    return typeof word === 'string' && isFirst() ? [{ path, value: spelledOut(word, shapeAt(shape, path)) }] : [];
  });
  return [...spellings, ...edits];
}

function spelledOut(value: unknown, shape: Shape | undefined): unknown {
  if (typeof value !== 'string') return value;
  const [first] = Object.keys(shape?.properties ?? {});
  if (first) return { [first]: value, ...shape?.implies };
  return shape?.items ? [value] : value;
}

/** An objective that is sound as it stands: the newest task, or else the newest file or device, or else the newest node. */
export function freshObjective(rules: RuleSet, things: readonly Thing[]): Draft {
  const { steal, work } = rules.preparation.objectiveFor;
  const newest = (...kinds: string[]): Thing | undefined => things.findLast(({ kind }) => kinds.includes(kind));
  const target = newest('task') ?? newest('file', 'device') ?? newest(rules.otherTargets?.kind ?? '') ?? newest('node');
  const kind = target?.kind ?? 'node';
  const usual = { file: steal, device: work }[kind];
  return { do: usual ?? goalsOf(rules).find(({ targets }) => targets.includes(kind))?.id, target: target?.handle };
}

/** The least that a new entry needs. `stem` is what to name it after. */
export function freshValue(shape: Shape, stem: string, things: readonly Pick<Thing, 'id'>[]): unknown {
  if (shape.enum) return shape.enum[0];
  if (shape.minimum !== undefined) return Math.max(shape.minimum, 1);
  if (!shape.properties) return unusedName(stem, things);
  const { properties, required = [] } = shape;
  const needed = required.filter((key) => !properties[key]?.items);
  return {
    ...Object.fromEntries(needed.map((key) => [key, freshValue(properties[key] as Shape, stem, things)])),
    ...shape.implies,
  };
}

/** Whether this is the objective that a file adds. */
export function isFoundObjective(path: Path): boolean {
  return path.at(-1) === 'objective' && path.at(-3) === 'files';
}

/** It is to get some other file, where there is one. */
export function freshFoundObjective(things: readonly Thing[], path: Path): Draft {
  const files = things.filter(({ kind }) => kind === 'file');
  return { target: (files.findLast((file) => !startsWith(path, file.path)) ?? files[0])?.handle };
}
