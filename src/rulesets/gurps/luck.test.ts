import { expect, test } from 'vitest';
import { playStep, startRun } from '../../run/step.js';
import { applyCommand } from '../../table/commands.js';
import { viewOf } from '../../views/seat-view.js';
import { gurps } from './index.js';
import {
  access,
  armed,
  by,
  dice,
  effects,
  FUMBLE,
  fixed,
  inside,
  meters,
  outside,
  rollLabels,
  TRACED,
  UNTRACED,
} from './testing/runs.js';

const hacker = { advantages: ['Luck'] };
const script = (choices, ...faces) => ({ choices, faces: faces.flat() });
const penetrate = (run, ...rest) => run.act('penetrate', { target: 'lab', ...script(...rest) });

test("Luck rolls the hacker's dice twice more and keeps the best, while the system's roll stands", () => {
  const run = penetrate(outside({ hacker }), ['luck'], by(0), dice(7, 15));
  expect([access(run), meters(run).Luck]).toEqual(['limited', 0]);
  expect(rollLabels(run).slice(2)).toEqual(Array(2).fill('Ada · Penetrate Lab, with Luck'));
});

test('the first roll stands if neither new one is better', () => {
  expect(access(penetrate(outside({ hacker }), ['luck'], by(1), dice(18, 14)))).toBe('public');
});

test('Luck is not offered after a good result, and is kept if declined', () => {
  expect(meters(inside({ hacker })).Luck).toBe(1);
  expect(meters(penetrate(outside({ hacker }), ['keep'], by(1))).Luck).toBe(1);
});

test('it is offered when a Penetration wins only the access that the hacker has', () => {
  expect(access(penetrate(inside({ hacker }), ['luck'], by(3), dice(8, 12)))).toBe('full');
});

test.each([
  ['Luck', 1],
  ['Extraordinary Luck', 2],
  ['Ridiculous Luck', 6],
])('%s has %i uses in a run', (advantage, uses) => {
  const run = outside({ hacker: { advantages: [advantage] } });
  for (let use = 0; use < uses; use++) penetrate(run, ['luck'], by(1), dice(12, 12));
  expect(meters(penetrate(run, [], by(1))).Luck).toBe(0);
});

test('it works on Evasion, and on resisting a trace', () => {
  const evaded = fixed({ hacker }).act('evade', { target: 'lab', ...script(['luck'], FUMBLE, dice(12, 4)) });
  expect(effects(evaded)).toEqual({});
  expect(effects(fixed({ hacker }).act('wait', script(['luck'], TRACED, dice(9, 12)))).Located).toBeUndefined();
});

test("against an attack, it keeps the worst of three of the attacker's rolls", () => {
  const run = fixed({ hacker }).act('wait', script(['keep'], TRACED));
  run.act('wait', script(['luck'], by(3), dice(14, 6)));
  expect(run.said).toContain("Lab's Anti-Software attack does nothing to Ada.");
});

test('it works on an HT roll', () => {
  const run = fixed({ hacker, system: armed({ kind: 'zap', complexity: 2 }) }).act('wait', script(['keep'], TRACED));
  expect(run.act('wait', script(['keep', 'luck'], by(5, 2), dice(16, 12, 6, 13))).hacker.exit).toBeUndefined();
});

test('it cannot help software that loses with no roll', () => {
  const software = [{ kind: 'intrusion', complexity: 6, released: '2090-01' }];
  expect(meters(penetrate(outside({ hacker: { ...hacker, software } }), [])).Luck).toBe(1);
  expect(effects(penetrate(outside({ hacker }), ['keep'], by(0), UNTRACED))).toEqual({ Spotted: 'Lab' });
});

test('a secret critical failure offers Luck in the words of a near miss', () => {
  const seenAfter = (faces) => {
    const run = startRun(gurps, outside({ hacker }).scenario, 'luck');
    const step = { actor: 'ada', move: { action: 'penetrate', target: 'lab' }, answers: [] };
    let paused = playStep(run, run.history.entry.state, step, true, true);
    paused = applyCommand({ ...paused, switches: ['dice'] }, { type: 'roll', faces: faces.slice(0, 3) });
    return viewOf(applyCommand(paused, { type: 'roll', faces: faces.slice(3) }), 'hacker:ada');
  };
  expect(seenAfter(FUMBLE).prompt.label).toBe('Public areas only. Use your Luck?');
  expect(seenAfter(FUMBLE)).toEqual(seenAfter(by(1)));
});
