import { expect, test } from 'vitest';
import { readJson } from './json-file.js';

const nested = (levels) => `${'[{"a":'.repeat(levels / 2)}1${'}]'.repeat(levels / 2)}`;

test('JSON may be nested 64 levels deep, and no deeper', () => {
  expect(JSON.stringify(readJson(nested(64), 'file').data)).toBe(nested(64));
  expect(() => readJson(`[${nested(64)}]`, 'file')).toThrow(
    'file: this is nested too deeply to read, past the limit of 64 levels; flatten it',
  );
});

test('brackets in text are not nesting, whatever is escaped before them', () => {
  const data = ['\\', '['.repeat(100), `"${'{'.repeat(100)}`];
  expect(readJson(JSON.stringify(data), 'file')).toEqual({ data });
});

test('closing brackets in text hide no nesting', () => {
  expect(() => readJson('["]",'.repeat(65), 'file')).toThrow('nested too deeply');
});

test('JSON of more than 10 million collections is refused before it is built', () => {
  expect(() => readJson(`[${'{},'.repeat(10_000_000)}1]`, 'file')).toThrow('more than 10 million lists and objects');
});

test.each(['{"cut": ["short', `hook: ${'['.repeat(100)}`, ''])(
  'text that is not JSON gives a complaint: %#',
  (text) => {
    expect(readJson(text, 'file')).toEqual({ complaint: expect.stringContaining('JSON') });
  },
);
