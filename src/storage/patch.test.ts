import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Differ, diff, patched } from './patch.js';

const throughJson = (value) => value && JSON.parse(JSON.stringify(value));

// Few keys and values, so that two random values have much in common.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1, 'a', 'b', true),
    fc.array(tie('value'), { maxLength: 5 }),
    fc.dictionary(fc.constantFrom('id', 'to', 'keys', 'constructor', '__proto__'), tie('value'), {
      noNullPrototype: true,
    }),
  ),
}));

test('a stored patch turns one value into the other, and leaves the first as it was', () => {
  const property = fc.property(value, value, (before, after) => {
    const text = JSON.stringify(before);
    const result = patched(before, throughJson(diff(before, after)));
    expect(diff(result, after)).toBeUndefined();
    expect(sorted(result)).toEqual(sorted(after));
    expect(JSON.stringify(before)).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('equal values have no patch, and a key that is undefined counts as absent', () => {
  expect(diff({ a: [1, { b: 2 }], c: undefined }, { a: [1, { b: 2, d: undefined }] })).toBeUndefined();
  expect(diff({ a: 1 }, { a: undefined })).toEqual({ keys: { a: null } });
});

test('moving, changing and adding items repeats none of the others', () => {
  const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((id) => ({ id, hits: 0 }));
  const patch = diff([a, b, c, d], [b, c, d, { ...a, hits: 1 }, 'new']);
  expect(patch).toEqual({ items: [[1, 3], { at: 0, patch: { keys: { hits: { to: 1 } } } }, { to: 'new' }] });
  expect(patched([a, b, c, d], patch)[0]).toBe(b);
});

test('a list is compared once with the same earlier one, and afresh with another', () => {
  const [differ, before, after] = [new Differ(), [1, 2], [1, 3]];
  const patch = differ.diff(before, after);
  expect(differ.diff({ list: before }, { list: after }).keys.list).toBe(patch);
  expect(differ.diff([1, 3], after)).toBeUndefined();
});

/** With keys as pairs, since a matcher takes "constructor" and "__proto__" for the object's type. */
function sorted(json) {
  if (typeof json !== 'object' || json === null) return json;
  if (Array.isArray(json)) return json.map(sorted);
  return {
    pairs: Object.entries(json)
      .map(([key, part]) => [key, sorted(part)])
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  };
}
