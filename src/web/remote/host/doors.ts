import { compact, isEqual, noop, omit } from 'es-toolkit';
import { Handshakes } from '../../../remote/handshakes.js';
import type { HostKey } from '../../../remote/host-key.js';
import type { Bytes, Pipe } from '../../../remote/pipe.js';
import { listenOnRelay, type RelayStatus } from '../../../remote/relay-host.js';
import type { Contact, Contacts } from '../../../table/protocol.js';
import type { TabHost } from '../../tab/service.js';
import type { DirectRoom } from '../direct/direct-room.js';
import { openRoom } from '../open-room.js';
import { type Route, routeText } from '../route.js';
import { stayAwake } from './stay-awake.js';

const CONTACTS: Readonly<Record<RelayStatus['state'], Contact>> = {
  connecting: 'trying',
  listening: 'reached',
  failed: 'failed',
};

const NO_WEBRTC = 'This browser cannot make direct connections. Reload it, or use a Paydata relay.';
const NO_SIGNALLING =
  'No signalling relay can be reached, so no new direct connection can be made. Check your network. With none, play on One laptop.';

/** The two ways by which guests come in: directly, and through a relay. */
export class Doors {
  readonly #handshakes: Handshakes;
  #route?: Route;
  #room?: DirectRoom;
  #signalling: Contacts = {};
  #directTrouble?: string;
  #relay?: RelayStatus;
  #stopRelay = noop;
  #letSleep = noop;

  constructor(
    private readonly host: TabHost,
    private readonly hostKey: HostKey,
  ) {
    this.#handshakes = new Handshakes(hostKey);
  }

  /** With no route, both close. One whose servers have not changed stays open, and so keeps its guests. */
  async set(route: Route | undefined): Promise<void> {
    const [before, after] = [this.#route?.servers, route?.servers];
    this.#route = route;
    this.#letSleep();
    this.#letSleep = route ? stayAwake() : noop;
    if (before?.relay[0] !== after?.relay[0]) this.#setRelay(after?.relay[0]);
    if (!isEqual(before && omit(before, ['relay']), after && omit(after, ['relay']))) await this.#setDirect(route);
    this.#report();
  }

  #setRelay(url: string | undefined): void {
    this.#stopRelay();
    this.#relay = undefined;
    const onStatus = (status: RelayStatus): void => {
      this.#relay = status;
      this.#report();
    };
    this.#stopRelay = url ? listenOnRelay(url, this.hostKey, { onPipe: (pipe) => this.#admit(pipe), onStatus }) : noop;
  }

  async #setDirect(route: Route | undefined): Promise<void> {
    await this.#room?.close();
    this.#room = this.#directTrouble = undefined;
    this.#signalling = Object.fromEntries(route?.servers.signalling.map((url) => [url, 'trying']) ?? []);
    if (!route?.servers.signalling.length) return;
    this.#room = await openRoom(route, {
      onPipe: (pipe) => this.#admit(pipe),
      onContacts: (contacts) => {
        this.#signalling = contacts;
        this.#directTrouble = Object.values(contacts).every((one) => one === 'failed') ? NO_SIGNALLING : undefined;
        this.#report();
      },
    });
    if (this.#room) return;
    this.#signalling = {};
    this.#directTrouble = NO_WEBRTC;
  }

  async #admit(carrier: Pipe<Bytes>): Promise<void> {
    const pipe = await this.#handshakes.seal(carrier);
    if (pipe) this.host.accept(pipe);
  }

  #report(): void {
    const [route, relay] = [this.#route, this.#relay];
    const url = route?.servers.relay[0];
    this.host.setReach(
      route
        ? {
            route: routeText(route),
            contacts: { ...this.#signalling, ...(url && relay && { [url]: CONTACTS[relay.state] }) },
            remoteTroubles: compact([this.#directTrouble, relay?.state === 'failed' && relay.why]),
          }
        : {},
    );
  }
}
