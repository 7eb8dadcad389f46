import { readdirSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { build } from 'vite';
import { describe, expect, test } from 'vitest';
import { clientOf, tempFolder } from '../src/server/testing/servers.js';
import { BREACH_LOBBY, TWO_HACKERS } from '../src/table/testing/scenarios.js';
import { fileWith, paydata, ROOT, serving } from './support/commands.js';

// These run the built package, so `npm run build` comes first.

const FACTS = ['won', 'noticed', 'located', 'harmed', 'unresolved'];
const BREACH = ['savage.breach', 'die=12', 'modifier=1', 'rating=3'];

const eachFact = (value) => Object.fromEntries(FACTS.map((fact) => [fact, value]));

async function printed(args, env = {}) {
  const { status, stdout, stderr } = await paydata(args, env);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

async function json(...args) {
  return JSON.parse(await printed([...args, '--json']));
}

async function expectRefusal(args, cause) {
  const { status, stdout, stderr } = await paydata(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
}

describe('bad input exits 2 with its cause and no stack trace', () => {
  test.each([
    ['an impossible die face', ['roll', ...BREACH, '--faces', '12 3'], 'A d12 cannot stop at 12'],
    ['too few faces', ['roll', ...BREACH, '--faces', '7'], 'Too few faces'],
    ['an unknown flag', ['play', 'first-run', '--atuo'], "unknown option '--atuo'"],
    ['an unknown flag with no command', ['--frob'], "unknown option '--frob'"],
    ['a misspelled command', ['plya', 'first-run', '--auto'], 'Did you mean play?'],
    ['a misspelled scenario', ['simulate', 'frist-run'], 'did you mean "first-run"?'],
    ['a folder in place of a file', ['validate', 'scenarios'], 'is not a file'],
    ['a misspelled check', ['odds', 'savage.braech'], 'did you mean "savage.breach"?'],
    ['a parameter with no value', ['odds', 'savage.breach', 'die'], 'Write key=value'],
    ['a parameter given twice', ['odds', ...BREACH, 'die=4'], '"die" is given twice'],
    ['too many runs', ['simulate', 'first-run', '--runs', '10000001'], 'from 1 to 10000000'],
    ['play by hand with no terminal', ['play', 'first-run'], 'needs a terminal'],
    ['JSON of a run played by hand', ['play', 'first-run', '--json'], 'needs --auto'],
  ])('%s', (_, args, cause) => expectRefusal(args, cause));

  test.each(['validate', 'play', 'simulate'])('a malformed scenario given to %s', async (command) => {
    const file = fileWith(TWO_HACKERS.replace('notes', 'nots'));
    await expectRefusal([command, file], `${file}:4:1: "nots" is not known here; did you mean "notes"?`);
  });

  test.each([
    ['in UTF-16', Buffer.from(`\uFEFF${TWO_HACKERS}`, 'utf16le'), 'save the file as UTF-8'],
    ['in Latin-1', Buffer.from(TWO_HACKERS.replace('butler', 'maître'), 'latin1'), ':4:14: this is not UTF-8'],
    ['over the limit', '#'.repeat(1_000_001), 'limit of 1 MB'],
  ])('a scenario %s', (_, content, cause) => expectRefusal(['validate', fileWith(content)], cause));

  test.each([
    ['a port out of range', ['--port', '70000'], '--port cannot be'],
    ['a public address with a path', ['--port', '0', '--public-url', 'https://paydata.example/a'], 'with no path'],
  ])('%s', (_, flags, cause) => expectRefusal(['serve', '--no-open', '--data', tempFolder(), ...flags], cause));

  test('a port in use, which leaves the data folder untouched', async () => {
    const { port } = new URL((await serving(tempFolder())).gmLink);
    const data = tempFolder();
    await expectRefusal(['serve', '--no-open', '--port', port, '--data', data], `Port ${port} is already in use`);
    expect(readdirSync(data)).toEqual([]);
  });

  test('data that another server is using', async () => {
    const data = tempFolder();
    await serving(data);
    await expectRefusal(['serve', '--no-open', '--port', '0', '--data', data], 'Another Paydata is already using');
  });

  test('damaged data', async () => {
    const data = tempFolder();
    writeFileSync(join(data, 'paydata.sqlite'), 'My campaign notes. '.repeat(50));
    await expectRefusal(['serve', '--no-open', '--port', '0', '--data', data], 'is damaged');
  });
});

describe('serve', () => {
  test("it prints the GM's link, and stops cleanly with a page still open", async () => {
    const { gmLink, stop } = await serving(tempFolder());
    expect(gmLink).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#\/gm\/[\w-]{22,}$/);
    await clientOf(gmLink).newTable();
    expect(await stop('SIGINT')).toMatchObject({ status: 0, stderr: '' });
  });

  test('an order that was answered survives the server being killed', async () => {
    const data = tempFolder();
    const first = await serving(data);
    const { id, gm } = await clientOf(first.gmLink).newTable();
    await gm.order(BREACH_LOBBY);
    await first.stop('SIGKILL');
    const { sit, gmSecret } = clientOf((await serving(data)).gmLink);
    expect((await sit({ secret: gmSecret, table: id })).states).toEqual([{ ...gm.states[1], setAside: undefined }]);
  });
});

describe('--json prints one value', () => {
  test("odds are reduced fractions, in the rule's order", async () => {
    expect(await json('odds', ...BREACH)).toEqual([
      { outcome: 'critical-failure', probability: expect.closeTo(1 / 72, 12), exact: '1/72' },
      { outcome: 'failure', probability: expect.closeTo(5 / 24, 12), exact: '5/24' },
      { outcome: 'success', probability: expect.closeTo(10 / 27, 12), exact: '10/27' },
      { outcome: 'raise', probability: expect.closeTo(11 / 27, 12), exact: '11/27' },
    ]);
  });

  test('a roll has its outcome and its sum', async () => {
    const rolls = [{ sum: expect.stringContaining('10') }];
    expect(await json('roll', ...BREACH, '--faces', '7 9')).toMatchObject({ outcome: 'raise', rolls });
  });

  test('a formula is a bare number', async () => {
    expect(await json('calc', 'savage.task-rounds', 'rating=2')).toBe(3);
  });

  test('a played run has its five facts, its decisions and its log', async () => {
    const run = await json('play', 'first-run', '--auto', '--seed', '1');
    expect(run).toMatchObject({ ...eachFact(expect.any(Boolean)), decisions: expect.any(Number), seed: '1' });
    expect(run.log[0]).toMatchObject({ round: 1, text: expect.any(String) });
  });

  test('a forecast has an interval for each fact', async () => {
    const number = expect.any(Number);
    expect(await json('simulate', 'first-run', '--runs', '50', '--seed', '1')).toMatchObject({
      runs: 50,
      seed: '1',
      decisions: { mean: number, median: number },
      ...eachFact({ probability: number, low: number, high: number }),
    });
  });

  test('the list names scenarios, checks and formulas', async () => {
    const { scenarios, checks, formulas } = await json('list');
    expect([...scenarios, ...checks, ...formulas].map(({ name }) => name)).toEqual(
      expect.arrayContaining(['savage/first-run', 'savage.breach', 'savage.task-rounds']),
    );
  });
});

test('list, validate and simulate say what a heist holds, and what each seat does', async () => {
  const { scenarios } = await json('list');
  expect(scenarios.find(({ name }) => name === 'savage/dead-air').heist).toMatchObject({ crew: 2 });
  expect(scenarios.find(({ name }) => name === 'savage/first-run')).not.toHaveProperty('heist');
  expect(await printed(['list'])).toMatch(/Dead Air +standard +heist, crew of 2/);
  expect(await printed(['validate', 'dead-air'])).toMatch(/It has 2 crew members, \d+ places, .* and \d+ beats\./);
  const forecast = ['simulate', 'dead-air', '--runs', '50', '--seed', '1'];
  const { seats } = await json(...forecast);
  expect(Object.keys(seats)).toEqual(['marrow', 'tamsin', 'osei']);
  expect(await printed(forecast)).toMatch(new RegExp(`Osei +${seats.osei.decisions.median} `));
});

test('simulate says how much choices matter, and the expert gives the same bytes on any number of threads', async () => {
  const forecast = ['simulate', 'docking-bay', '--runs', '4', '--seed', '1'];
  expect(await printed(forecast)).toMatch(/the autopilot wins \d+%, and a player who always taps the top button/);
  const byExpert = (workers) => printed([...forecast, '--player', 'expert', '--workers', workers]);
  const alone = await byExpert('1');
  expect(alone).toContain('4 runs by the expert');
  expect(await byExpert('2')).toBe(alone);
});

test.each([
  ['play', 'savage/double-booking', '--auto'],
  ['simulate', 'cold-chain', '--runs', '1000'],
  ['roll', ...BREACH],
])('%s gives the same bytes for the same seed, in any locale', async (...args) => {
  const first = await printed([...args, '--seed', 'a']);
  expect(await printed([...args, '--seed', 'a'], { LC_ALL: 'de_DE.UTF-8', TZ: 'Asia/Tokyo' })).toBe(first);
  expect(await printed([...args, '--seed', 'b'])).not.toBe(first);
});

test('warnings go to standard error, and exit 0', async () => {
  const file = fileWith(TWO_HACKERS.replace('hacking: d6', 'hacking: d6, reserch: d6'));
  const { status, stderr } = await paydata(['validate', file]);
  expect(status).toBe(0);
  expect(stderr).toMatch(/job\.yaml:13:\d+: warning: .*"research"/);
});

test("control characters in users' text are shown and never obeyed", async () => {
  const odd = '"Red\\e[31m\\a\\x9b\\u202e"';
  const file = fileWith(TWO_HACKERS.replace('Two Ways In', odd).replace('Ada', odd));
  const results = await Promise.all([
    paydata(['validate', file]),
    paydata(['validate', fileWith(`${TWO_HACKERS}${odd}: 1`)]),
    paydata(['play', file, '--auto']),
    paydata(['play', file, '--auto', '--json']),
    paydata(['simulate', file, '--runs', '1']),
    paydata(['--Red\u001b[31m']),
  ]);
  for (const { stdout, stderr } of results) {
    expect(stdout + stderr).toContain('Red\\u001b[31m');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
  expect(results[3].stdout).toSatisfy((text) => JSON.parse(text).log.some((line) => line.text.includes('\u202e')));
});

test('the package root loads no Node built-in', async () => {
  const imported = [];
  await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [{ name: 'imports', enforce: 'pre', resolveId: (id) => void imported.push(id) }],
    build: { write: false, minify: false, lib: { entry: join(ROOT, 'dist/index.js'), formats: ['es'] } },
  });
  expect(imported).toEqual(expect.arrayContaining(['zod', 'yaml']));
  expect(imported.filter((id) => isBuiltin(id))).toEqual([]);
});
