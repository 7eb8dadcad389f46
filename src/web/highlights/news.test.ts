import { expect, test } from 'vitest';
import { QUICK_RESOLVED } from '../../model/log.js';
import { newsBetween } from './news.js';
import { queued } from './queue.js';
import { spoken } from './spoken.js';

const view = { seat: 'hacker:ada', hackers: [{ name: 'Ada' }, { name: 'Bo' }], awaiting: { name: 'Bo', you: false } };
const line = (text, more = {}) => ({ round: 1, text, ...more });
const held = (from, lines, more = {}) => ({ view, log: { from, lines }, online: true, ...more });
const [a, b, c] = ['a', 'b', 'c'].map((text) => line(text));
const whispered = line('The GM whispers:', { whisper: { player: 'ada', fromGm: true, number: 1 } });

test.each([
  ['a line at the end is news', held(0, [a]), held(0, [a, b]), [b]],
  ['the first line of all is news', held(0, []), held(0, [a]), [a]],
  ['a replaced roll is news', held(0, [a, b]), held(0, [a, c]), [c]],
  ['earlier lines that were fetched are not news', held(2, [c]), held(0, [a, b, c]), []],
  ['an undo is not news', held(0, [a, b]), held(0, [a]), []],
  ['a whisper that an undo moves is not news', held(0, [a, whispered]), held(0, [{ ...whispered }]), []],
  ['of a Quick-resolve, only its notice is', held(0, []), held(0, [line(QUICK_RESOLVED), a]), [line(QUICK_RESOLVED)]],
  ['what was missed while offline is not news', held(0, [a], { online: false }), held(0, [{ ...a }, b]), undefined],
])('%s', (_, before, after, lines) => {
  expect(newsBetween(before, after)?.lines).toEqual(lines);
});

test('a player is called when the move becomes theirs, and not while it stays theirs or they stand by', () => {
  const awaiting = { name: 'Ada', you: true, others: ['Bo'] };
  const isCalled = (...views) => newsBetween(...views.map((one) => held(0, [], { view: one }))).isCalled;
  expect(isCalled(view, { ...view, awaiting })).toBe(true);
  expect(isCalled({ ...view, awaiting }, { ...view, awaiting })).toBe(false);
  expect(isCalled(view, { ...view, awaiting, heist: { crew: [], standingBy: ['Ada'] } })).toBe(false);
  expect(isCalled(view, { ...view, awaiting, seat: 'gm' })).toBe(false);
});

test('the gravest three highlights are shown, one of a kind and in order, and never cut one short', () => {
  const lines = ['in', 'ice', 'ice', 'door', 'down', 'alarm'].map((highlight) => line(highlight, { highlight }));
  const kinds = (queue) => queued(queue, [a, ...lines]).map(({ highlight }) => highlight);
  expect(kinds([])).toEqual(['ice', 'down', 'alarm']);
  expect(kinds([line('out', { highlight: 'out' })])).toEqual(['out', 'down', 'alarm']);
});

test('a screen reader gets the story before the verdict, and neither bookkeeping nor a note that has a toast', () => {
  const lines = [
    line('sum', { roll: { label: 'Breach', verdict: 'Raise' } }),
    line('Ada draws a card.', { routine: true }),
    line('Ada is in.', { scene: 'The lock gives.', yours: { actor: 'ada', text: "You're in." } }),
    line('The code is 7.', { private: true }),
    line('Warden says:', { quote: 'Who is there?' }),
  ];
  expect(spoken({ lines, isCalled: true }, { ...view, privateNotes: [{ text: 'The code is 7.' }] })).toEqual([
    "The lock gives. You're in.",
    'Breach: Raise.',
    'Warden says: Who is there?',
    'Your move.',
  ]);
});
