import { expect, test } from 'vitest';
import { armed, by, FUMBLE, fixed, hunted, inside, MISS, outside, penetrate, TRACED, wait } from './testing/runs.js';

const marks = (run, key) => run.events.flatMap((words) => words[key] ?? []);
const stance = (run, seat = undefined) => run.view(seat).opposition.stance;

test('a first account is a highlight, and a better one is not', () => {
  const run = inside();
  expect(marks(run, 'highlight')).toEqual(['in']);
  expect(marks(penetrate(run, by(5)), 'highlight')).toEqual([]);
});

test('being recognized and traced at once makes two highlights, and one remark', () => {
  const run = penetrate(outside(), by(0), TRACED);
  expect([marks(run, 'highlight'), marks(run, 'provokes')]).toEqual([['alarm', 'trace'], ['notices']]);
});

test("a defender's first attack is the ICE arriving, and its second is not", () => {
  const run = hunted({ system: armed({ kind: 'anti-system', complexity: 6 }) });
  expect(marks(wait(run, MISS), 'highlight')).toEqual(['ice']);
  expect(marks(wait(run, MISS), 'highlight')).toEqual([]);
});

test('the opposition watches, searches once it has a fix, and attacks once it has a location', () => {
  expect([inside(), fixed(), hunted()].map((run) => stance(run))).toEqual(['watching', 'searching', 'attacking']);
});

test('a secret trace moves the opposition on no screen, and makes no highlight or remark', () => {
  const run = penetrate(outside(), FUMBLE);
  expect(run.hacker.secretlyTracedBy).toEqual(['lab']);
  expect([stance(run), stance(run, 'gm')]).toEqual(['watching', 'watching']);
  expect([marks(run, 'highlight'), marks(run, 'provokes')]).toEqual([[], []]);
});

test('a system with a plural name takes a bare apostrophe', () => {
  const run = outside({ system: { name: 'Facilities' } });
  run.act('penetrate', { target: 'facilities', faces: [...by(0), ...by(0)] });
  expect(run.said).toContain("Facilities' trace leads nowhere.");
});
