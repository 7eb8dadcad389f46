import { attempt, omit } from 'es-toolkit';
import { z } from 'zod';
import { allowance, TOO_FAST } from '../table/connection-limits.js';
import { type Welcome, WRONG_LINK } from '../table/protocol.js';
import type { OnReply, Seating } from '../table/seating.js';
import { TOO_MANY_WRONG } from '../table/wrong-secrets.js';
import type { Guards } from './guards.js';
import type { Pipe } from './pipe.js';
import { PipePage } from './pipe-page.js';
import { LONGEST_TO_HOST, type PageMessage, PROTOCOL } from './wire.js';

export interface ServeOptions {
  /** The same for every pipe of one `Seating`. */
  readonly guards: Guards;
  readonly release: string;
  /** The pipe comes from this browser. No other can open the GM's seat. */
  readonly isLocal?: boolean;
}

const helloSchema = z.object({ type: z.literal('hello'), protocol: z.literal(PROTOCOL), line: z.string().max(100) });

const requestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ping') }),
  z.object({
    type: z.literal('ask'),
    id: z.int(),
    name: z.enum(['join', 'order', 'claim', 'lines']),
    message: z.unknown(),
  }),
]) satisfies z.ZodType<PageMessage>;

type Request = z.infer<typeof requestSchema>;

const UNSEATED = { error: 'Join a table first.' };

/** Carries one page's messages to its seat, until either end closes the pipe. It never rejects. */
export function servePipe(seating: Seating<PipePage>, pipe: Pipe<string>, options: ServeOptions): Promise<void> {
  return new HostSession(seating, pipe, options).run();
}

class HostSession {
  readonly #page: PipePage;
  readonly #isAllowed: () => boolean;
  /** Whether a page has a seat is known only once its join is answered, so whatever it asks next waits for that. */
  #joining = Promise.resolve();

  constructor(
    private readonly seating: Seating<PipePage>,
    private readonly pipe: Pipe<string>,
    private readonly options: ServeOptions,
  ) {
    this.#isAllowed = allowance(options.guards.limits);
    this.#page = new PipePage(pipe, () => {
      options.guards.leave(this.#page);
      return seating.leave(this.#page);
    });
  }

  async run(): Promise<void> {
    const { guards, release } = this.options;
    guards.enter(this.#page);
    try {
      const hello = await this.#next(helloSchema);
      // Whatever it said, so that a page of another protocol can tell who has to update.
      this.#page.send({ type: 'hello', protocol: PROTOCOL, release });
      if (!hello) return;
      for (let request = await this.#next(requestSchema); request; request = await this.#next(requestSchema)) {
        guards.hear(this.#page);
        this.#take(request, hello.line);
      }
    } catch (thrown) {
      console.error(thrown);
    } finally {
      this.#page.close();
    }
  }

  /** Nothing once the pipe is closed, or if the message is none that a page sends. */
  async #next<Message>(schema: z.ZodType<Message>): Promise<Message | undefined> {
    const text = await this.pipe.receive();
    if (text === undefined || text.length > LONGEST_TO_HOST || this.#page.isClosed) return undefined;
    const [, json] = attempt((): unknown => JSON.parse(text));
    return schema.safeParse(json).data;
  }

  /** It never waits for a table, or a slow disk would hold up the pongs and look like a sleeping tab. */
  #take(request: Request, line: string): void {
    const page = this.#page;
    const isAllowed = this.#isAllowed();
    if (request.type === 'ping') {
      if (isAllowed) page.send({ type: 'pong' });
      return;
    }
    const { id, name, message } = request;
    const reply: OnReply<unknown> = (reply) => page.send({ type: 'reply', id, reply });
    if (!isAllowed) reply({ error: TOO_FAST });
    else if (name === 'join') this.#joining = this.#joining.then(() => this.#join(message, line, reply));
    else this.#joining.then(() => (page.isSeated ? this.seating[name](page, message, reply) : reply(UNSEATED)));
  }

  async #join(ticket: unknown, line: string, reply: OnReply<unknown>): Promise<void> {
    await this.options.guards.makeRoomFor(this.#page, line);
    // It has left already, so nothing would ever free its place.
    if (this.#page.isClosed) return;
    // The GM's secret opens nothing unless the ticket names a table.
    const shown = this.options.isLocal ? ticket : omit(Object(ticket), ['table']);
    await this.seating.join(this.#page, shown, (result) => {
      if (this.#page.isClosed) return;
      if ('value' in result) this.#welcome(result.value, line, reply);
      else this.#refuse(result.error, reply);
    });
  }

  #welcome(welcome: Welcome, line: string, reply: OnReply<unknown>): void {
    const page = this.#page;
    // However the GM's seat came to be opened, nothing of it leaves this browser.
    if (welcome.state.view.seat === 'gm' && !this.options.isLocal) {
      reply({ error: WRONG_LINK });
      page.close();
      return;
    }
    page.isSeated = true;
    this.options.guards.seat(page, line);
    reply({ value: welcome });
  }

  #refuse(error: string, reply: OnReply<unknown>): void {
    const isTolerated = error !== WRONG_LINK || this.options.guards.wrongSecrets.tolerate();
    reply({ error: isTolerated ? error : `${error} ${TOO_MANY_WRONG}` });
    if (!isTolerated) this.#page.close();
  }
}
