import { randomBytes } from 'node:crypto';
import { roomOf, signerOf } from '../../remote/host-key.js';
import type { Bytes } from '../../remote/pipe.js';
import { RELAY_VERSION, readHello } from '../../remote/relay-frames.js';
import type { RelayLimits } from './limits.js';
import type { Peer } from './peers.js';
import { Room } from './room.js';

/** Finds out who each connection is, and takes it to its room. */
export class Rooms {
  readonly #rooms = new Map<string, Room>();

  constructor(private readonly limits: RelayLimits) {}

  /** `onAnswered` is called once the connection has been let in or refused. */
  greet(peer: Peer, onAnswered: () => void): void {
    const challenge = new Uint8Array(randomBytes(32));
    peer.onFrame = async (frame) => {
      peer.onFrame = () => peer.close('malformed');
      const hello = readHello(frame);
      if (typeof hello === 'string') peer.close(hello);
      else if (hello.role === 'host') await this.#admitHost(peer, hello.proof, challenge);
      else this.#admitGuest(peer, hello.room);
      onAnswered();
    };
    peer.send(Uint8Array.of(RELAY_VERSION, ...challenge));
  }

  /** Forgets the rooms that nobody is coming back to. */
  sweep(): void {
    for (const [name, room] of this.#rooms) if (!room.isHosted && !room.isInPlay) this.#rooms.delete(name);
  }

  #admitGuest(peer: Peer, name: string): void {
    const room = this.#rooms.get(name);
    if (room) room.admitGuest(peer);
    else peer.close('noHost');
  }

  async #admitHost(peer: Peer, proof: Bytes, challenge: Bytes): Promise<void> {
    const owner = await signerOf(proof, 'relay', challenge);
    if (!owner) return peer.close('notOwner');
    const name = await roomOf(owner);
    if (!peer.isOpen) return;
    const room = this.#rooms.get(name) ?? this.#open(name);
    if (room) room.admitHost(peer);
    else peer.close('relayFull');
  }

  #open(name: string): Room | undefined {
    if (this.#isFull) this.sweep();
    if (this.#isFull) this.#closeOldestIdle();
    if (this.#isFull) return undefined;
    const room = new Room(this.limits);
    this.#rooms.set(name, room);
    return room;
  }

  get #isFull(): boolean {
    return this.#rooms.size >= this.limits.rooms;
  }

  /** Refusing the newest instead would let idle rooms lock every GM out. */
  #closeOldestIdle(): void {
    for (const [name, room] of this.#rooms) {
      if (room.isInPlay) continue;
      room.closeHost('relayFull');
      this.#rooms.delete(name);
      return;
    }
  }
}
