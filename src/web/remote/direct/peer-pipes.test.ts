import { delay, range } from 'es-toolkit';
import { expect, test, vi } from 'vitest';
import { MOST_UNSENT } from '../../../remote/wire.js';
import { MOST_PIPES, MOST_UNREAD, PeerPipes } from './peer-pipes.js';

const bytes = (...values) => Uint8Array.from(values);

/** As in Trystero, a long message takes longer than a short one. */
function connected() {
  const taken = [];
  const carry = (to) => async (frame) => {
    if (frame.length > 100) await delay(5);
    to().read(frame);
  };
  const guest = new PeerPipes(
    carry(() => host),
    vi.fn(),
  );
  const host = new PeerPipes(
    carry(() => guest),
    vi.fn(),
    (pipe) => taken.push(pipe),
  );
  return { guest, host, taken };
}

test('a short message does not overtake a long one, and nor does closing', async () => {
  const { guest, taken } = connected();
  const pipe = guest.open();
  pipe.send(new Uint8Array(1000));
  pipe.send(bytes(1));
  pipe.close();
  await vi.waitUntil(() => taken[0]);
  expect(await taken[0].receive()).toHaveLength(1000);
  expect(await taken[0].receive()).toEqual(bytes(1));
  expect(await taken[0].receive()).toBeUndefined();
});

test("a redial over the same connection gets none of the last pipe's messages", async () => {
  const { guest, taken } = connected();
  const first = guest.open();
  await vi.waitUntil(() => taken[0]);
  taken[0].send(new Uint8Array(1000));
  first.close();
  const second = guest.open();
  await vi.waitUntil(() => taken[1]);
  taken[1].send(bytes(2));
  expect(await second.receive()).toEqual(bytes(2));
});

test('a peer can hold only so many pipes, and a guest takes none', async () => {
  const { guest, host, taken } = connected();
  const pipes = range(MOST_PIPES + 1).map(() => guest.open());
  expect(await pipes.at(-1).receive()).toBeUndefined();
  expect(taken).toHaveLength(MOST_PIPES);
  expect(await connected().host.open().receive()).toBeUndefined();
  host.close();
  expect(await taken[0].receive()).toBeUndefined();
});

test('what is no frame is passed over, and a flood ends its pipe', async () => {
  const { host, taken } = connected();
  for (const junk of ['text', null, { length: 9 }, bytes(0), bytes(9, 0, 0, 0, 0)]) host.read(junk);
  expect(taken).toEqual([]);
  host.read(bytes(0, 0, 0, 0, 0));
  for (const _ of range(2 * MOST_UNREAD)) host.read(bytes(1, 0, 0, 0, 0, 7));
  let count = 0;
  while (await taken[0].receive()) count++;
  expect(count).toBe(MOST_UNREAD);
});

test('a frame that cannot be sent ends the connection, so no later one arrives out of place', async () => {
  const [transmit, hangUp] = [vi.fn().mockRejectedValue(new Error('not draining')), vi.fn()];
  const pipe = new PeerPipes(transmit, hangUp).open();
  pipe.send(bytes(1));
  expect(await pipe.receive()).toBeUndefined();
  expect([transmit.mock.calls.length, hangUp.mock.calls.length]).toEqual([1, 1]);
});

test('a peer that falls too far behind is cut off, and one that keeps up never is', async () => {
  const third = new Uint8Array(Math.ceil(MOST_UNSENT / 3));
  const hangUp = vi.fn();
  const pipe = new PeerPipes(async () => {}, hangUp).open();
  for (const _ of range(4)) {
    pipe.send(third);
    await delay(0);
  }
  expect(hangUp).not.toHaveBeenCalled();
  for (const _ of range(4)) pipe.send(third);
  expect(hangUp).toHaveBeenCalledOnce();
  expect(await pipe.receive()).toBeUndefined();
});
