import { describe, expect, test } from 'vitest';
import { dateField, monthsBetween } from './dates.js';

describe('a date', () => {
  test.each(['2095-06-14', ' 2095/6/14 ', '2095.06.14', '14 June 2095', 'Jun 14th, 2095', '２０９５-０６-１４'])(
    'can be written as "%s"',
    (text) => expect(dateField.parse(text)).toBe('2095-06-14'),
  );

  test.each(['2095-09', '2095-9', '09/2095', 'September 2095', 'sept. 2095'])(
    'given as the month "%s" is its first day',
    (text) => expect(dateField.parse(text)).toBe('2095-09-01'),
  );

  test('can be 29 February only in a leap year', () => {
    expect(['2096-02-29', '2095-02-29'].map((text) => dateField.safeParse(text).success)).toEqual([true, false]);
  });

  test.each([
    '06/07/2095',
    '2095',
    '95-06-14',
    '2095-13',
    '2095-06-31',
    '2095-06-14-3',
    'Ju 2095',
    'soon',
    '',
    2095,
    null,
  ])('is refused as %j, with an example to follow', (value) =>
    expect(dateField.safeParse(value).error.issues[0].message).toContain('2095-06-14'),
  );
});

test.each([
  ['the same day', '2095-06-14', '2095-06-14', 0],
  ['a day short of a month', '2095-06-14', '2095-07-13', 0],
  ['a month to the day', '2095-06-14', '2095-07-14', 1],
  ['a span over the new year', '2094-11-01', '2095-02-01', 3],
  ['a span backwards', '2095-06-14', '2095-03-15', -2],
  ['a few days backwards', '2095-06-14', '2095-06-01', 0],
])('monthsBetween counts whole months for %s', (_, from, to, months) => {
  expect(monthsBetween(from, to)).toBe(months);
});
