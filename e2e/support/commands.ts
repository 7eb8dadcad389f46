import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { tempFolder } from '../../src/server/testing/servers.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const MAIN = join(ROOT, 'dist/cli/main.js');

/** Starts Node in the package's folder. `ended` gives its exit status and all that it printed. */
export function node(args, env = {}) {
  const child = spawn(process.execPath, args, { cwd: ROOT, env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  return { child, output, ended };
}

export function paydata(args, env = {}) {
  return node([MAIN, ...args], env).ended;
}

/** Starts the table with no command named, and waits for the GM's link. */
export async function serving(data, port = '0', env = {}) {
  const { child, output, ended } = node([MAIN, '--no-open', '--port', port, '--data', data], env);
  const gmLink = await new Promise((resolve, reject) => {
    child.stdout.on('data', () => {
      const [, link] = output.stdout.match(/(http:\S+)\n/) ?? [];
      if (link) resolve(link);
    });
    ended.then(({ stderr }) => reject(new Error(stderr)));
  });
  const stop = (signal) => {
    child.kill(signal);
    return ended;
  };
  return { gmLink, child, stop };
}

/** Starts a relay on a free port, and waits for its address. */
export async function relaying(flags = []) {
  const { child, output, ended } = node([MAIN, 'relay', '--port', '0', ...flags]);
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', () => output.stdout.includes('Ctrl+C') && resolve(output.stdout.match(/ws:\S+/)[0]));
    ended.then(({ stderr }) => reject(new Error(stderr)));
  });
  return { url, child, output, ended };
}

export function fileWith(content) {
  const file = join(tempFolder(), 'job.yaml');
  writeFileSync(file, content);
  return file;
}
