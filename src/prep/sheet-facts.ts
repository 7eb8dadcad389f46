import { isPlainObject } from 'es-toolkit';
import type { Draft } from '../engine/preparation.js';
import type { RuleSet } from '../engine/rule-set.js';
import { plainest } from '../engine/sheets.js';
import type { Fact } from '../engine/view.js';
import { titled } from '../engine/words.js';
import { hackerShape, type Shape, shapeAt } from './shapes.js';

/** Every value on a sheet, under the label that its form gives it. */
export function sheetFacts(rules: RuleSet, sheet: Draft): Fact[] {
  return [...labelled(sheet, hackerShape(rules), [])].map(([, fact]) => fact);
}

/** Each value that differs, as `old → new`. */
export function sheetChanges(rules: RuleSet, before: Draft, after: Draft): Fact[] {
  const shape = hackerShape(rules);
  const factsOf = (sheet: Draft): Map<string, Fact> => new Map(labelled(sheet, shape, []));
  const [old, fresh] = [before, after].map((sheet) => factsOf(rules.preparation.sheetSchema.parse(sheet) as never));
  const written = new Map([before, after].flatMap((sheet) => [...factsOf(plainest(rules, sheet))]));
  return [...written].flatMap(([key, { label }]) => {
    const [was = 'none', is = 'none'] = [old?.get(key)?.value, fresh?.get(key)?.value];
    return was === is ? [] : [{ label, value: `${was} → ${is}` }];
  });
}

function labelled(record: Draft, shape: Shape, path: readonly string[]): [key: string, fact: Fact][] {
  return Object.entries(record).flatMap(([key, value]): [string, Fact][] => {
    const here = [...path, key];
    if (isPlainObject(value)) return labelled(value, shape, here);
    const text = textOf(value);
    const label = shapeAt(shape, here)?.title ?? titled(key);
    return text === '' || key === 'id' ? [] : [[here.join('.'), { label, value: text }]];
  });
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(', ');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (!isPlainObject(value)) return String(value ?? '');
  const { id: _, name, label, ...rest } = value;
  const details = Object.entries(rest).flatMap(([key, inner]) => (textOf(inner) ? [`${key} ${textOf(inner)}`] : []));
  return `${name ?? label ?? ''} (${details.join(', ')})`.trim();
}
