import { expect, test } from 'vitest';
import { gainsOf } from './gains.js';
import { merge } from './merge.js';

const base = { hp: 10, deck: { speed: 4, name: 'Old' }, programs: [{ id: 'a', rating: 1, spares: 0 }, { id: 'b' }] };

test('each side keeps the values that it changed, and ours wins where both did', () => {
  const ours = { ...base, hp: 11, deck: { speed: 5, name: 'Old' } };
  const theirs = { ...base, hp: 12, deck: { speed: 4, name: 'New' }, avatar: 'Fox' };
  expect(merge({ base, ours, theirs })).toEqual({ ...base, hp: 11, deck: { speed: 5, name: 'New' }, avatar: 'Fox' });
});

test('the entries of a list are matched by id, wherever they stand', () => {
  const ours = { ...base, programs: [{ id: 'c' }, { id: 'a', rating: 2, spares: 0 }] };
  const theirs = { ...base, programs: [{ id: 'b' }, { id: 'a', rating: 1, spares: 3 }, { id: 'd' }] };
  expect(merge({ base, ours, theirs }).programs).toEqual([{ id: 'c' }, { id: 'a', rating: 2, spares: 3 }, { id: 'd' }]);
});

test('an entry without an id is matched by its value, whatever the order of its keys', () => {
  const [luck, sameLuck] = [
    { label: 'Luck', value: 1 },
    { value: 1, label: 'Luck' },
  ];
  expect(merge({ base: [luck], ours: [], theirs: [sameLuck, 'Hacker'] })).toEqual(['Hacker']);
});

test('a key that every object inherits is a key like any other', () => {
  expect(merge({ base: {}, ours: { notice: 'd6' }, theirs: { constructor: 'd8' } })).toEqual({
    notice: 'd6',
    constructor: 'd8',
  });
});

test('merging additions takes new entries at any depth, and no change or removal', () => {
  const before = { round: 0, hackers: [{ id: 'a', known: ['gate'] }] };
  const theirs = { round: 1, hackers: [{ id: 'a', known: ['vault'] }, { id: 'b' }] };
  expect(gainsOf(before, theirs)(before)).toEqual({
    round: 0,
    hackers: [{ id: 'a', known: ['gate', 'vault'] }, { id: 'b' }],
  });
});

test.each([
  ['their gain stays in front', 'abc', 'ab', 'xabc', 'xab'],
  ['their gain stays in front of our new order', 'abc', 'cba', 'xabc', 'xcba'],
  ['their gain stays in front of a list that was empty', '', 'y', 'x', 'xy'],
  ['their gain stays between its neighbors', 'abc', 'abcy', 'axbc', 'axbcy'],
  ['their gain keeps its place when we remove the next entry', 'abc', 'ac', 'axbc', 'axc'],
  ['their gain stays last', 'ab', 'ba', 'abx', 'bax'],
  ['what both have gained is there once', 'ab', 'abx', 'xab', 'abx'],
  ['their new order is taken', 'abc', 'yabc', 'cab', 'ycab'],
  ['our order wins where both have a new one', 'abc', 'bac', 'cab', 'bac'],
])('in a merged list, %s', (_, ...lists) => {
  const [base, ours, theirs, merged] = lists.map((letters) => [...letters]);
  expect(merge({ base, ours, theirs })).toEqual(merged);
});

test('merged additions go last, so that nothing in a run moves', () => {
  expect(gainsOf(['a', 'b'], ['x', 'b', 'a'])(['a', 'b'])).toEqual(['a', 'b', 'x']);
});
