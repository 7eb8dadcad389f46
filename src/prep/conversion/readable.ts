import { isEqual, isPlainObject, mapValues, omitBy } from 'es-toolkit';
import { set } from 'es-toolkit/compat';
import { namedThings } from '../../edits/named-things.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { scenarioShape } from '../../kit/shapes.js';
import type { Draft, Scenario } from '../../model/scenario.js';
import { slug } from '../../model/words.js';
import { mentionsIn } from '../editing/mentions.js';

/** What reading a file fills in, among the keys that all games share. */
const USUAL = new Map<PropertyKey, unknown>(
  Object.entries({
    ...{ secret: false, kind: 'machine', optional: false, whereabouts: 'known' },
    ...{ by: 'crew', difficulty: 'average', rounds: 1, ticks: 'never', repeat: false, for: 'hackers', lasts: 'once' },
  }),
);

/** As a person would write it: things go by their names, and what is so by default is left unsaid. `scenario` is what it reads as. */
export function readable(rules: RuleSet, draft: Draft, scenario: Scenario): Draft {
  const plain = thinned(draft) as Draft;
  const names = new Map(namedThings(rules, scenario).map(({ kind, id, name }) => [`${kind} ${id}`, name]));
  for (const { path, id, kinds } of mentionsIn(plain, scenarioShape(rules))) {
    const name = kinds.map((kind) => names.get(`${kind} ${id}`)).find(Boolean);
    if (name && slug(name) === id) set(plain, [...path], name);
  }
  return plain;
}

function thinned(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(thinned);
  if (!isPlainObject(value)) return value;
  const isUnsaid = (inner: unknown, key: PropertyKey): boolean =>
    inner === (key === 'id' ? slug(value.name ?? '') : USUAL.get(key)) || isEqual(inner, {});
  return omitBy(mapValues(value, thinned), isUnsaid);
}
