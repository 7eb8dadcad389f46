import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { count, emptyTally } from '../../forecast/tally.js';
import { loadScenario } from '../../index.js';
import { rulesOf } from '../../kit/rule-sets.js';
import { RULE_SETS } from '../../rulesets/index.js';
import { bandAround } from '../difficulty.js';
import { EditableFile } from '../editable-file.js';
import { editsFor } from './difficulty-scale.js';
import { timeLimitOf } from './time-limit.js';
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

/** The job takes from 1 to 20 segments, and only the clock can lose it. */
async function againstTheClock({ scenario, first, runs }) {
  const tally = emptyTally();
  for (let run = first; run < first + runs; run++) {
    const needed = 1 + (run % 20);
    count(tally.decisions, 10);
    count(tally.steps, 40);
    if (needed > scenario.clocks[0].segments) continue;
    count(tally.facts, 'won');
    count(tally.finishes, needed);
  }
  return tally;
}

test('a heist that is made a race is tuned by its clock, and gains no deadline', async () => {
  const aim = { ...bandAround(25), timing: 'race' };
  const subject = { draft: DEAD_AIR.data, scenario };
  const { changes } = await tune(rulesOf(RULE_SETS, scenario), subject, aim, { workers: [againstTheClock] });
  const tuned = loadScenario(DEAD_AIR.edited(editsFor(changes)).text).scenario;
  expect(tuned.clocks[0].segments).toBe(5);
  expect(tuned).toMatchObject({ crew: scenario.crew, hackers: scenario.hackers });
  expect(tuned.deadline).toBeUndefined();
});
