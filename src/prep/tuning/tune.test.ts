import { readFileSync } from 'node:fs';
import { isEqual, minBy, range, sumBy } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { count, emptyTally } from '../../forecast/tally.js';
import { loadScenario, simulate } from '../../index.js';
import { rulesOf } from '../../kit/rule-sets.js';
import { RULE_SETS } from '../../rulesets/index.js';
import { bandAround } from '../difficulty.js';
import { EditableFile } from '../editable-file.js';
import { generate, generatorOptions } from '../generator/generate.js';
import { loadHacker } from '../hacker-file.js';
import { SITES } from '../testing/sites.js';
import { HERE } from '../testing/workers.js';
import { editsFor } from './difficulty-scale.js';
import { tune } from './tune.js';
import { tuningText } from './tuning-text.js';

const SLOW = 120_000;

function subjectOf(text) {
  return { draft: new EditableFile(text).data, scenario: loadScenario(text).scenario };
}

async function tuned(text, aim, options, redraw?) {
  const subject = { ...subjectOf(text), redraw };
  const tuning = await tune(rulesOf(RULE_SETS, subject.scenario), subject, { timing: 'fine', ...aim }, options);
  const { scenario } = loadScenario(EditableFile.of(tuning.draft).edited(editsFor(tuning.changes)).text);
  return { ...tuning, scenario };
}

describe('on a network whose odds are scripted', () => {
  const NETWORK = `format: 1
ruleset: gurps
title: Scripted
nodes:
  - { name: Gate, operation: 10, entry: true }
  - { name: Vault, operation: 10, links: [Gate], files: [{ name: Ledger }] }
objectives: [{ do: download, target: Ledger }]
`;
  const ROUNDS = 10;
  const inTime = ({ deadline = ROUNDS }) => Math.min(1, deadline / ROUNDS);
  const strength = ({ nodes }, index) => nodes[index].operation - 10;
  const gentle = (scenario) => 0.95 - 0.04 * (strength(scenario, 0) + strength(scenario, 1));

  /** Wins are spread evenly over the rounds, and every batch has exactly its share of them. */
  function playing(chanceOf, decisionsOf = (_scenario, _run) => 8, threads = 1) {
    const worker = async ({ scenario, player, first, runs }) => {
      const tally = emptyTally();
      for (const { id } of scenario.nodes) count(tally.visits, id);
      for (const run of range(first, first + runs)) {
        const round = 1 + (run % ROUNDS);
        count(tally.decisions, decisionsOf(scenario, run));
        count(tally.steps, 30);
        if ((run * 0.618034) % 1 >= chanceOf(scenario, player) || round > (scenario.deadline ?? ROUNDS)) continue;
        count(tally.facts, 'won');
        count(tally.finishes, round);
      }
      return tally;
    };
    return { workers: Array(threads).fill(worker) };
  }

  test('the defenses make it hard, and the deadline costs 15 points at most', async () => {
    const { scenario } = await tuned(NETWORK, bandAround(40), playing(gentle));
    expect(gentle(scenario) * inTime(scenario)).toBeCloseTo(0.4, 1);
    expect(gentle(scenario) * (1 - inTime(scenario))).toBeLessThanOrEqual(0.15);
  });

  test('a race is lost to its deadline', async () => {
    const { scenario } = await tuned(NETWORK, { ...bandAround(40), timing: 'race' }, playing(gentle));
    expect(gentle(scenario) * inTime(scenario)).toBeCloseTo(0.4, 1);
    expect(gentle(scenario) * (1 - inTime(scenario))).toBeGreaterThan(0.15);
  });

  test("the GM's own deadline stays, whatever it costs, where the defenses can do the rest", async () => {
    const { scenario } = await tuned(
      `${NETWORK}deadline: 6`,
      { ...bandAround(40), timing: 'written' },
      playing(gentle),
    );
    expect(scenario.deadline).toBe(6);
    expect(gentle(scenario) * 0.6).toBeCloseTo(0.4, 1);
  });

  test("the GM's own deadline is lengthened where nothing else will do", async () => {
    const aim = { ...bandAround(72), timing: 'written' };
    const { changes } = await tuned(
      `${NETWORK}deadline: 4`,
      aim,
      playing(() => 0.9),
    );
    expect(changes.at(-1)).toMatchObject({ label: 'Deadline', to: { value: 8 } });
  });

  test('a knob that jumps over the aim is left, and another is turned', async () => {
    const cliff = (scenario) => (strength(scenario, 0) > 0 ? 0.02 : gentle(scenario));
    const { scenario } = await tuned(NETWORK, bandAround(50), playing(cliff));
    expect(cliff(scenario) * inTime(scenario)).toBeCloseTo(0.5, 1);
  });

  test('a network that cannot be tuned is drawn again', async () => {
    const odds = (scenario) => (scenario.title === 'Redrawn' ? gentle(scenario) : 0.99);
    const redraw = () => subjectOf(NETWORK.replace('Scripted', 'Redrawn'));
    expect(await tuned(NETWORK, bandAround(50), playing(odds), redraw)).toMatchObject({
      reached: true,
      scenario: { title: 'Redrawn' },
    });
  });

  test('of the networks in the band, one is taken where haste does worse', async () => {
    const odds = (scenario, player) =>
      gentle(scenario) - (player === 'hasty' && scenario.title === 'Redrawn' ? 0.25 : 0);
    const redraw = () => subjectOf(NETWORK.replace('Scripted', 'Redrawn'));
    const { scenario } = await tuned(NETWORK, { low: 0.6, high: 0.8, lead: 0.15 }, playing(odds), redraw);
    expect(scenario.title).toBe('Redrawn');
  });

  test('of the networks in the band, one is taken where nine runs in ten are long enough', async () => {
    const decisions = ({ title }, run) => (title !== 'Redrawn' && run % 5 === 0 ? 3 : 8);
    const redraw = () => subjectOf(NETWORK.replace('Scripted', 'Redrawn'));
    const aim = { low: 0.3, high: 0.55, decisions: [6, 15] };
    const titleFor = async (wish) =>
      (await tuned(NETWORK, { ...aim, ...wish }, playing(gentle, decisions), redraw)).scenario.title;
    expect([await titleFor({}), await titleFor({ shortest: 6 })]).toEqual(['Scripted', 'Redrawn']);
  });

  test('what is called the nearest is the nearest that was seen', async () => {
    const seen = new Set<number>();
    const coarse = (scenario) => {
      const chance = [0.95, 0.85, 0.41, 0.1][Math.max(0, strength(scenario, 0))] ?? 0;
      seen.add(chance);
      return chance;
    };
    const { won, reached } = await tuned(NETWORK, bandAround(50), playing(coarse));
    expect(reached).toBe(false);
    expect(won.probability).toBeCloseTo(
      minBy([...seen], (chance) => Math.abs(chance - 0.5)),
      1,
    );
    expect(seen).toContain(0.41);
  });

  test('where half of the runs take 2 decisions and half take 5, both are announced', async () => {
    const tuning = await tuned(
      NETWORK,
      bandAround(95),
      playing(gentle, (_, run) => (run % 100 < 52 ? 2 : 5)),
    );
    expect(tuningText(tuning, bandAround(95))).toMatch(/usually in 2 to 5 decisions/);
  });

  test('the number of workers makes no difference', async () => {
    const on = (threads) => tuned(NETWORK, bandAround(33), playing(gentle, undefined, threads));
    expect(await on(3)).toEqual(await on(1));
  });
});

/** The 5 points of a target, and 2 for the error of the forecast that checks it. */
const NEAR = 0.07;
const forecast = (scenario) => simulate(scenario, { runs: 2000, seed: 'other dice' });

test(
  'Cold Chain is tuned to 50%',
  async () => {
    const text = readFileSync('src/prep/testing/cold-chain.yaml', 'utf8');
    const { scenario, reached } = await tuned(text, { ...bandAround(50), timing: 'written' }, HERE);
    expect(reached).toBe(true);
    expect(Math.abs(forecast(scenario).won.probability - 0.5)).toBeLessThanOrEqual(NEAR);
  },
  SLOW,
);

test(
  'Star Wars is tuned to 57% for the slicer of Docking Bay Nine',
  async () => {
    const hacker = loadHacker(RULE_SETS, 'format: 1\nruleset: starwars\nname: Pim Voto\nintellect: 3\ncomputers: 2');
    const options = generatorOptions(RULE_SETS, { ruleset: 'starwars', target: 57, seed: 1 }, SITES);
    const { text, tuning } = await generate(RULE_SETS, options, hacker, HERE);
    expect(tuning.reached).toBe(true);
    expect(Math.abs(forecast(loadScenario(text).scenario).won.probability - 0.57)).toBeLessThanOrEqual(NEAR);
  },
  SLOW,
);

test(
  'a Shadowrun job is as long as announced, which was measured on the scenario that is given out',
  async () => {
    const batches = [];
    const worker = (batch) => {
      batches.push(batch);
      return HERE.workers[0](batch);
    };
    const options = generatorOptions(RULE_SETS, { ruleset: 'shadowrun', difficulty: 'deadly', seed: 1 }, SITES);
    const { text, tuning } = await generate(RULE_SETS, options, undefined, { workers: [worker] });
    const { scenario } = loadScenario(text);
    const played = batches.filter((batch) => isEqual(asJson(batch.scenario), asJson(scenario)));
    expect(sumBy(played, ({ runs }) => runs)).toBeGreaterThanOrEqual(tuning.runs);
    const { median } = forecast(scenario).decisions;
    expect(median).toBeGreaterThanOrEqual(tuning.decisions[0]);
    expect(median).toBeLessThanOrEqual(tuning.decisions[1]);
  },
  SLOW,
);

/** Without the label, which is given last, and without keys that are not set. */
function asJson(scenario) {
  return JSON.parse(JSON.stringify({ ...scenario, difficulty: undefined }));
}
