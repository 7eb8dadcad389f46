import type { Bytes } from '../../remote/pipe.js';
import { type CloseCause, EMPTY_FRAME, envelopeFrame, readEnvelope } from '../../remote/relay-frames.js';
import { type Meter, meter, type RelayLimits } from './limits.js';
import type { Peer } from './peers.js';

interface Guest {
  readonly peer: Peer;
  /** What the host sends is charged to the guest, who asked for it. */
  readonly spend: Meter;
}

/** One host and its guests, who never hear each other. It outlasts the host's connection, to keep a table's place. */
export class Room {
  readonly #guests = new Map<number, Guest>();
  #host?: Peer;
  #arrivals = 0;
  #lastGuestAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly limits: RelayLimits) {}

  get isHosted(): boolean {
    return this.#host !== undefined;
  }

  get isInPlay(): boolean {
    return this.#guests.size > 0 || performance.now() - this.#lastGuestAt < this.limits.inPlayMs;
  }

  /** For a connection that has proved that it owns the room. */
  admitHost(host: Peer): void {
    this.closeHost('replaced');
    this.#host = host;
    host.meterAsHost();
    host.onFrame = (frame) => this.#hearHost(host, frame);
    host.onEnd = () => {
      this.#host = undefined;
      for (const { peer } of this.#guests.values()) peer.close('noHost');
    };
    host.send(EMPTY_FRAME);
  }

  closeHost(cause: CloseCause): void {
    this.#host?.close(cause);
  }

  admitGuest(peer: Peer): void {
    const host = this.#host;
    if (!host || host.backlog > this.limits.backlog) peer.close('noHost');
    else if (this.#guests.size >= this.limits.guests) peer.close('roomFull');
    else this.#connect(peer, host);
  }

  #connect(peer: Peer, host: Peer): void {
    const number = this.#arrivals++;
    this.#guests.set(number, { peer, spend: meter(this.limits.toGuest, this.limits) });
    // Each guest has a share of the host's backlog, so that the one who fills it is the one to go.
    let unwritten = 0;
    peer.onFrame = (frame) => {
      const { length } = frame;
      unwritten += length;
      if (unwritten > this.limits.backlog / 8) return peer.close('tooFast');
      host.send(envelopeFrame('data', number, frame), () => {
        unwritten -= length;
      });
    };
    peer.onEnd = () => {
      this.#guests.delete(number);
      this.#lastGuestAt = performance.now();
      host.send(envelopeFrame('close', number));
    };
    peer.send(EMPTY_FRAME);
    host.send(envelopeFrame('open', number));
  }

  #hearHost(host: Peer, frame: Bytes): void {
    const envelope = readEnvelope(frame);
    if (frame.length === 0) host.send(EMPTY_FRAME);
    else if (envelope?.kind === 'data') this.#forward(envelope.guest, envelope.payload);
    else if (envelope?.kind === 'close') this.#guests.get(envelope.guest)?.peer.close('ended');
    else host.close('malformed');
  }

  #forward(number: number, payload: Bytes): void {
    const guest = this.#guests.get(number);
    if (!guest) return;
    if (!guest.spend(payload.length)) guest.peer.close('tooFast');
    else if (guest.peer.backlog > this.limits.backlog) guest.peer.close('tooSlow');
    // A copy, since a view would keep the whole of what was read from the host in memory.
    else guest.peer.send(new Uint8Array(payload));
  }
}
