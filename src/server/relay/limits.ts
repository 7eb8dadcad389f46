import { allowance } from '../../table/connection-limits.js';

export interface Rate {
  readonly bytes: number;
  readonly frames: number;
}

export interface RelayLimits {
  readonly rooms: number;
  /** In one room. */
  readonly guests: number;
  /** What may pass in a second: from one guest, to one guest, and from a host to all its guests together. */
  readonly fromGuest: Rate;
  readonly toGuest: Rate;
  readonly fromHost: Rate;
  /** How many seconds' worth of a rate may pass at once. */
  readonly burstSeconds: number;
  /** The bytes that may wait for one slow reader, and for all of them together. */
  readonly backlog: number;
  readonly totalBacklog: number;
  /** How long a connection may go without saying who it is, and how many may do so together. */
  readonly helloMs: number;
  readonly unnamed: number;
  /** A connection that is silent from one ping to the next is dropped. */
  readonly pingMs: number;
  /** How long after its last guest a room still counts as in play. */
  readonly inPlayMs: number;
}

/** From the bytes a second to one guest. The rates keep their proportions, so that no guest can use up the host's. */
export function ratesFor(bytes: number): Pick<RelayLimits, 'fromGuest' | 'toGuest' | 'fromHost'> {
  return {
    fromGuest: { bytes: bytes / 8, frames: 30 },
    toGuest: { bytes, frames: 200 },
    fromHost: { bytes: bytes * 8, frames: 2000 },
  };
}

export const RELAY_LIMITS: RelayLimits = {
  rooms: 100,
  guests: 50,
  ...ratesFor(500_000),
  burstSeconds: 16,
  backlog: 8_000_000,
  totalBacklog: 128_000_000,
  helloMs: 10_000,
  unnamed: 200,
  pingMs: 30_000,
  inPlayMs: 600_000,
};

/** Each call spends one frame of that many bytes, and says whether the rate allowed it. */
export type Meter = (bytes: number) => boolean;

export function meter(rate: Rate, { burstSeconds }: RelayLimits): Meter {
  const bucket = (perSecond: number): ((amount?: number) => boolean) =>
    allowance({ perSecond, burst: perSecond * burstSeconds });
  const [spendFrame, spendBytes] = [bucket(rate.frames), bucket(rate.bytes)];
  return (bytes) => spendFrame() && spendBytes(bytes);
}
