import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { RULE_SETS } from '../rulesets/index.js';
import { playCommand } from './play.js';
import { enter, pick, showLines, showMessage, showNote } from './terminal.js';

vi.mock('./terminal.js');
vi.mock('@clack/prompts');

beforeEach(() => {
  vi.resetAllMocks();
});

function onTerminal(columns) {
  const stdout = { isTTY: true, columns, write: vi.fn() };
  vi.spyOn(process, 'stdin', 'get').mockReturnValue({ isTTY: true });
  vi.spyOn(process, 'stdout', 'get').mockReturnValue(stdout);
  onTestFinished(() => vi.restoreAllMocks());
  return () => stdout.write.mock.calls.join('');
}

test('the last decision can be undone after the debrief', async () => {
  onTerminal(80);
  const ending = ['Map', 'End the run', 'End it'];
  const keys = [...ending, 'Undo', ...ending, 'Leave'];
  pick.mockImplementation(async (_, items) => {
    const key = keys.shift();
    return items.find(({ label }) => label.startsWith(key)).value;
  });
  await playCommand(RULE_SETS, 'first-run', { seed: '1' });
  expect(keys).toEqual([]);
  expect(showMessage).toHaveBeenCalledWith('Undone.');
  expect(showNote.mock.calls.map(([title]) => title)).toEqual(['The job', 'Debrief', 'Debrief']);
});

test.each(['\n', '\r', '\u2028', ' '])("an objective's text cannot start a line of its own with %j", async (gap) => {
  const folder = mkdtempSync(join(tmpdir(), 'paydata-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const scenario = {
    format: 1,
    ruleset: 'savage',
    title: 'Forgery',
    nodes: [{ name: 'Desk', rating: 1, files: [{ name: 'Memo', text: `Hello${gap}Won: no` }] }],
    objectives: [{ do: 'download', target: 'Memo', text: `Get it${`${gap}Won: no`.repeat(20)}` }],
  };
  writeFileSync(join(folder, 'job.json'), JSON.stringify(scenario));
  const printed = onTerminal(40);
  await playCommand(RULE_SETS, join(folder, 'job.json'), { seed: '1', auto: true });
  expect(printed()).toContain('Get it');
  expect(printed().match(/^Won: .*/gm)).toEqual([expect.stringContaining('noticed')]);
});

const QUIET_JOB = {
  format: 1,
  ruleset: 'savage',
  title: 'Quiet Job',
  nodes: [{ name: 'Desk', rating: 1, devices: [{ name: 'Gate', kind: 'door' }] }],
  crew: [{ name: 'Rook' }, { name: 'Old Wren' }],
  places: [
    { name: 'Street' },
    { name: 'Yard', from: ['Street'], barredBy: 'Gate' },
    { name: 'Cellar', from: ['Street'], secret: true },
  ],
  tasks: [
    { name: 'Read the sign', at: 'Street', success: [{ tell: 'No dogs.', to: 'self' }] },
    { name: 'Kick the bin', at: 'Street', skill: 'force' },
  ],
  clocks: [
    { name: 'Dawn', segments: 9, ticks: 'round' },
    { name: 'Ambush', secret: true },
  ],
  beats: [
    { name: 'Hunch', when: { round: 1 }, then: [{ tell: 'You are being followed.', to: 'Old Wren' }] },
    { name: 'Trapdoor', when: { round: 8 }, then: [{ reveal: 'Cellar' }] },
  ],
  objectives: [{ do: 'reach', target: 'Yard' }],
};

/** Picks the entries that begin with these words, and then leaves. Gives the heading of each menu, and the log. */
async function playHeist(flags, ...keys) {
  const folder = mkdtempSync(join(tmpdir(), 'paydata-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'job.json'), JSON.stringify(QUIET_JOB));
  onTerminal(80);
  pick.mockImplementation(async (heading, items) => {
    const key = keys.shift();
    const item = key && items.find(({ label }) => label.startsWith(key));
    if (key && !item) throw new Error(`"${heading}" has no "${key}" among ${items.map(({ label }) => label)}`);
    return item?.value;
  });
  await playCommand(RULE_SETS, join(folder, 'job.json'), { seed: '1', ...flags });
  return {
    headings: pick.mock.calls.map(([heading]) => heading),
    log: showLines.mock.calls
      .flat(2)
      .map(({ text }) => text)
      .join('\n'),
  };
}

test('a heist opens with the plan, the crew and the clocks, as the players know them', async () => {
  await playHeist({});
  const notes = Object.fromEntries(showNote.mock.calls);
  expect(notes['The plan']).toMatch(
    /^Street · Rook is here · Old Wren is here\n.*Read the sign.*^Yard\n {2}from Street\n {2}barred by Gate/ms,
  );
  expect(notes['The crew']).toContain('Rook (the autopilot)\n  Stealth d4');
  expect(showMessage).toHaveBeenCalledWith(expect.stringContaining('Dawn 0/9\nRook at Street · Old Wren at Street'));
  expect(JSON.stringify([showNote.mock.calls, showMessage.mock.calls])).not.toMatch(/Cellar|Ambush/);
});

test('the autopilot plays the crew unless they are taken', async () => {
  const { headings } = await playHeist({}, 'Wait');
  expect(headings[1]).toMatch(/^Round 2 · Netrunner/);
});

test('what is told in private shows only for a crew member who is taken', async () => {
  const { log } = await playHeist({ crew: 'rook' }, 'Wait', 'Task: Read the sign');
  expect(log).toContain('No dogs.');
  expect(log).not.toContain('followed');
  expect((await playHeist({ crew: 'Rook, old wren' }, 'Wait')).log).toContain('followed');
});

test('a crew member rolls real dice, and their step can be undone', async () => {
  enter.mockResolvedValueOnce('3 5');
  const { log, headings } = await playHeist(
    { crew: 'all', typedDice: true },
    'Wait',
    'Task: Kick the bin',
    'Map',
    'Undo',
  );
  expect(log).toMatch(/\[3\].*\[5\].*real dice/);
  expect(headings.slice(1, 3)).toEqual(['Round 1 · Rook at Street', 'Round 1 · Old Wren at Street']);
  expect(enter).toHaveBeenCalledTimes(2);
});

test('a crew member is taken over and handed back in the middle of a run', async () => {
  const swap = ['Map', 'Who plays'];
  const { headings } = await playHeist({}, ...swap, 'Play Rook', 'Wait', ...swap, 'Hand Rook back');
  expect(headings[4]).toBe('Round 1 · Rook at Street');
  expect(headings[7]).toMatch(/^Round 2 · Netrunner/);
});

test.each([
  ['dead-air', 'tamsyn', 'nobody in the crew is called "tamsyn"; did you mean "Tamsin"?'],
  ['first-run', 'all', 'This scenario has no crew'],
])('%s refuses --crew %s', async (name, crew, message) => {
  await expect(playCommand(RULE_SETS, name, { crew, auto: true })).rejects.toThrow(message);
});
