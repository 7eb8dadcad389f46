import { expect, test } from 'vitest';
import { InputError } from '../dice/input-error.js';
import { calculate, odds, resolve } from '../index.js';

const BREACH = { die: 12, modifier: 1, rating: 3 };

test("odds come in the rule's own order, as reduced fractions", () => {
  const rows = odds('savage.trait', { die: 4 });
  expect(rows.map(({ outcome }) => outcome)).toEqual(['critical-failure', 'failure', 'success', 'raise']);
  expect(rows[0]).toEqual({ outcome: 'critical-failure', exact: '1/24', probability: 1 / 24 });
});

test('parameters and faces can be given as a person types them', () => {
  expect(resolve('savage.breach', { die: 'D12', modifier: '+1', rating: '3' }, '7, 6+3')).toEqual(
    resolve('savage.breach', BREACH, [7, 9]),
  );
});

test('a die takes a bonus, as on a sheet', () => {
  expect(odds('savage.breach', { die: 'd12+2', modifier: -1, rating: 3 })).toEqual(odds('savage.breach', BREACH));
  const { rolls } = resolve('savage.trait', { die: 'D12 + 2' }, [5, 1]);
  expect(rolls[0].sum).toBe('5 + 2 = 7 against 4');
});

test('a resolution explains its sum', () => {
  expect(resolve('savage.breach', BREACH, [7, 9])).toMatchObject({
    outcome: 'raise',
    rolls: [{ dice: [{ dropped: true }, { dropped: false }], sum: '9 + 1 = 10 against 6' }],
  });
});

test.each([
  ['a misspelled name', () => odds('savage.brech'), 'did you mean "savage.breach"?'],
  ['a name that is not text', () => odds(undefined), 'no check called "undefined"'],
  ['a formula as a check', () => odds('savage.task-rounds'), 'Calculate it instead'],
  ['a check as a formula', () => calculate('savage.breach'), 'ask for its odds instead'],
  ['an unknown parameter', () => odds('savage.breach', { ...BREACH, ratng: 1 }), 'did you mean "rating"?'],
  ['a missing parameter', () => calculate('savage.task-rounds'), '"rating" is missing'],
  ['a list for parameters', () => odds('savage.breach', [12]), 'The parameters cannot be a list'],
  ['a call with no faces', () => resolve('savage.breach', BREACH), 'The faces are missing'],
  ['a face too few', () => resolve('savage.breach', BREACH, [7]), 'Too few faces'],
  ['a face too many', () => resolve('savage.breach', BREACH, [7, 9, 1]), '1 face too many'],
])('%s is refused with a way to mend it', (_, call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});
