import type { RemoteFailure } from '../../../remote/failures.js';
import { RelayError } from '../../../remote/relay-trouble.js';

/** What a search for the host has found, short of a connection. */
export interface Findings {
  /** The last handshake that failed for a reason other than silence. */
  refusal?: RemoteFailure;
  /** How far a direct connection got, if one was tried. */
  direct?: 'unavailable' | 'no-signalling' | 'nobody' | 'no-path';
  relay?: Error;
}

const OFFLINE = 'This device has no network. Check its Wi-Fi or mobile data.';

const ABSENT =
  'The GM’s tab is not there: it is closed or asleep, or remote play is stopped. Ask the GM to open Paydata and look under Invite.';

const DIRECT = {
  unavailable: 'This browser cannot make direct connections. Reload this page, or try another browser.',
  'no-signalling':
    'No signalling relay can be reached, so this page cannot look for the GM. This network may block them: try another, such as mobile data.',
  'no-path': 'The GM’s tab was found, but there is no direct path to it. Try another network, such as mobile data.',
  nobody: ABSENT,
};

const ASK_FOR_RELAY = 'Or ask the GM to name a Paydata relay or a TURN server, and to send a new link.';

/** Why there is no connection, and what to try. */
export function diagnose({ refusal, direct, relay }: Findings, isOnline: boolean): string {
  if (refusal) return refusal.message;
  if (!isOnline) return OFFLINE;
  const isRelayEmpty = relay instanceof RelayError && relay.trouble === 'noHost';
  if (isRelayEmpty && direct !== 'no-path') return ABSENT;
  if (!direct) return relay?.message ?? ABSENT;
  if (relay) return `${DIRECT[direct]} ${relay.message}`;
  return direct === 'no-path' ? `${DIRECT[direct]} ${ASK_FOR_RELAY}` : DIRECT[direct];
}
