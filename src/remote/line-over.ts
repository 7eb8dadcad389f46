import type { Line, LineEvents } from '../table/line.js';
import { RemoteFailure } from './failures.js';
import { PageSession } from './page-session.js';
import type { Pipe } from './pipe.js';

/** It has to give up by itself, with a message for the person. `signal` aborts once the pipe is no longer wanted. */
export type Dial = (signal: AbortSignal) => Promise<Pipe<string>>;

export interface LineOptions {
  /** This page's, to compare with the host's. */
  readonly release: string;
  /** Called once. Until `signal` aborts, call `wake` whenever a dial may newly succeed, such as on coming online. */
  readonly onWake?: (wake: () => void, signal: AbortSignal) => void;
}

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5000;

/** A page's line to a host in a browser tab, over one pipe after another. */
export function lineOver(dial: Dial, events: LineEvents, { release, onWake }: LineOptions): Line {
  const id = crypto.randomUUID();
  const lifetime = new AbortController();
  let attempt: AbortController | undefined;
  let session: PageSession | undefined;
  let pauseMs = FIRST_PAUSE_MS;
  let pause: ReturnType<typeof setTimeout> | undefined;

  const sessionEvents: Omit<LineEvents, 'disconnected'> = {
    update: (update) => events.update(update),
    invitations: (invitations) => events.invitations(invitations),
    offer: (offer) => events.offer(offer),
    connections: (seats) => events.connections(seats),
    connected(notice) {
      pauseMs = FIRST_PAUSE_MS;
      events.connected(notice);
    },
    closed(reason) {
      close();
      events.closed(reason);
      events.disconnected();
    },
  };

  /** Resolves to why the connection ended, or could not be made. */
  async function connectOnce(signal: AbortSignal): Promise<string> {
    try {
      const pipe = await dial(signal);
      session = new PageSession(pipe, sessionEvents, release);
      if (signal.aborted) session.end();
      else await session.run(id);
      return new RemoteFailure('quiet').message;
    } catch (thrown) {
      return thrown instanceof Error ? thrown.message : String(thrown);
    }
  }

  async function connect(): Promise<void> {
    clearTimeout(pause);
    attempt = new AbortController();
    const why = await connectOnce(attempt.signal);
    attempt.abort();
    attempt = undefined;
    if (lifetime.signal.aborted) return;
    pause = setTimeout(connect, pauseMs);
    pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
    events.disconnected(why);
  }

  function wake(): void {
    pauseMs = FIRST_PAUSE_MS;
    if (!attempt && !lifetime.signal.aborted) void connect();
  }

  function close(): void {
    lifetime.abort();
    clearTimeout(pause);
    session?.end();
    attempt?.abort();
  }

  void connect();
  onWake?.(wake, lifetime.signal);
  return {
    ask(name, message, onReply) {
      // The host is trusted to reply with what each request's type says.
      if (session) session.ask(name, message, (reply) => onReply(reply as never));
      else onReply(undefined);
    },
    close,
  };
}
