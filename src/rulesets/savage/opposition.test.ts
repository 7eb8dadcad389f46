import { expect, test } from 'vitest';
import { alarmed, breached, hunted, outside } from './testing/runs.js';

const marks = (run, key) => run.events.flatMap((words) => words[key] ?? []);
const hunt = (run, seat = undefined) => {
  const { stance, at } = run.view(seat).opposition;
  return [stance, at];
};

test('getting in, the alarm, the trace and the first attack are highlights, and later attacks are not', () => {
  expect([breached(), alarmed(), hunted()].map((run) => marks(run, 'highlight'))).toEqual([
    ['in'],
    ['alarm'],
    ['trace'],
  ]);
  const run = hunted();
  expect(marks(run.act('wait', { faces: [1] }), 'highlight')).toEqual(['ice']);
  expect(marks(run.act('wait', { faces: [1] }), 'highlight')).toEqual([]);
});

test('a failed breach that wakes nothing is told, with no highlight and no remark', () => {
  const run = outside().act('breach', { target: 'lab', faces: [2, 3] });
  expect(run.said).toEqual(['Lab keeps Neon out.']);
  expect([marks(run, 'highlight'), marks(run, 'provokes')]).toEqual([[], []]);
});

test('a search that finds nothing is told, and draws one remark', () => {
  const run = alarmed().act('datamine', { target: 'lab', faces: [2, 3, 2] });
  expect(run.said.at(-1)).toBe('Lab searches, and gets no closer to Neon.');
  expect(marks(run, 'provokes')).toEqual(['searches']);
});

test('the opposition watches, searches, and then attacks', () => {
  expect([breached(), alarmed(), hunted()].map((run) => hunt(run))).toEqual([
    ['watching', undefined],
    ['searching', 'lab'],
    ['attacking', 'lab'],
  ]);
});

test('an alarm on a network that the hacker has not found shows only to the GM', () => {
  const run = outside({
    nodes: [
      { name: 'Lab', links: ['Vault'], files: [{ name: 'Plans' }] },
      { name: 'Vault', alarm: true },
    ],
  });
  expect([hunt(run), hunt(run, 'gm')]).toEqual([
    ['watching', undefined],
    ['searching', 'vault'],
  ]);
});

test.each([
  [false, 'closing'],
  [true, 'attacking'],
])('a Rating 1 network has no attack, which its stance hides if it is secret: %s', (secret, stance) => {
  expect(hunt(hunted({ network: { rating: 1, secret } }))).toEqual([stance, 'lab']);
});
