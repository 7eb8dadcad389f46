import { attempt } from 'es-toolkit';

/** Who helps a player's page to reach the GM's tab. With no signalling relay, no direct connection is tried. */
export interface Servers {
  /** Nostr relays, through which two browsers find each other. */
  readonly signalling: readonly string[];
  readonly stun: readonly string[];
  /** Each is an address, a user name and a password, with a space between them. */
  readonly turn: readonly string[];
  /** At most one `paydata relay`. */
  readonly relay: readonly string[];
}

export type ServerKind = keyof Servers;

/**
 * A link leaves these out, so a GM and a player on different releases meet only at the relays that both lists have.
 * Replace one at a time. They are from Trystero's own lists.
 */
export const DEFAULT_SERVERS: Servers = {
  signalling: [
    'wss://nos.lol',
    'wss://relay.routstr.com',
    'wss://nostr.robosats.org',
    'wss://cdn.satellite.earth',
    'wss://nostr.stakey.net',
  ],
  stun: ['stun:stun.l.google.com:19302', 'stun:stun.cloudflare.com:3478'],
  turn: [],
  relay: [],
};

interface Rule {
  readonly noun: string;
  readonly most: number;
  readonly example: string;
  accepts(entry: string): boolean;
}

const HOST = String.raw`([a-z\d][a-z\d.-]*|\[[a-f\d:]+\])(:\d{1,5})?`;
const SECURE_SOCKET = new RegExp(String.raw`^wss://${HOST}(/[\w./~-]*)?$`, 'i');
const LOOPBACK_SOCKET = /^ws:\/\/(localhost|127\.0\.0\.1)(:\d{1,5})?(\/[\w./~-]*)?$/;
const STUN = new RegExp(`^stuns?:${HOST}$`, 'i');
const TURN = new RegExp(String.raw`^turns?:${HOST}(\?transport=(udp|tcp))? [!-~]+ [!-~]+$`, 'i');

const isSocket = (entry: string): boolean => SECURE_SOCKET.test(entry) || LOOPBACK_SOCKET.test(entry);

const RULES: Readonly<Record<ServerKind, Rule>> = {
  signalling: { noun: 'signalling relay', most: 8, example: 'wss://nostr.example.org', accepts: isSocket },
  stun: { noun: 'STUN server', most: 4, example: 'stun:example.org:3478', accepts: (entry) => STUN.test(entry) },
  turn: {
    noun: 'TURN server',
    most: 3,
    example: 'turn:example.org:3478 USER PASSWORD',
    accepts: (entry) => TURN.test(entry),
  },
  relay: { noun: 'Paydata relay', most: 1, example: 'wss://relay.example.org', accepts: isSocket },
};

export const SERVER_KINDS = Object.keys(RULES) as ServerKind[];

export function exampleOf(kind: ServerKind): string {
  return RULES[kind].example;
}

/** The first thing that is wrong with them, in words for whoever typed them. */
export function faultOf(servers: Servers): string | undefined {
  for (const kind of SERVER_KINDS) {
    const { noun, most, example, accepts } = RULES[kind];
    if (servers[kind].length > most) return `Name at most ${most} ${noun}${most > 1 ? 's' : ''}.`;
    const bad = servers[kind].find((entry) => !accepts(entry) || !hostOf(entry));
    if (bad !== undefined) return `"${bad}" is not a ${noun}. Write one like ${example}`;
  }
  if (servers.signalling.length + servers.relay.length > 0) return undefined;
  return 'Name a signalling relay or a Paydata relay, or no player can find you.';
}

/** The name and port of a server of any kind. It is empty if a browser could not read them. */
export function hostOf(entry: string): string {
  const address = `ws://${/^\w+:(?:\/\/)?([^/? ]*)/.exec(entry)?.[1]}`;
  return attempt(() => new URL(address).host)[1] ?? '';
}

export function iceServersOf({ stun, turn }: Servers): RTCIceServer[] {
  return [...stun, ...turn].map((entry) => {
    const [urls = '', username, credential] = entry.split(' ');
    return username ? { urls, username, credential } : { urls };
  });
}
