import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished, test } from 'vitest';
import { ROOT } from '../e2e/support/commands.js';
import { button, PHONE, roomAt } from '../e2e/support/game-night.js';
import { openRemotePlay, startPaydataRelay } from '../e2e/support/remote-night.js';
import { playDeadAir } from './dead-air.js';

test("dist/site plays a heist from Python's file server, which knows nothing of it", async () => {
  const server = spawn('python3', ['-u', '-m', 'http.server', '--bind', '127.0.0.1', '0'], {
    cwd: join(ROOT, 'dist'),
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  onTestFinished(() => void server.kill());
  const [printed] = await once(server.stdout, 'data');
  const { gm, open } = await roomAt(`${String(printed).match(/http:[^)]+/)[0]}site/`);
  await gm.getByText('Ready to use offline').waitFor({ timeout: 60_000 });
  await button(gm, 'Play Dead Air').click();
  await button(gm, 'Invite').click();
  await openRemotePlay(gm, { relay: (await startPaydataRelay()).url });
  await playDeadAir(gm, (link) => open(link, PHONE));
});
