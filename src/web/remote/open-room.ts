import { roomOf } from '../../remote/host-key.js';
import type { DirectRoom, HostEvents } from './direct/direct-room.js';
import type { Route } from './route.js';

/** Trystero is fetched only now. Resolves to nothing if that fails, or if this browser has WebRTC switched off. */
export async function openRoom({ key, servers }: Route, host?: HostEvents): Promise<DirectRoom | undefined> {
  if (!globalThis.RTCPeerConnection) return undefined;
  const name = await roomOf(key);
  const loaded = await import('./direct/direct-room.js').catch(() => undefined);
  return loaded && new loaded.DirectRoom(name, servers, host);
}
