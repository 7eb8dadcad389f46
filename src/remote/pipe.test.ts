import { expect, test } from 'vitest';
import { Inbox, pipePair } from './pipe.js';

test('what was sent before a pipe closed is still read, in order, and nothing after it', async () => {
  const [near, far] = pipePair();
  near.send('one');
  near.send('two');
  near.close();
  near.send('three');
  expect([await far.receive(), await far.receive(), await far.receive()]).toEqual(['one', 'two', undefined]);
});

test('a waiting reader is woken by a message, and by the other end closing', async () => {
  const [near, far] = pipePair();
  const first = far.receive();
  near.send('one');
  expect(await first).toBe('one');
  const second = far.receive();
  near.close();
  expect(await second).toBeUndefined();
});

test('a sender that gets too far ahead of the reader is cut off', async () => {
  const inbox = new Inbox(1);
  inbox.put('one');
  inbox.put('two');
  expect([inbox.isClosed, await inbox.take(), await inbox.take()]).toEqual([true, 'one', undefined]);
});
