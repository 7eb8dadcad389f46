import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadScenario, simulate } from '../../index.js';
import { rulesOf } from '../../kit/rule-sets.js';
import { RULE_SETS } from '../../rulesets/index.js';
import { bandAround } from '../difficulty.js';
import { EditableFile } from '../editable-file.js';
import { HERE } from '../testing/workers.js';
import { editsFor } from './difficulty-scale.js';
import { timeLimitOf, withoutTimeLimit } from './time-limit.js';
import { tune } from './tune.js';

const DEAD_AIR = new EditableFile(readFileSync('scenarios/savage/dead-air.yaml', 'utf8'));
const { scenario } = loadScenario(DEAD_AIR.text);

test('a clock that fills by the round and loses the run is the time limit', () => {
  expect(timeLimitOf(scenario)).toMatchObject({ path: ['clocks', 0, 'segments'], now: scenario.clocks[0].segments });
});

test.each([
  ['does not tick by itself', { clocks: scenario.clocks.map((clock) => ({ ...clock, ticks: 'never' })) }],
  ['ends nothing', { beats: [] }],
  [
    'ends the run only sometimes',
    { beats: scenario.beats.map((beat) => ({ ...beat, when: { ...beat.when, alarm: true } })) },
  ],
])('a clock that %s leaves that to the deadline', (_, change) => {
  expect(timeLimitOf({ ...scenario, ...change }).path).toEqual(['deadline']);
});

test('a heist that is made a race is tuned by its clock, and gains no deadline', async () => {
  const aim = { ...bandAround(25), timing: 'race' };
  const { changes } = await tune(rulesOf(RULE_SETS, scenario), { draft: DEAD_AIR.data, scenario }, aim, HERE);
  const tuned = loadScenario(DEAD_AIR.edited(editsFor(changes)).text).scenario;
  expect(simulate(withoutTimeLimit(tuned), { runs: 300, seed: 1 }).won.probability).toBeGreaterThan(0.35);
  expect(tuned).toMatchObject({ crew: scenario.crew, hackers: scenario.hackers });
  expect(tuned.deadline).toBeUndefined();
  expect(Math.abs(simulate(tuned, { runs: 1000, seed: 1 }).won.probability - 0.25)).toBeLessThanOrEqual(0.08);
}, 180_000);
