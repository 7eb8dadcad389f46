import type { LineEvents } from '../table/line.js';
import { type ClientEvents, type ServerEvents, TOO_LONG } from '../table/protocol.js';
import { utf8 } from './bytes.js';
import { RemoteFailure } from './failures.js';
import type { Pipe } from './pipe.js';
import { checkProtocol, type HostMessage, LONGEST_TO_HOST, type PageMessage, PING_MS, PROTOCOL } from './wire.js';

// Waits are counted in pings, and never by the clock. While this page's own timers are slowed or stopped it sends
// fewer pings, so it does not blame the host for that.
const PINGS_UNTIL_QUIET = 3;
const PINGS_UNTIL_UNANSWERED = 6;

const EVENTS = Object.keys({ update: 0, invitations: 0, offer: 0, connections: 0, closed: 0 } satisfies Record<
  keyof ServerEvents,
  0
>);

interface Waiting {
  readonly onReply: (reply: unknown) => void;
  pings: number;
}

/** A page's side of one connection, from its hello until the pipe closes. */
export class PageSession {
  readonly #waiting = new Map<number, Waiting>();
  #nextId = 0;
  #unansweredPings = 0;
  #progress = 0;
  #state: 'greeting' | 'open' | 'over' = 'greeting';

  constructor(
    private readonly pipe: Pipe<string>,
    private readonly events: Omit<LineEvents, 'disconnected'>,
    private readonly release: string,
  ) {}

  /** Resolves when the connection is over, and rejects if the host cannot be understood. */
  async run(line: string): Promise<void> {
    const heartbeat = setInterval(() => this.#beat(), PING_MS);
    try {
      this.#send({ type: 'hello', protocol: PROTOCOL, release: this.release, line });
      for (let text = await this.pipe.receive(); text !== undefined; text = await this.pipe.receive()) {
        if (this.#state === 'over') return;
        this.#unansweredPings = 0;
        this.#take(parsed(text));
      }
    } finally {
      clearInterval(heartbeat);
      this.end();
    }
  }

  ask(name: keyof ClientEvents, message: unknown, onReply: (reply: unknown) => void): void {
    const id = this.#nextId++;
    const text = JSON.stringify({ type: 'ask', id, name, message } satisfies PageMessage);
    if (this.#state !== 'open') onReply(undefined);
    else if (utf8(text).length > LONGEST_TO_HOST) onReply({ error: TOO_LONG });
    else {
      this.#waiting.set(id, { onReply, pings: 0 });
      this.pipe.send(text);
    }
  }

  end(): void {
    if (this.#state === 'over') return;
    this.#state = 'over';
    this.pipe.close();
    for (const id of this.#waiting.keys()) this.#answer(id, undefined);
  }

  /** A message of a kind that only a later release knows is passed over. */
  #take(message: HostMessage): void {
    if (message.type === 'hello') {
      checkProtocol(message.protocol);
      this.#state = 'open';
      this.events.connected(releaseNotice(this.release, message.release));
    } else if (message.type === 'reply') this.#answer(message.id, message.reply);
    // The host is trusted to send what each event's type says.
    else if (message.type === 'event' && EVENTS.includes(message.name))
      this.events[message.name](message.message as never);
  }

  #answer(id: number, reply: unknown): void {
    const waiting = this.#waiting.get(id);
    this.#waiting.delete(id);
    waiting?.onReply(reply);
  }

  #beat(): void {
    const { progress = 0 } = this.pipe;
    // The host's answers are behind a long message, which is still arriving.
    const isReceiving = progress !== this.#progress;
    this.#progress = progress;
    if (isReceiving) this.#unansweredPings = 0;
    else
      for (const [id, waiting] of this.#waiting)
        if (++waiting.pings >= PINGS_UNTIL_UNANSWERED) this.#answer(id, undefined);
    if (this.#unansweredPings++ < PINGS_UNTIL_QUIET) this.#send({ type: 'ping' });
    else this.end();
  }

  #send(message: PageMessage): void {
    this.pipe.send(JSON.stringify(message));
  }
}

function parsed(text: string): HostMessage {
  try {
    return { ...JSON.parse(text) };
  } catch {
    throw new RemoteFailure('garbled');
  }
}

/** The GM's own second tab is told this too, so it does not name the GM. */
function releaseNotice(own: string, hosts: string): string | undefined {
  if (own === hosts) return undefined;
  return `This page has Paydata ${own}, and the tab that runs the table has ${hosts}. You can play on. If anything looks wrong, update both.`;
}
