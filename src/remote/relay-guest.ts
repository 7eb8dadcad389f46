import { roomOf } from './host-key.js';
import type { Bytes, Pipe } from './pipe.js';
import { RelaySocket } from './relay-socket.js';

/**
 * A pipe to whoever holds this key's room at the relay, which has yet to be sealed. It rejects with a `RelayError`.
 * The signal ends only the dialling. Once the pipe has closed, its `error` says why.
 */
export async function dialRelay(
  url: string,
  keyText: string,
  signal: AbortSignal,
): Promise<Pipe<Bytes> & Pick<RelaySocket, 'error'>> {
  const room = await roomOf(keyText);
  return RelaySocket.enter(url, async () => ({ role: 'guest', room }), signal);
}
