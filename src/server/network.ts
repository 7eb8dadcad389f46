import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { InputError } from '../dice/input-error.js';

/** This machine's address on the local network, preferring the range that home routers use. */
export function lanAddress(): string | undefined {
  const addresses = Object.values(networkInterfaces())
    .flat()
    .flatMap((entry) => (entry?.family === 'IPv4' && !entry.internal ? [entry.address] : []));
  return addresses.find((address) => address.startsWith('192.168.')) ?? addresses[0];
}

/** Asked before the data is opened, so that a taken port is named as the cause and touches nothing. */
export function requireFreePort(port: number, host: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const probe = createServer().listen(port, host, () => probe.close(() => resolve()));
    probe.on('error', (thrown) => reject(portError(port, thrown)));
  });
}

export function portError(port: number, { code, message }: NodeJS.ErrnoException): InputError {
  const cause =
    code === 'EADDRINUSE' ? 'is already in use, perhaps by another Paydata' : `cannot be opened (${message})`;
  return new InputError(`Port ${port} ${cause}. Pick another with --port.`);
}
