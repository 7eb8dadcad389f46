import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { Queues } from './queues.js';
import { idle } from './testing/held-calls.js';

test('work waits for earlier work under its key, even if that fails, and for no other', async () => {
  const [queues, done] = [new Queues(), []];
  let fail: (thrown: Error) => void;
  const first = queues.run(
    'a',
    () =>
      new Promise((_, reject) => {
        fail = reject;
      }),
  );
  queues.run('a', () => done.push('a'));
  queues.run('b', () => done.push('b'));
  await idle();
  expect(done).toEqual(['b']);
  fail(new Error('No.'));
  await expect(first).rejects.toThrow('No.');
  await queues.settled();
  expect(done).toEqual(['b', 'a']);
});

test('a key is forgotten once its work is over, however that ended', async () => {
  const queues = new Queues();
  const all = range(100).map((key) => queues.run(key % 50, () => (key % 3 ? Promise.reject(new Error('No.')) : key)));
  expect(queues.size).toBe(50);
  await Promise.allSettled(all);
  expect(queues.size).toBe(0);
});

test('settling waits for work that earlier work adds', async () => {
  const [queues, done] = [new Queues(), []];
  queues.run('a', () => void queues.run('b', () => idle().then(() => done.push('b'))));
  await queues.settled();
  expect(done).toEqual(['b']);
});
