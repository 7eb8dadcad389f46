import { z } from 'zod';
import { expecting, wholeNumber } from '../model/fields.js';
import { checked } from '../model/problems.js';
import { RELAY_LIMITS, ratesFor } from '../server/relay/limits.js';
import { startRelay } from '../server/relay/relay.js';
import { print } from './output.js';
import { closeOnSignal } from './stopping.js';

export interface RelayFlags {
  readonly port: string;
  readonly host: string;
  readonly rooms?: string;
  readonly guests?: string;
  readonly rate?: string;
  readonly buffer?: string;
}

const KB = 1000;
const MB = 1_000_000;

const hostSchema = z.union([z.ipv4(), z.ipv6(), z.literal('localhost')], expecting('an IP address, such as 0.0.0.0'));

export async function relayCommand(flags: RelayFlags): Promise<void> {
  const { rooms, guests, toGuest, totalBacklog } = RELAY_LIMITS;
  const relay = await startRelay({
    port: checked(wholeNumber(0, 65_535), flags.port, '--port'),
    host: checked(hostSchema, flags.host, '--host'),
    limits: {
      rooms: checked(wholeNumber(1, 100_000), flags.rooms ?? rooms, '--rooms'),
      guests: checked(wholeNumber(1, 1000), flags.guests ?? guests, '--guests'),
      ...ratesFor(checked(wholeNumber(100, 100_000), flags.rate ?? toGuest.bytes / KB, '--rate') * KB),
      totalBacklog: checked(wholeNumber(8, 100_000), flags.buffer ?? totalBacklog / MB, '--buffer') * MB,
    },
  });
  closeOnSignal(relay);

  print(`The relay is listening at\n\n  ${relay.url}\n`);
  print("Put a TLS proxy in front of it, and give Paydata the proxy's address, such as wss://relay.example.org.");
  print('To try it on this computer, give the address above.\nIt stores nothing. Press Ctrl+C to stop.');
}
