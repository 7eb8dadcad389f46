import { expect, test } from 'vitest';
import { endOf, exchange, hostAt } from '../src/server/testing/relays.js';
import { paydata, relaying } from './support/commands.js';

test.each(['SIGINT', 'SIGTERM'])('a relay forwards on loopback, logs nothing, and stops on %s', async (signal) => {
  const { url, child, output, ended } = await relaying();
  const { stdout } = output;
  expect(url).toMatch(/^ws:\/\/127\.0\.0\.1:\d+$/);
  expect((await fetch(`${url.replace('ws:', 'http:')}/health`)).status).toBe(200);
  const ends = await (await hostAt(url)).connect();
  expect(await exchange(ends)).toEqual([1, 2]);
  child.kill(signal);
  expect(await endOf(ends.guest)).toBe('stopping');
  expect(await ended).toEqual({ status: 0, stdout, stderr: '' });
});

test("a relay's flags set its address and its limits", async () => {
  const { url } = await relaying(['--host', '127.0.0.2', '--rooms', '1', '--guests', '1', '--rate', '100']);
  expect(url).toContain('127.0.0.2');
  const gm = await hostAt(url);
  const { guest } = await gm.connect();
  await expect(gm.dial()).rejects.toThrow('no more players');
  expect((await hostAt(url)).status).toContain('no room');
  for (let sent = 0; sent < 40; sent++) guest.send(new Uint8Array(16_000));
  expect(await endOf(guest)).toBe('tooFast');
});

test('a relay refuses a port that is in use', async () => {
  const { port } = new URL((await relaying()).url);
  const stderr = expect.stringContaining(`Port ${port} is already in use`);
  expect(await paydata(['relay', '--port', port])).toEqual({ status: 2, stdout: '', stderr });
});

test.each([
  ['--port', '70000'],
  ['--host', 'my relay'],
  ['--rooms', '0'],
  ['--guests', 'many'],
  ['--rate', '1'],
  ['--buffer', '1.5'],
])('a relay refuses %s %s', async (flag, value) => {
  expect(await paydata(['relay', flag, value])).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(flag),
  });
});
