import { expect, test } from 'vitest';
import { InputError } from '../dice/input-error.js';
import { draftField, list, name, oneOf, record, reference, seedField, text, toggle, wholeNumber } from './fields.js';
import { checked } from './problems.js';

const FIELDS = {
  number: wholeNumber(-5, 5),
  switch: toggle,
  color: oneOf(['orange', 'deep-red']),
  text: text(5),
  name,
  reference,
  list: list(wholeNumber(1, 9), 2),
  seed: seedField,
};

function read(key, value) {
  return checked(record({ [key]: FIELDS[key] }), { [key]: value }, 'The test')[key];
}

test.each([
  ['number', ' + 3 ', 3],
  ['number', '−2', -2],
  ['number', '３', 3],
  ['number', '2.0', 2],
  ['switch', 'Yes', true],
  ['switch', 'OFF', false],
  ['color', 'Deep Red', 'deep-red'],
  ['text', ' cafe\u0301 ', 'café'],
  ['name', ' Back \n Office ', 'Back Office'],
  ['reference', 'BACK  office!', 'back-office'],
  ['list', null, []],
  ['list', undefined, []],
  ['list', '7', [7]],
  ['seed', 42, '42'],
])('a %s typed as %j is %j', (key, value, expected) => {
  expect(read(key, value)).toEqual(expected);
});

test.each([
  ['number', undefined, '"number" is missing; add it, as a whole number from -5 to 5'],
  ['number', 6, '"number" cannot be 6; make it a whole number from -5 to 5'],
  ['number', 1.5, '"number" cannot be 1.5; make it a whole number from -5 to 5'],
  ['number', '', '"number" cannot be empty; make it a whole number from -5 to 5'],
  ['number', '0x2', '"number" cannot be "0x2"; make it a whole number from -5 to 5'],
  ['number', [1], '"number" cannot be a list; make it a whole number from -5 to 5'],
  ['number', 1e99, '"number" cannot be 1e+99; make it a whole number from -5 to 5'],
  ['switch', 'maybe', '"switch" cannot be "maybe"; make it true or false'],
  ['color', 'ornage', '"color" cannot be "ornage"; did you mean "orange"?'],
  ['color', 'teal', '"color" cannot be "teal"; make it orange or deep-red'],
  ['text', 'too long', '"text" cannot be "too long"; make it text of 1 to 5 characters'],
  ['name', '???', '"name" cannot be "???"; make it a name with a letter or digit in it'],
  ['list', [1, 2, 3], '"list" has more than 2 entries, which is the limit; remove some'],
  ['list', [1, 0], 'entry 2 of "list" cannot be 0; make it a whole number from 1 to 9'],
])('a %s of %j is refused once, with a way to mend it', (key, value, message) => {
  expect(() => read(key, value)).toThrow(new InputError(message));
});

test('every unknown key is named, with the nearest known one', () => {
  expect(() => checked(record({ rating: toggle.optional() }), { ratng: 1, zzz: 2 }, 'The test')).toThrow(
    new InputError('"ratng" is not known here; did you mean "rating"?\n"zzz" is not known here; use rating'),
  );
});

test('without a seed, each call gets its own', () => {
  expect(read('seed', undefined)).not.toBe(read('seed', undefined));
});

test('a sheet in a command may be nested 64 levels deep, and no deeper', () => {
  const nested = (levels) => JSON.parse(`{"a":${'['.repeat(levels - 1)}${']'.repeat(levels - 1)}}`);
  expect(checked(draftField, nested(64), 'The sheet')).toEqual(nested(64));
  for (const levels of [65, 8000])
    expect(() => checked(draftField, nested(levels), 'The sheet')).toThrow('The sheet is nested past the limit of 64');
});

test('an empty name gets one complaint', () => {
  expect(() => checked(name, ' ', 'It')).toThrow(/^It cannot be empty; make it text of 1 to 80 characters$/);
});
