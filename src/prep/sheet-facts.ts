import { isPlainObject, omit, union } from 'es-toolkit';
import { plainest } from '../edits/sheets.js';
import type { RuleSet } from '../kit/rule-set.js';
import { hackerShape, type Shape, shapeAt } from '../kit/shapes.js';
import { matchIn } from '../model/merge.js';
import type { Draft } from '../model/scenario.js';
import type { Fact } from '../model/view-parts.js';
import { slug, titled } from '../model/words.js';

/** Every value on a sheet, under the label that its form gives it. */
export function sheetFacts(rules: RuleSet, sheet: Draft): Fact[] {
  const shape = hackerShape(rules);
  return [...valuesOf(sheet).values()].map(({ path, value }) => ({
    label: labelAt(shape, path),
    value: textOf(value),
  }));
}

/** Each value that differs, as `old → new`, and each entry that a list gains, loses or has changed. */
export function sheetChanges(rules: RuleSet, before: Draft, after: Draft): Fact[] {
  const shape = hackerShape(rules);
  const filled = (sheet: Draft): Map<string, Value> => valuesOf({ ...rules.preparation.sheetSchema.parse(sheet) });
  const [old, fresh] = [filled(before), filled(after)];
  // A value that neither sheet writes only follows from the others.
  const written = new Set([before, after].flatMap((sheet) => [...valuesOf(plainest(rules, sheet)).keys()]));
  return [...new Map([...old, ...fresh])].flatMap(([key, { path }]): Fact[] => {
    if (!written.has(key)) return [];
    const [was, is] = [old.get(key)?.value, fresh.get(key)?.value];
    const label = labelAt(shape, path);
    if (!Array.isArray(was ?? is)) return differences(was, is).map((value) => ({ label, value }));
    const entry = shapeAt(shape, [...path, 0]);
    return listChanges((was ?? []) as unknown[], (is ?? []) as unknown[], entry).map((change) => ({
      label,
      ...change,
    }));
  });
}

function differences(was: unknown, is: unknown): string[] {
  const [from, to] = [was, is].map((value) => textOf(value) || 'none');
  return from === to ? [] : [`${from} → ${to}`];
}

function listChanges(was: readonly unknown[], is: readonly unknown[], shape: Shape | undefined): Omit<Fact, 'label'>[] {
  const removed = [...was];
  const changes = is.flatMap((entry) => {
    const old = matchIn(removed, entry);
    if (old === undefined) return [{ value: `Adds ${briefly(entry)}` }];
    removed.splice(removed.indexOf(old), 1);
    return entryChanges(old, entry, shape).map((change) => ({ value: `${nameOf(entry)}: ${change}` }));
  });
  const all = [...removed.map((entry) => ({ value: `Removes ${nameOf(entry)}`, tone: 'bad' as const })), ...changes];
  return all.length > 0 || textOf(was) === textOf(is) ? all : [{ value: 'Puts them in another order' }];
}

/** Without the details that say nothing: a zero, and a kind that is also its name. */
function briefly(entry: unknown): string {
  if (!isPlainObject(entry)) return textOf(entry);
  const name = nameOf(entry);
  const details = Object.entries(omit(entry, ['id', 'name', 'label'])).flatMap(([key, value]) => {
    const text = textOf(value);
    if (value === 0 || text === '' || slug(text) === slug(name)) return [];
    if (typeof value === 'boolean') return [value ? key : `not ${key}`];
    return key === 'kind' ? [text] : [`${key} ${text}`];
  });
  return details.length > 0 ? `${name} (${details.join(', ')})` : name;
}

function entryChanges(was: unknown, is: unknown, shape: Shape | undefined): string[] {
  if (!isPlainObject(was) || !isPlainObject(is)) return [];
  return union(Object.keys(was), Object.keys(is)).flatMap((key) =>
    differences(was[key], is[key]).map((change) => `${labelAt(shape, [key])} ${change}`),
  );
}

interface Value {
  readonly path: readonly string[];
  readonly value: unknown;
}

/** The values that are not empty, each under its path with dots. A list is one value. */
function valuesOf(record: Draft, outer: readonly string[] = []): Map<string, Value> {
  const entries = Object.entries(record).flatMap(([key, value]): [string, Value][] => {
    const path = [...outer, key];
    if (isPlainObject(value)) return [...valuesOf(value, path)];
    return textOf(value) === '' || key === 'id' ? [] : [[path.join('.'), { path, value }]];
  });
  return new Map(entries);
}

function labelAt(shape: Shape | undefined, path: readonly string[]): string {
  return (shape && shapeAt(shape, path)?.title) ?? titled(path.at(-1) as string);
}

function nameOf(entry: unknown): string {
  return isPlainObject(entry) ? (entry.name ?? entry.label ?? textOf(entry)) : textOf(entry);
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(', ');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (!isPlainObject(value)) return String(value ?? '');
  const { id: _, name, label, ...rest } = value;
  const details = Object.entries(rest).flatMap(([key, inner]) => (textOf(inner) ? [`${key} ${textOf(inner)}`] : []));
  return `${name ?? label ?? ''} (${details.join(', ')})`.trim();
}
