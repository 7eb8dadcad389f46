import type { Room } from '@trystero-p2p/core';
import type { Bytes, Pipe } from '../../../remote/pipe.js';
import { LONGEST_FRAME } from '../../../remote/sealed-pipe.js';
import type { Contacts } from '../../../table/protocol.js';
import { iceServersOf, type Servers } from '../servers.js';
import { HEADER_LENGTH, PeerPipes } from './peer-pipes.js';
import { Signalling } from './signalling.js';

/** Anybody with a link can ask for connections, and a browser allows a page only a few hundred. */
const MOST_CONNECTIONS = 64;
const REJOIN_MS = 1000;

/** Whoever takes pipes is the host. */
export interface HostEvents {
  onPipe(pipe: Pipe<Bytes>): void;
  onContacts(contacts: Contacts): void;
}

/** A Trystero room, as pipes. Its peers choose their own ids, so nothing here says who any of them is. */
export class DirectRoom {
  readonly #signalling: Signalling;
  readonly #peers = new Map<string, PeerPipes>();
  readonly #watchers = new Set<(peer: PeerPipes) => void>();
  /** Trystero keeps a connection for two minutes after leaving its room, and does not show those still being made. */
  #connections: RTCPeerConnection[] = [];
  #room: Room;
  #rejoining?: ReturnType<typeof setTimeout>;
  #isClosed = false;

  constructor(
    private readonly name: string,
    private readonly servers: Servers,
    private readonly host?: HostEvents,
  ) {
    this.#signalling = new Signalling(host ? 'host' : 'guest', servers.signalling, {
      hasRoom: () => this.#liveConnections().length < MOST_CONNECTIONS,
      contactsChanged: () => host?.onContacts(this.#signalling.contacts),
      left: () => this.#rejoinSoon(),
    });
    this.#room = this.#join();
  }

  get isSignalling(): boolean {
    return Object.values(this.#signalling.contacts).includes('reached');
  }

  /** Whether a peer has answered over the signalling relays, and no path to it has been found so far. */
  get isSeekingPath(): boolean {
    const made = Object.values(this.#room.getPeers());
    return this.#liveConnections().some((connection) => connection.remoteDescription && !made.includes(connection));
  }

  /** Calls back with each peer that is here, and with each that comes before `signal` aborts. */
  watch(onPeer: (peer: PeerPipes) => void, signal: AbortSignal): void {
    if (signal.aborted) return;
    this.#watchers.add(onPeer);
    signal.addEventListener('abort', () => this.#watchers.delete(onPeer));
    for (const peer of this.#peers.values()) onPeer(peer);
  }

  announce(): void {
    this.#signalling.announce();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#rejoining);
    this.#signalling.close();
    this.#dropPeers();
    await this.#room.leave();
    for (const connection of this.#connections) connection.close();
  }

  #join(): Room {
    const track = (connection: RTCPeerConnection): number => this.#connections.push(connection);
    const room = this.#signalling.joinRoom(
      {
        appId: 'paydata',
        maxReceiveBytes: HEADER_LENGTH + LONGEST_FRAME,
        // Given in any other way, these would be added to Trystero's public STUN servers.
        rtcConfig: { iceServers: iceServersOf(this.servers) },
        rtcPolyfill: class extends RTCPeerConnection {
          constructor(configuration?: RTCConfiguration) {
            super(configuration);
            track(this);
          }
        },
      },
      this.name,
    );
    const frames = room.makeAction<Bytes>('frame', {
      onMessage: (frame, { peerId }) => this.#peers.get(peerId)?.read(frame),
    });
    room.onPeerJoin = (id) => {
      if (this.#isClosed) return;
      const hangUp = (): void => room.getPeers()[id]?.close();
      const peer = new PeerPipes((frame) => frames.send(frame, { target: id }), hangUp, this.host?.onPipe);
      this.#peers.get(id)?.close();
      this.#peers.set(id, peer);
      for (const watcher of this.#watchers) watcher(peer);
    };
    room.onPeerLeave = (id) => {
      this.#peers.get(id)?.close();
      this.#peers.delete(id);
    };
    return room;
  }

  /** Trystero leaves at `beforeunload`, even if the person then chooses to stay on the page. */
  #rejoinSoon(): void {
    if (this.#isClosed) return;
    this.#dropPeers();
    clearTimeout(this.#rejoining);
    this.#rejoining = setTimeout(() => {
      this.#room = this.#join();
    }, REJOIN_MS);
    for (const connection of this.#connections) connection.close();
  }

  #dropPeers(): void {
    for (const peer of this.#peers.values()) peer.close();
    this.#peers.clear();
  }

  #liveConnections(): RTCPeerConnection[] {
    this.#connections = this.#connections.filter(({ signalingState }) => signalingState !== 'closed');
    return this.#connections;
  }
}
