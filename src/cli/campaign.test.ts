import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { outro } from '@clack/prompts';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Play } from '../index.js';
import { RULE_SETS } from '../rulesets/index.js';
import { tableFileText } from '../server/table-file.js';
import { storedTableOf } from '../table/saved-table.js';
import { openCampaign } from './campaign-file.js';
import { playCommand } from './play.js';
import { enter, pick, showError, showLines, showMessage, showNote } from './terminal.js';

vi.mock('./terminal.js');
vi.mock('@clack/prompts');
vi.mock('./workers.js', async () => {
  const { batchWorker } = await import('../forecast/batch-worker.js');
  return { withWorkers: (_, work) => work([batchWorker((id) => import(`../rulesets/${id}/index.ts`))]) };
});

const ESCAPE = null;
const WAIT = ['Other…', 'Wait'];
const END = ['Map', 'End the run', 'End it'];
const A_WEEK = ['Let time pass', 'A week'];
const PENETRATE = 'Penetrate';

let folder = '';
const at = (name) => join(folder, name);
const savedIn = (name) => new Play(readFileSync(at(name), 'utf8'));

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'paydata-'));
  const job = (title, more) =>
    JSON.stringify({
      format: 1,
      ruleset: 'gurps',
      title,
      nodes: [{ name: 'Desk', operation: 1, complexity: 1 }],
      ...more,
    });
  writeFileSync(at('job.json'), job('Desk Job'));
  writeFileSync(at('heist.json'), job('Heist', { crew: [{ name: 'Rook' }], places: [{ name: 'Street' }] }));
  onTestFinished(() => rmSync(folder, { recursive: true }));
});

/** Each key is the start of a menu entry's label, or what is typed. Gives all that was on the screen. */
async function play(name, flags, ...keys) {
  vi.resetAllMocks();
  const stdout = { isTTY: true, columns: 80, write: vi.fn() };
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue({ isTTY: true }),
    vi.spyOn(process, 'stdout', 'get').mockReturnValue(stdout),
  ];
  const faults = [];
  const next = (heading) => {
    if (keys.length === 0) throw new Error(`"${heading}" asks for one key more.`);
    return keys.shift() ?? undefined;
  };
  pick.mockImplementation(async (heading, items) => {
    const key = next(heading);
    const item = key && items.find(({ label }) => label.startsWith(key));
    if (key && !item) throw new Error(`"${heading}" has no "${key}" among ${items.map(({ label }) => label)}`);
    return item?.value;
  });
  enter.mockImplementation(async (heading, _, fault) => {
    let entry = next(heading);
    for (; entry !== undefined && fault(entry); entry = next(heading)) faults.push(fault(entry));
    return entry;
  });
  try {
    await playCommand(RULE_SETS, at(name), flags);
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
  expect(keys).toEqual([]);
  const shown = [showNote, showMessage, showError, outro, stdout.write].flatMap(({ mock }) => mock.calls.flat());
  const lines = showLines.mock.calls.flat(2).map(({ text }) => text);
  return [...shown, ...lines, ...faults, ...pick.mock.calls.map(([heading]) => heading)].join('\n');
}

test('a single run is left with one key, as its debrief is read', async () => {
  await play('job.json', { seed: '1' }, ...END, 'Leave');
  expect(pick.mock.lastCall[1].slice(0, 2).map(({ label }) => label)).toEqual([
    'Leave',
    'Undo the last decision, and play on',
  ]);
  expect(readdirSync(folder)).toEqual(['heist.json', 'job.json']);
});

test('time passes with its report, and leaving an unsaved campaign is confirmed', async () => {
  const screen = await play(
    'job.json',
    {},
    ...END,
    'Let time pass',
    'A month',
    'Leave',
    'Keep playing',
    ESCAPE,
    'Leave',
  );
  expect(screen).toMatch(/1 month passes.*have aged.*Leave the campaign\? It is not saved/s);
  expect(showNote.mock.calls.map(([title]) => title)).toEqual(['The job', 'Debrief']);
});

test('a purchase shows its price first, and a refused one says why', async () => {
  const buy = (complexity) => ["Netrunner's page", 'Buy a program', 'Anti-System', complexity, ''];
  const flags = { save: at('ours.json') };
  const screen = await play('job.json', flags, ...END, ...buy('9'), ...buy('2'), 'Back', ...buy('3'), 'Buy', 'Leave');
  expect(screen).toMatch(/Price: \$60.*Price: \$200.*That breaks a rule/s);
  expect(savedIn('ours.json').view('gm').campaign.hackers[0].status.at(-1)).toMatchObject({ value: '$200' });
});

test("an audit is shown only in the GM's report", async () => {
  const keys = [PENETRATE, ...END, ...A_WEEK];
  expect(await play('job.json', { seed: '1' }, ...keys, ESCAPE, 'Leave')).not.toContain('passes 1 audit');
  expect(await play('job.json', { seed: '1' }, ...keys, "The GM's", ESCAPE, 'Leave')).toContain('passes 1 audit');
});

function writeJob(fields) {
  const nodes = [{ name: 'Desk', operation: 1, complexity: 1 }];
  const objectives = [{ do: 'penetrate', target: 'Desk' }, ...(fields.objectives ?? [])];
  writeFileSync(
    at('job.json'),
    JSON.stringify({ format: 1, ruleset: 'gurps', title: 'Job', nodes, ...fields, objectives }),
  );
}

test('after a run, the chance of winning and the best move are shown on request', async () => {
  writeJob({});
  const keys = ['Disconnect', 'Disconnect', 'The chance of winning', 'At the turning point', 'Back', 'Leave'];
  const screen = await play('job.json', { seed: '1' }, ...keys);
  expect(screen).toMatch(/█+░* +>?\d+% +\w+ 1 +.+: Disconnect.*That was a bad choice.*The best move was/s);
});

test('a run that cannot be won is announced once, and its reason is behind a menu with an undo', async () => {
  writeJob({
    crew: [{ name: 'Rook' }],
    places: [{ name: 'Street' }, { name: 'Hall', from: ['Street'] }],
    objectives: [{ do: 'reach', target: 'Hall' }],
  });
  const keys = ['Disconnect', 'Disconnect', 'GM: why', 'Undo', ...END, 'Leave'];
  const screen = await play('job.json', { seed: '1', crew: 'rook' }, ...keys);
  expect(screen.match(/can no longer be won/g)).toHaveLength(1);
  expect(showNote.mock.calls.join()).not.toContain('cannot be done');
  expect(screen).toContain('cannot be done: no hacker is left inside');
});

test('the crew stays for the next run, and the earlier one can be read', async () => {
  const onward = ['Next run', 'A scenario of your own', at('missing.yaml'), 'Next run', 'A scenario', at('job.json')];
  const flags = { crew: 'rook', save: at('ours.json') };
  const screen = await play('heist.json', flags, ...END, ...onward, ...END, 'Earlier runs', '1. Heist', 'Leave');
  expect(screen).toContain('There is no file or shipped scenario');
  expect(savedIn('ours.json').view('gm')).toMatchObject({
    title: 'Desk Job',
    heist: { crew: [{ name: 'Rook', seated: true }] },
  });
});

test('a hacker takes a new sheet from a file, and brings it back to a network', async () => {
  writeFileSync(at('moth.yaml'), 'format: 1\nruleset: gurps\nname: Moth\nskills: { hacking: 16 }');
  const sheet = ["Netrunner's page", 'Take a new sheet', at('moth.yaml')];
  expect(await play('job.json', {}, ...END, ...sheet, 'Next run', 'Go back', ESCAPE, 'Leave')).toContain(
    'Turn 1 · Moth',
  );
});

test('a run that is saved on leaving is taken up where it stood, and goes on being saved', async () => {
  const saving = [ESCAPE, 'Save and leave', at('job.json'), at('ours.json')];
  expect(await play('job.json', { seed: '1' }, ...WAIT, ...saving)).toMatch(/To go on: paydata play.*exists already/s);
  expect(await play('ours.json', {}, ...END, ...A_WEEK, 'Leave')).toContain('Turn 2 · Netrunner');
  expect(await play('ours.json', {}, 'Undo', 'Leave')).toContain('It is 8 January 2095');
  expect(savedIn('ours.json').view('gm').campaign.date).toBe('1 January 2095, 21:00');
});

test('with --save, a campaign goes on in another file and its own stays as it was', async () => {
  await play('job.json', {}, ...END, 'Save the campaign', at('ours.json'), 'Leave');
  const before = readFileSync(at('ours.json'), 'utf8');
  await play('ours.json', { save: at('fork.json') }, ...A_WEEK, 'Leave');
  expect(readFileSync(at('ours.json'), 'utf8')).toBe(before);
  expect(savedIn('fork.json').view('gm').campaign.date).toContain('8 January');
});

test('a table whose GM has taken over the defenders is played for them too', async () => {
  await play('job.json', { save: at('ours.json') }, ESCAPE, 'Leave');
  const run = openCampaign(RULE_SETS, at('ours.json'));
  run.history.entry.state.hackers[0].fights.push({ system: 'desk', lockedOn: false, cover: 0, unseenBy: [] });
  writeFileSync(at('ours.json'), tableFileText(storedTableOf({ ...run, switches: ['defenders'] })));
  expect(await play('ours.json', {}, ...WAIT, ...WAIT, 'Trace', ESCAPE, 'Leave')).toContain('Desk · Trace');
});

test('a move that cannot be saved is still played, and leaving says so', async () => {
  mkdirSync(at('gone'));
  const playing = play('job.json', { save: at('gone/ours.json') }, ...WAIT, ESCAPE, 'Leave');
  rmSync(at('gone'), { recursive: true });
  expect(await playing).toMatch(/cannot be written.*Turn 2.*It is not saved/s);
});

test('the autopilot finishes a saved run, and writes only where --save says', async () => {
  await play('job.json', { save: at('ours.json') }, ESCAPE, 'Leave');
  await play('ours.json', { auto: true, save: at('done.json') });
  expect([savedIn('ours.json'), savedIn('done.json')].map((each) => Boolean(each.view('gm').debrief))).toEqual([
    false,
    true,
  ]);
});

test.each([
  ['job.json', () => ({ save: at('ours.json') }), 'take that campaign up'],
  ['ours.json', () => ({ save: at('job.json') }), 'exists already'],
  ['job.json', () => ({ save: at('no/ours.json') }), 'There is no folder'],
  ['job.json', () => ({ save: '' }), 'Give the file a name'],
  ['ours.json', () => ({ hacker: at('job.json') }), 'leave out --hacker'],
  ['cut.json', () => ({}), 'damaged, cut short or edited'],
])('%s is refused in case %#', async (name, flags, cause) => {
  await play('job.json', { save: at('ours.json') }, ESCAPE, 'Leave');
  writeFileSync(at('cut.json'), readFileSync(at('ours.json'), 'utf8').slice(0, 200));
  await expect(play(name, flags())).rejects.toThrow(cause);
});
