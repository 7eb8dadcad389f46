import { expect, test } from 'vitest';
import { lineOf, remarkOn } from './telling.js';

const WARDEN = { name: 'Warden', emblem: 'eye', remarks: { traces: ['Warmer.'] } };

test('the same happening takes each of its scenes in turn, round by round, and keeps its text', () => {
  const words = { text: 'Ada is in.', scenes: ['The lock gives.', 'A light turns green.', 'Nothing objects.'] };
  const lines = [1, 2, 3].map((round) => lineOf(words, round));
  expect(lines.map(({ scene }) => scene).sort()).toEqual([...words.scenes].sort());
  expect(lines[0]).toEqual({ round: 1, text: 'Ada is in.', scene: lines[0].scene });
});

test('the opposition remarks only on what provokes it, and only if it has words for that', () => {
  const remark = (provokes) => remarkOn({ text: 'The trace closes.', provokes }, WARDEN, 2);
  expect(remark('traces')).toEqual({
    round: 2,
    text: 'Warden says:',
    quote: 'Warmer.',
    speaker: { name: 'Warden', emblem: 'eye' },
  });
  expect(remark('attacks')).toBeUndefined();
  expect(remark(undefined)).toBeUndefined();
});
