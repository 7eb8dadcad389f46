import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';
import { InputError } from '../dice/input-error.js';
import type { Phones } from '../table/protocol.js';
import type { Settings } from './settings.js';

const NO_NETWORK = "This computer is on no network. Join the players' Wi-Fi and try again.";

interface Door {
  readonly host: string;
  readonly listener: Server;
  readonly connections: Set<Socket>;
  readonly ready: Promise<unknown>;
}

/** A second listener, on the local network, that hands its connections to the server on loopback. */
export class Lan {
  #door?: Door;
  /** The address that the GM opened, and has not closed. */
  #wanted?: string;
  /** Why the port could not be opened there, the last time. */
  #failure?: string;

  /** `find` gives this machine's address on the local network. `listening` says that `http` is on it already. */
  constructor(
    private readonly http: HttpServer,
    private readonly find: () => string | undefined,
    private readonly listening: boolean,
    private readonly settings: Settings,
  ) {
    if (!listening) this.#wanted = settings.get('lan-host');
  }

  /** Where phones can connect. A laptop that has moved to another network has to be opened again. */
  get host(): string | undefined {
    if (this.listening) return this.find();
    return this.#door?.listener.listening && this.#door.host === this.find() ? this.#door.host : undefined;
  }

  /** Absent unless "Let phones join" is on. */
  get phones(): Phones | undefined {
    if (!this.#wanted) return undefined;
    if (this.host) return {};
    const found = this.find();
    if (!found) return { trouble: NO_NETWORK };
    if (found === this.#wanted) return { trouble: this.#failure };
    return {
      trouble: `This computer's address was ${this.#wanted}, and is now ${found}. Under Invite, press "Let phones join" and hand out the links again.`,
    };
  }

  async turnOn(): Promise<void> {
    const host = this.find();
    if (!host) throw new InputError(NO_NETWORK);
    if (this.listening) return;
    await this.#open(host);
    this.#wanted = host;
    this.settings.set('lan-host', host);
  }

  turnOff(): void {
    this.close();
    this.#wanted = undefined;
    this.settings.set('lan-host', undefined);
  }

  /** Only on the address that the GM opened: on another, the links are dead and the network may be a café's. */
  async resume(): Promise<void> {
    // A failure is told through `phones`.
    if (this.#wanted && this.#wanted === this.find()) await this.#open(this.#wanted).catch(() => {});
  }

  close(): void {
    this.#door?.listener.close();
    for (const connection of this.#door?.connections ?? []) connection.destroy();
    this.#door = undefined;
  }

  async #open(host: string): Promise<void> {
    const { port } = this.http.address() as AddressInfo;
    if (this.#door?.host !== host) {
      this.close();
      const connections = new Set<Socket>();
      // These are the options that an HTTP server gives its own connections.
      const listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
        connections.add(socket.once('close', () => connections.delete(socket)));
        this.http.emit('connection', socket);
      });
      this.#door = { host, listener, connections, ready: once(listener.listen(port, host), 'listening') };
    }
    await this.#door.ready.catch(({ code }: NodeJS.ErrnoException) => {
      this.close();
      this.#failure = `Port ${port} cannot be opened on ${host} (${code}). Stop whatever holds it, or start Paydata with another --port.`;
      throw new InputError(this.#failure);
    });
  }
}

const WATCH_MS = 5000;

/** After a power cut, the Wi-Fi may be back later than Paydata is. Returns a function that stops the watch. */
export function watchLan(lan: Lan, onChange: () => void): () => void {
  let last = lan.phones?.trouble;
  const timer = setInterval(async () => {
    await lan.resume();
    const trouble = lan.phones?.trouble;
    if (trouble !== last) onChange();
    last = trouble;
  }, WATCH_MS);
  return () => clearInterval(timer);
}
