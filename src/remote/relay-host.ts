import { delay } from 'es-toolkit';
import { type HostKey, sign } from './host-key.js';
import { type Bytes, Inbox, type Pipe } from './pipe.js';
import { EMPTY_FRAME, envelopeFrame, type Hello, readEnvelope } from './relay-frames.js';
import { RelaySocket } from './relay-socket.js';
import { RelayError } from './relay-trouble.js';

export type RelayStatus =
  | { readonly state: 'connecting' | 'listening' }
  /** It is tried again all the same. */
  | { readonly state: 'failed'; readonly why: string };

export interface RelayEvents {
  /** A guest has come. The pipe has yet to be sealed. */
  onPipe(pipe: Pipe<Bytes>): void;
  onStatus(status: RelayStatus): void;
}

const BEAT_MS = 10_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;

/** How many of a guest's frames may wait to be read. */
const UNREAD_FRAMES = 256;

/** Holds this key's room at a relay, and takes it again whenever the connection is lost. Returns how to stop. */
export function listenOnRelay(url: string, key: HostKey, events: RelayEvents): () => void {
  const stopping = new AbortController();
  void keepListening(url, key, events, stopping.signal);
  return () => stopping.abort();
}

async function keepListening(url: string, key: HostKey, events: RelayEvents, signal: AbortSignal): Promise<void> {
  const answer = async (challenge: Bytes): Promise<Hello> => ({
    role: 'host',
    proof: await sign(key, 'relay', challenge),
  });
  let wait = FIRST_RETRY_MS;
  events.onStatus({ state: 'connecting' });
  while (!signal.aborted) {
    let error: Error;
    try {
      const socket = await RelaySocket.enter(url, answer, signal);
      events.onStatus({ state: 'listening' });
      await receiveGuests(socket, events, signal);
      error = socket.error;
      wait = FIRST_RETRY_MS;
    } catch (thrown) {
      error = thrown as Error;
    }
    if (signal.aborted) return;
    events.onStatus({ state: 'failed', why: error.message });
    // Coming straight back would only push out whoever was given the place.
    if (error instanceof RelayError && ['replaced', 'relayFull'].includes(error.trouble)) wait = LONGEST_RETRY_MS;
    await delay(wait, { signal }).catch(() => {});
    wait = Math.min(wait * 2, LONGEST_RETRY_MS);
  }
}

/** Gives each guest a pipe, until the connection ends. */
async function receiveGuests(socket: RelaySocket, { onPipe }: RelayEvents, signal: AbortSignal): Promise<void> {
  const inboxes = new Map<number, Inbox<Bytes>>();
  const forget = (guest: number): boolean => {
    inboxes.get(guest)?.close();
    return inboxes.delete(guest);
  };
  const pipeTo = (guest: number): Pipe<Bytes> => {
    const inbox = new Inbox<Bytes>(UNREAD_FRAMES);
    inboxes.set(guest, inbox);
    return {
      send(payload) {
        if (!inbox.isClosed) socket.send(envelopeFrame('data', guest, payload));
      },
      receive: () => inbox.take(),
      close() {
        if (forget(guest)) socket.send(envelopeFrame('close', guest));
      },
    };
  };

  const pulse = watchPulse(socket);
  const stop = (): void => socket.close();
  signal.addEventListener('abort', stop);
  if (signal.aborted) stop();
  try {
    for (let frame = await socket.receive(); frame && !signal.aborted; frame = await socket.receive()) {
      pulse.heard();
      const envelope = readEnvelope(frame);
      if (envelope?.kind === 'open') onPipe(pipeTo(envelope.guest));
      else if (envelope?.kind === 'data') inboxes.get(envelope.guest)?.put(envelope.payload);
      else if (envelope?.kind === 'close') forget(envelope.guest);
    }
  } finally {
    signal.removeEventListener('abort', stop);
    pulse.stop();
    socket.close();
    for (const inbox of inboxes.values()) inbox.close();
  }
}

/**
 * After a laptop's sleep, a socket can look open though the relay has dropped it. This goes by whether the last beat was
 * answered and not by the clock, so a hidden tab's late timers never end a sound connection.
 */
function watchPulse(socket: RelaySocket): { heard(): void; stop(): void } {
  let isAnswered = true;
  const timer = setInterval(() => {
    if (isAnswered) socket.send(EMPTY_FRAME);
    else socket.close();
    isAnswered = false;
  }, BEAT_MS);
  return {
    heard() {
      isAnswered = true;
    },
    stop: () => clearInterval(timer),
  };
}
