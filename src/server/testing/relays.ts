import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { newHostKey, publicKeyText, roomOf, sign } from '../../remote/host-key.js';
import { Inbox } from '../../remote/pipe.js';
import { helloFrame } from '../../remote/relay-frames.js';
import { dialRelay } from '../../remote/relay-guest.js';
import { listenOnRelay } from '../../remote/relay-host.js';
import { causeOf } from '../../remote/relay-trouble.js';
import { startRelay } from '../relay/relay.js';

// Node 20 has none of its own.
vi.stubGlobal('WebSocket', WebSocket);

export async function relayWith(limits = {}, port = 0) {
  const relay = await startRelay({ port, limits });
  onTestFinished(() => relay.close());
  return relay;
}

/** A GM's tab, once it has its first answer from the relay. */
export async function hostAt(url, givenKey?) {
  const key = givenKey ?? (await newHostKey());
  const keyText = await publicKeyText(key);
  const [pipes, statuses] = [new Inbox(), new Inbox()];
  const stop = listenOnRelay(url, key, {
    onPipe: (pipe) => pipes.put(pipe),
    onStatus: (status) => status.state === 'connecting' || statuses.put(status.why ?? status.state),
  });
  onTestFinished(stop);
  const dial = async (at = url) => {
    const pipe = await dialRelay(at, keyText, new AbortController().signal);
    onTestFinished(() => pipe.close());
    return pipe;
  };
  const connect = async (at = url) => ({ guest: await dial(at), host: await pipes.take() });
  return { key, keyText, status: await statuses.take(), statuses, pipes, stop, dial, connect };
}

/** A client that keeps to no protocol, once it has been challenged. */
export async function bareSocket(url, options = {}) {
  const socket = new WebSocket(url, options);
  onTestFinished(() => socket.terminate());
  const closed = once(socket, 'close').then(([code]) => causeOf(code) ?? 'dropped');
  const [greeting] = await once(socket, 'message');
  const enter = async (hello) => {
    socket.send(helloFrame(hello));
    await once(socket, 'message');
    return { socket, closed };
  };
  const challenge = new Uint8Array(greeting.subarray(1));
  return {
    socket,
    closed,
    challenge,
    asGuest: async (keyText) => enter({ role: 'guest', room: await roomOf(keyText) }),
    asHost: async (key) => enter({ role: 'host', proof: await sign(key, 'relay', challenge) }),
  };
}

/** What arrives when a byte is sent each way. */
export async function exchange({ guest, host }) {
  guest.send(Uint8Array.of(1));
  host.send(Uint8Array.of(2));
  return [...((await host.receive()) ?? []), ...((await guest.receive()) ?? [])];
}

/** Reads a guest's pipe to its end, and gives the cause. */
export async function endOf(pipe) {
  while (await pipe.receive());
  return pipe.error.trouble;
}
