import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../e2e/support/commands.js';
import { button, PHONE, roomAt } from '../e2e/support/game-night.js';
import { tempFolder } from '../src/server/testing/servers.js';
import { playDeadAir } from './dead-air.js';

const SOURCES = {
  'a tarball': (folder) =>
    join(folder, run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder).trim().split('\n').at(-1)),
  'the latest commit, by its git URL': () =>
    `git+${pathToFileURL(ROOT)}#${run(ROOT, 'git', 'rev-parse', 'HEAD').trim()}`,
};

const TYPED = `
import { loadScenario, odds, Play, type View } from 'paydata';
const view: View = new Play(loadScenario('').scenario).view('crew');
export const chance: number | undefined = odds('savage.breach', { title: view.title })[0]?.probability;
// @ts-expect-error There is no such seat.
new Play(loadScenario('').scenario).view('nobody');
`;

function run(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
}

test.each(Object.keys(SOURCES))(
  `from %s, an empty folder gets a Paydata that works on Node ${process.version}`,
  async (source) => {
    const folder = tempFolder();
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    run(folder, 'npm', 'install', SOURCES[source](folder));
    const bin = join(folder, 'node_modules/.bin/paydata');

    expect(JSON.parse(run(folder, bin, 'play', 'dead-air', '--auto', '--json')).log).not.toEqual([]);
    expect(run(folder, bin, 'generate', 'gurps', '--crew', '2')).toContain('\ncrew:');
    expect(run(folder, bin, 'convert', 'dead-air', '--to', 'starwars')).toContain('\nruleset: starwars');
    expect(
      JSON.parse(run(folder, bin, 'simulate', 'first-run', '--runs', '4000', '--workers', '2', '--json')).runs,
    ).toBe(4000);

    const [, bot] = readFileSync(join(ROOT, 'docs/library.md'), 'utf8').match(/## A chat bot.*?```js\n(.*?)```/s);
    expect(run(folder, 'node', '--input-type=module', '--eval', bot)).toMatch(/Run (won|lost)/);
    writeFileSync(join(folder, 'typed.ts'), TYPED);
    expect(
      run(folder, join(ROOT, 'node_modules/.bin/tsc'), '--noEmit', '--strict', '--module', 'nodenext', 'typed.ts'),
    ).toBe('');

    const server = spawn(bin, ['--no-open', '--port', '0', '--data', join(folder, 'data')]);
    onTestFinished(() => void server.kill());
    const [printed] = await once(server.stdout, 'data');
    const [gmLink] = String(printed).match(/http:\S+/);
    expect((await fetch(new URL('/health', gmLink))).status).toBe(200);
    const { gm, open } = await roomAt(gmLink);
    await button(gm, 'Play Dead Air').click();
    await button(gm, 'Invite').click();
    await playDeadAir(gm, (link) => open(link, PHONE));
  },
);
