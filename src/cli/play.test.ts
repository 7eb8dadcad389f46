import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RULE_SETS } from '../rulesets/index.js';
import { playCommand } from './play.js';
import { pick, showMessage, showNote } from './terminal.js';

vi.mock('./terminal.js');
vi.mock('@clack/prompts');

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
