import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { nextRun } from '../campaign/next-run.js';
import { RULE_SETS } from '../rulesets/index.js';
import { scenarioOf, wait } from '../rulesets/testing/campaigns.js';
import { play, STYLES } from '../rulesets/testing/random-play.js';
import { randomScenarios } from '../rulesets/testing/scenarios.js';
import { entriesOf } from '../run/history.js';
import { startRun } from '../run/step.js';
import { applyCommand } from '../table/commands.js';
import { packEntries, unpackEntries } from './entries.js';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const bytesSince = (before, after) => JSON.stringify(packEntries(after.history, before.history.length)).length;

function expectKept(scenario, { history }) {
  const entries = unpackEntries({ scenario, entries: throughJson(packEntries(history)) });
  expect(throughJson(entries)).toEqual(throughJson(entriesOf(history)));
}

describe.each(RULE_SETS)('$id', (rules) => {
  const network = (title, size) =>
    scenarioOf(rules.id, {
      title,
      nodes: range(size).map((place) => ({ name: `${title} ${place}`, devices: [{ name: `Door ${place}` }] })),
    });

  test('every snapshot of random play comes back as it was', () => {
    for (const source of randomScenarios(rules, 6)) expectKept(source.scenario, play(rules, source, STYLES[1]).end);
  });

  test('an amendment stores what it adds, and not the scenario', () => {
    const scenario = network('Tower', 100);
    const run = startRun(rules, scenario, 'seed');
    const amended = applyCommand(run, { type: 'form', form: 'file', values: { name: 'Memo', node: 'tower-50' } });
    expect(bytesSince(run, amended)).toBeLessThan(1000);
    expectKept(scenario, amended);
  });

  test('a return to a network stores no more for the runs before it, nor for the size of the network', () => {
    const jobs = [network('Tower', 60), network('Docks', 60)];
    const runs = [startRun(rules, jobs[0], 'seed')];
    for (const count of range(1, 12))
      runs.push(nextRun(wait(applyCommand(runs.at(-1), { type: 'end' }), '1 minute'), jobs[count % 2]));
    const [early, late] = [4, 10].map((count) => bytesSince(runs[count], runs[count + 1]));
    expect(late).toBeLessThan(early * 1.1);
    expect(late).toBeLessThan(JSON.stringify(jobs[0]).length / 3);
    expectKept(jobs[0], runs.at(-1));
  });
});
