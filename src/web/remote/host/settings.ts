import { KEY_LENGTH, LONGEST_ROUTE, routeText } from '../route.js';
import { DEFAULT_SERVERS, faultOf, type Servers } from '../servers.js';

export interface RemoteSettings extends Servers {
  /** The other servers are kept, but not used. */
  readonly onlyRelay: boolean;
}

export const DEFAULT_SETTINGS: RemoteSettings = { ...DEFAULT_SERVERS, onlyRelay: false };

/** Those that are contacted, and named in links. */
export function serversOf({ onlyRelay, signalling, stun, turn, relay }: RemoteSettings): Servers {
  const isDirect = !onlyRelay && signalling.length > 0;
  return isDirect ? { signalling, stun, turn, relay } : { signalling: [], stun: [], turn: [], relay };
}

export function faultOfSettings(settings: RemoteSettings): string | undefined {
  if (settings.onlyRelay && settings.relay.length === 0) return 'To use only your relay, give its address.';
  const fault = faultOf(settings);
  if (fault || routeText({ key: '', servers: serversOf(settings) }).length <= LONGEST_ROUTE - KEY_LENGTH) return fault;
  return 'These servers would make the links too long to scan. Name fewer.';
}
