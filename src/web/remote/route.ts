import { attempt, isEqual } from 'es-toolkit';
import { urlSafe, utf8 } from '../../remote/bytes.js';
import { DEFAULT_SERVERS, faultOf, SERVER_KINDS, type Servers } from './servers.js';

/** The part of a link that says who the host is, and how to reach them. */
export interface Route {
  /** Names the host's public key. */
  readonly key: string;
  readonly servers: Servers;
}

/** In characters. A longer route makes a code too fine for a phone to scan from a screen. */
export const LONGEST_ROUTE = 600;

export const KEY_LENGTH = 25;

const ROUTE = new RegExp(String.raw`^(?<key>[\w-]{${KEY_LENGTH}})(?:\.(?<servers>[\w-]+))?$`);

/** The key, and then a line for each kind of server, which is `*` where they are the defaults. */
export function routeText({ key, servers }: Route): string {
  if (isEqual(servers, DEFAULT_SERVERS)) return key;
  const lines = SERVER_KINDS.map((kind) =>
    isEqual(servers[kind], DEFAULT_SERVERS[kind]) ? '*' : servers[kind].join('\t'),
  );
  return `${key}.${urlSafe(utf8(lines.join('\n')))}`;
}

/** Anybody can write a link, so it is held to the same rules as the GM's settings. */
export function readRoute(text: string): Route | undefined {
  const { key, servers: packed } = ROUTE.exec(text)?.groups ?? {};
  if (!key || text.length > LONGEST_ROUTE) return undefined;
  const servers = packed ? unpack(packed) : DEFAULT_SERVERS;
  return servers && !faultOf(servers) ? { key, servers } : undefined;
}

function unpack(packed: string): Servers | undefined {
  const [, lines] = attempt(() => atob(packed.replaceAll('-', '+').replaceAll('_', '/')).split('\n'));
  if (lines?.length !== SERVER_KINDS.length) return undefined;
  const servers = { ...DEFAULT_SERVERS };
  for (const [place, kind] of SERVER_KINDS.entries()) {
    const line = lines[place];
    if (line !== '*') servers[kind] = line ? line.split('\t') : [];
  }
  return servers;
}
