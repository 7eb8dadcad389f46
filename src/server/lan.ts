import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { type AddressInfo, createServer, type Server } from 'node:net';
import { InputError } from '../dice/input-error.js';

/** A second listener, on the local network, that hands its connections to the server on loopback. */
export class Lan {
  #door?: { readonly host: string; readonly listener: Server; readonly ready: Promise<unknown> };

  /** `find` gives this machine's address on the local network. `listening` says that `http` is on it already. */
  constructor(
    private readonly http: HttpServer,
    private readonly find: () => string | undefined,
    private readonly listening: boolean,
  ) {}

  /** Where phones can connect. A laptop that has moved to another network has to be opened again. */
  get host(): string | undefined {
    if (this.listening) return this.find();
    return this.#door?.listener.listening && this.#door.host === this.find() ? this.#door.host : undefined;
  }

  async open(): Promise<void> {
    const host = this.find();
    if (!host) throw new InputError("This computer is on no network. Join the players' Wi-Fi and try again.");
    if (this.listening) return;
    const { port } = this.http.address() as AddressInfo;
    if (this.#door?.host !== host) {
      this.close();
      // These are the options that an HTTP server gives its own connections.
      const listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) =>
        this.http.emit('connection', socket),
      );
      this.#door = { host, listener, ready: once(listener.listen(port, host), 'listening') };
    }
    await this.#door.ready.catch(({ code }: NodeJS.ErrnoException) => {
      this.close();
      throw new InputError(`Port ${port} cannot be opened on ${host} (${code}). Start Paydata with another --port.`);
    });
  }

  close(): void {
    this.#door?.listener.close();
    this.#door = undefined;
  }
}
