import { expect, test } from 'vitest';
import { decidingRoll, entriesOf, latestIn } from './entries.js';
import { foldRepeats } from './repeats.js';
import { throwsOf } from './throws.js';

const said = (text, more = {}) => ({ round: 1, text, ...more });
const rolled = (label, tone, more = {}) => said(label, { roll: { label, tone }, ...more });
const tried = (tone, more = {}) => rolled('Breach', tone, { roller: 'ada', ...more });
const routine = true;

const outline = ({ told, rolls }) => [told?.text, ...rolls.map(({ text }) => `(${text})`)].filter(Boolean).join(' ');
const grouped = (...lines) => entriesOf(lines).map(outline);
const folded = (...lines) =>
  foldRepeats(entriesOf(lines)).map((entry) => outline(entry) + (entry.times > 1 ? ` x${entry.times}` : ''));

test('a roll and its answer stand under the first line that is not routine', () => {
  const lines = [tried('good'), rolled('Resist'), said('Tally 3.', { routine }), said('In.'), said('It links on.')];
  expect(grouped(...lines)).toEqual(['In. (Breach) (Resist)', 'Tally 3.', 'It links on.']);
});

test.each([
  ['another round', { round: 2 }],
  ['another player', { yours: { actor: 'bo', text: 'You.' } }],
  ['a secret', { secret: true }],
  ['a private note', { private: true }],
  ['a remark', { speaker: { name: 'Warden' } }],
])('a roll is not given to a line of %s', (_, more) => {
  expect(grouped(tried('bad'), said('Other.', more))).toEqual(['(Breach)', 'Other.']);
});

test("a routine roll, or another player's, is never taken for the cause of a line", () => {
  expect(grouped(rolled('Initiative', undefined, { routine }), said('Out.'))).toEqual(['(Initiative)', 'Out.']);
  const other = rolled('Climb', 'good', { roller: 'bo' });
  expect(grouped(tried('bad'), other, said('Up.'))).toEqual(['(Breach)', 'Up. (Climb)']);
});

test('tries fold into the last, across rounds and bookkeeping, and every line is still there in order', () => {
  const lines = [
    tried('bad'),
    said('It holds.', { tone: 'bad' }),
    rolled('Search', 'good'),
    rolled('Initiative', undefined, { round: 2, routine }),
    tried('bad', { round: 2 }),
    tried('good', { round: 3 }),
    said('In.', { round: 3, highlight: 'in' }),
  ];
  expect(folded(...lines)).toEqual(['In. (Breach) x3']);
  const [{ earlier }] = foldRepeats(entriesOf(lines));
  expect(earlier.map(outline)).toEqual(['It holds. (Breach)', '(Search)', '(Initiative)', '(Breach)']);
});

test.each([
  ['a highlight', [tried('bad'), said('Alarm.', { tone: 'bad', highlight: 'alarm' })]],
  ['a remark', [tried('bad'), said('Warden says:', { speaker: { name: 'Warden' }, quote: 'No.' })]],
  ['what else happened', [tried('bad'), said('It holds.', { tone: 'bad' }), said('Shaken.', { tone: 'bad' })]],
  ["the GM's words", [tried('bad'), said('GM: Boots in the hall.')]],
  ['a success', [tried('good'), said('Found a file.', { tone: 'good' })]],
  ["another player's try", [tried('bad', { roller: 'bo' })]],
  ['a secret try', [tried('bad', { secret: true })]],
])('a second try never hides %s', (_, before) => {
  const lines = [...before, tried('bad')];
  expect(folded(...lines)).toEqual(grouped(...lines));
});

test('successes fold when only their numbers differ', () => {
  expect(folded(tried('good'), said('4 of 10.'), tried('good'), said('8 of 10.'))).toEqual(['8 of 10. (Breach) x2']);
});

test('a line said again folds, unless it quotes something', () => {
  const [waits, whisper] = [said('Ada waits.'), said('Ada whispers:', { quote: 'Hello.' })];
  expect(folded(waits, waits, waits, whisper, whisper)).toEqual(['Ada waits. x3', 'Ada whispers:', 'Ada whispers:']);
});

test('the latest result is the first news to have arrived, or else the last roll of a player', () => {
  const entries = entriesOf(
    [tried('good'), said('In.'), said('Card.', { routine }), said('A file.'), said('More.')],
    10,
  );
  const latest = (arrivedFrom) => latestIn(entries, arrivedFrom).told.text;
  expect([latest(11), latest(12), latest(undefined)]).toEqual(['In.', 'A file.', 'In.']);
});

test("an exploding die's throws are worked out from its total", () => {
  const d6 = { kind: 'numbered', sides: 6, explodes: true };
  expect([5, 6, 7, 15, 999_999].map((total) => throwsOf(d6, total))).toEqual([[], [6], [6, 1], [6, 6, 3], [999_999]]);
  expect(throwsOf({ ...d6, explodes: false }, 6)).toEqual([]);
});

test('a success on a reroll is shown with the reroll, and not with the failure before it', () => {
  const thrown = (label, tone) => ({ round: 1, text: label, roller: 'ada', roll: { label, tone } });
  const lines = [thrown('Breach', 'bad'), thrown('Breach again', 'good'), { round: 1, text: 'In.', tone: 'good' }];
  expect(entriesOf(lines).map((entry) => decidingRoll(entry).label)).toEqual(['Breach again']);
});
