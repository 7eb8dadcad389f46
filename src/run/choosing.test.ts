import { expect, test } from 'vitest';
import { ADA, FAIL, Job, LINNET, load, PASS, ROOK } from '../heist/testing/job.js';
import { savage } from '../rulesets/savage/index.js';
import { applyCommand } from '../table/commands.js';
import { deciders } from './choosing.js';
import { startRun } from './step.js';

const barred = { places: [{ name: 'Street' }, { name: 'Hall', from: ['Street'], barredBy: 'Door' }] };

test('everyone chooses at once, and the round waits for the seated crew', () => {
  const job = new Job();
  expect([ADA, ROOK, LINNET].map((seat) => job.view(seat).awaiting.you)).toEqual([true, true, true]);
  job.do(LINNET, 'wait').do(ADA, 'wait');
  expect([job.round, job.view(ADA).awaiting]).toEqual([1, { name: 'Rook', you: false }]);
  expect(() => job.act({ action: 'wait' })).toThrow('The round waits for the crew. Act for crew:rook.');
  expect(job.do(ROOK, 'wait').round).toBe(2);
});

test('the autopilot plays the crew that nobody has taken', () => {
  const job = new Job({}, []);
  expect(() => job.do(ROOK, 'wait')).toThrow('The autopilot plays this crew member.');
  expect(job.do(ADA, 'wait').round).toBe(2);
});

test("moves chosen during somebody's prompt are played in order once it is answered", () => {
  const job = new Job(barred).do(ROOK, 'tinker', 'hall').do(ADA, 'wait').do(LINNET, 'wait');
  expect([job.round, job.heist.crew[1].status]).toEqual([1, 'chosen']);
  expect(() => job.do(LINNET, 'wait')).toThrow('You have chosen already.');
  job.roll(FAIL);
  expect(job.heard('gm').slice(-2)).toEqual(['Ada lets the round pass.', 'Linnet waits.']);
  expect(job.round).toBe(2);
});

test('a queued move that is no longer legal costs its player nothing', () => {
  const job = new Job(barred).do(ROOK, 'tinker', 'hall').do(LINNET, 'force', 'hall');
  job.roll(PASS);
  expect(job.heard(LINNET).at(-1)).toBe('What you chose can no longer be done. Choose again.');
  expect(job.view(LINNET).awaiting.you).toBe(true);
});

test('the GM can skip all whom the round waits for, as one step to undo', () => {
  const started = startRun(savage, load({}).scenario, 'seed', [], [ROOK, LINNET]);
  const waiting = applyCommand(started, { type: 'act', action: 'wait' });
  const skipped = applyCommand(waiting, { type: 'skip' });
  expect(skipped.history.entry.state.round).toBe(2);
  expect(deciders(applyCommand(skipped, { type: 'undo' }))).toEqual([ROOK, LINNET]);
});

test('replacing the roll of a task takes back what the task opened', () => {
  const { scenario } = load({ tasks: [{ name: 'Tap', skill: 'tinker', success: [{ entry: 'Ledger' }] }] });
  const commands = [
    { type: 'act', action: 'task', target: 'tap', actor: ROOK },
    { type: 'roll', faces: PASS },
  ];
  const tapped = commands.reduce(applyCommand, startRun(savage, scenario, 'seed', [ROOK], [ROOK]));
  expect(tapped.scenario.nodes[1].entry).toBe('both');
  const replaced = [
    { type: 'replace', roll: 0 },
    { type: 'roll', faces: FAIL },
  ].reduce(applyCommand, tapped);
  expect(replaced.scenario).toEqual(scenario);
});
