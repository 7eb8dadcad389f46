import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { io, type Socket } from 'socket.io-client';

export interface Served {
  /** The first link that it printed. */
  readonly link: string;
  connect(): Socket;
  usage(): Promise<NodeJS.ResourceUsage>;
}

type Program = readonly [URL, ...string[]];

export const PAYDATA: Program = [
  new URL('../../dist/cli/main.js', import.meta.url),
  '--no-open',
  '--port',
  '0',
  '--data',
];
export const ECHO: Program = [new URL('echo-server.js', import.meta.url)];

export async function withFolder<Value>(use: (folder: string) => Value | Promise<Value>): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), 'paydata-bench-'));
  try {
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Runs a server on loopback, in a process of its own and with an empty data folder as its last argument. */
export function withServer<Value>([file, ...args]: Program, use: (server: Served) => Promise<Value>): Promise<Value> {
  return withFolder(async (folder) => {
    const execArgv = ['--import', new URL('usage.js', import.meta.url).href];
    const child = fork(file, [...args, folder], { execArgv, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
    const ended = once(child, 'exit');
    const sockets: Socket[] = [];
    try {
      const link = await firstLink(child.stdout as Readable);
      return await use({
        link,
        connect() {
          const socket = io(new URL(link).origin, { transports: ['websocket'], forceNew: true, ackTimeout: 60_000 });
          sockets.push(socket);
          return socket;
        },
        async usage() {
          child.send('usage');
          return (await once(child, 'message'))[0];
        },
      });
    } finally {
      for (const socket of sockets) socket.close();
      if (child.connected) child.disconnect();
      await ended;
    }
  });
}

async function firstLink(input: Readable): Promise<string> {
  for await (const line of createInterface({ input })) if (line.includes('http:')) return line.trim();
  throw new Error('The server ended before it printed a link.');
}

/** Opens a table from a scenario's text, and gives the GM's ticket to it. */
export async function openTable({ link }: Served, text: string): Promise<{ secret: string; table: string }> {
  const secret = link.split('/').at(-1) as string;
  const response = await fetch(new URL('/api/tables', link), {
    method: 'POST',
    headers: { authorization: `Bearer ${secret}`, 'content-type': 'application/json' },
    body: JSON.stringify({ fileName: 'bench.yaml', text, acceptWarnings: true }),
  });
  const { id, error } = await response.json();
  if (error) throw new Error(error);
  return { secret, table: id };
}
