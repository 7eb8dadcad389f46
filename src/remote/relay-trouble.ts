import { CLOSE_CODES, type CloseCause } from './relay-frames.js';

const WORDS = {
  badAddress: "That is not a relay's address. It should start with wss://, as in wss://relay.example.org.",
  insecure: 'A page on https: cannot use a relay on ws:. Put the relay behind TLS, and give its wss:// address.',
  unreachable: "The relay cannot be reached. Check this device's connection, and that the relay is running.",
  notRelay: 'Something answers at that address, but it is not a Paydata relay. Check the address.',
  lost: "The connection to the relay was lost. Check this device's connection.",
  ended: "The GM's page ended the connection.",
  stopping: 'The relay is stopping. If it does not come back, ask whoever runs it.',
  tooLong: 'The relay refused a message as too long. Update both the relay and Paydata.',
  malformed: 'The relay did not understand this page. Update both the relay and Paydata.',
  otherVersion: 'The relay is from another version of Paydata. Reload this page, or ask whoever runs it to update it.',
  notOwner: "The relay did not accept this browser's key. Reload this page, or try another relay.",
  replaced: 'Another tab has taken over as the host at the relay. Close one of the two.',
  noHost: 'The GM is not at the relay now. Ask them to open Paydata, with remote play on.',
  relayFull: 'The relay has no room for another GM. Try later, or use another relay.',
  roomFull: 'The relay takes no more players for this GM. Close pages that nobody is using.',
  tooFast: "This page went over the relay's limit on traffic. Wait a moment, or ask whoever runs it to raise it.",
  tooSlow: 'This connection could not keep up with the relay. Try a better network.',
} satisfies Record<CloseCause, string> & Record<string, string>;

export type RelayTrouble = keyof typeof WORDS;

/** Its message says what went wrong and what to try. */
export class RelayError extends Error {
  constructor(readonly trouble: RelayTrouble) {
    super(WORDS[trouble]);
  }
}

export function causeOf(closeCode: number): CloseCause | undefined {
  return (Object.keys(CLOSE_CODES) as CloseCause[]).find((cause) => CLOSE_CODES[cause] === closeCode);
}
