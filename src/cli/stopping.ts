import { once } from 'es-toolkit';

/** Closing the terminal sends SIGHUP, and Ctrl+Break on Windows sends SIGBREAK. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'];

export function closeOnSignal(server: { close(): Promise<unknown> }): void {
  // The listeners stay, since a closing terminal and npm each send a signal twice, and the second would cut the closing short.
  const stop = once(() => void server.close());
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
}
