import { afterEach, beforeEach, vi } from 'vitest';
import { pipePair } from '../pipe.js';

/** `setImmediate` stays real, since WebCrypto answers from another thread. */
export function useFakeTime() {
  const toFake = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'];
  beforeEach(() => void vi.useFakeTimers({ toFake }));
  afterEach(() => void vi.useRealTimers());
}

export const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** Waits for work that no timer drives. */
export async function until(isDone) {
  while (!isDone()) await new Promise(setImmediate);
}

export async function readAll(pipe) {
  const messages = [];
  for (let message = await pipe.receive(); message !== undefined; message = await pipe.receive())
    messages.push(message);
  return messages;
}

/**
 * Two ends with a carrier between them. It records what each end sends, and delivers whatever that direction's `carry`
 * makes of it.
 */
export function wire() {
  const [guestEnd, hostEnd] = pipePair();
  const [up, down] = [guestEnd, hostEnd].map((end) => ({ sent: [], carry: (frame) => [frame], inject: end.send }));
  const tapped = (end, way) => ({
    ...end,
    send(frame) {
      way.sent.push(frame);
      for (const carried of way.carry(frame)) end.send(carried);
    },
  });
  return { guestEnd: tapped(guestEnd, up), hostEnd: tapped(hostEnd, down), up, down };
}

/** A page's events, each recorded as its name and what came with it. */
export function recordedEvents() {
  const heard = [];
  const names = ['connected', 'disconnected', 'update', 'invitations', 'offer', 'connections', 'closed'];
  return { heard, events: Object.fromEntries(names.map((name) => [name, (value) => heard.push([name, value])])) };
}
