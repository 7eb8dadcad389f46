import { range } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playUnattended } from '../../forecast/unattended.js';
import { loadScenario, simulate } from '../../index.js';
import { rulesOf } from '../../kit/rule-sets.js';
import { nodeOf } from '../../model/network.js';
import { DIFFICULTIES } from '../../model/scenario.js';
import { RULE_SETS } from '../../rulesets/index.js';
import { shippedScenarios } from '../../server/testing/shipped.js';
import { BANDS } from '../difficulty.js';
import { EditableFile } from '../editable-file.js';
import { loadHacker } from '../hacker-file.js';
import { SITES } from '../testing/sites.js';
import { HERE } from '../testing/workers.js';
import { tuningText } from '../tuning/tuning-text.js';
import { generate, generatorOptions, untunedScenario } from './generate.js';
import { depthOf, SIZES } from './layout.js';
import { drawStory } from './story.js';

const SLOW = 120_000;
/** For the error of the forecast that checks a target. A difficulty's band is wide enough to need none. */
const SLACK = 0.02;

function canBeWon(scenario) {
  return Array.from({ length: 2000 }).some(
    (_, run) => playUnattended(rulesOf(RULE_SETS, scenario), scenario, `${run}`).won,
  );
}

describe.each(RULE_SETS.map(({ id }) => id))('%s', (ruleset) => {
  const briefs = fc
    .record({
      site: fc.constantFrom(...SITES.map(({ id }) => id)),
      size: fc.constantFrom(...SIZES),
      difficulty: fc.constantFrom(...DIFFICULTIES),
      seed: fc.nat(),
    })
    .map((choices) => generatorOptions(RULE_SETS, { ruleset, ...choices }, SITES));

  test(
    'every network is valid, with no warning and no name left unfilled, before it is tuned',
    () => {
      const isSound = fc.property(briefs, (options) => {
        const { text } = EditableFile.of(untunedScenario(RULE_SETS, options).draft);
        expect(loadScenario(text).warnings).toEqual([]);
        expect(text).not.toMatch(/\{\w+\}|undefined/);
      });
      fc.assert(isSound, { seed: 1, numRuns: 100 });
    },
    SLOW,
  );

  test(
    'every generated scenario is valid and can be won',
    async () => {
      const isPlayable = fc.asyncProperty(briefs, async (options) => {
        const { scenario, warnings } = loadScenario((await generate(RULE_SETS, options, undefined, HERE)).text);
        expect(warnings).toEqual([]);
        expect(canBeWon(scenario)).toBe(true);
      });
      await fc.assert(isPlayable, { seed: 2, numRuns: 6, endOnFailure: true });
    },
    SLOW,
  );

  test(
    'a standard run is won 60 to 80% of the time in 4 to 15 decisions, and at most 15 points more without its deadline',
    async () => {
      const { text } = await generate(
        RULE_SETS,
        generatorOptions(RULE_SETS, { ruleset, seed: 'standard' }, SITES),
        undefined,
        HERE,
      );
      const { scenario } = loadScenario(text);
      const [forecast, withoutDeadline] = [scenario, { ...scenario, deadline: undefined }].map((each) =>
        simulate(each, { runs: 1500, seed: 'other dice' }),
      );
      const [won, untimed] = [forecast.won.probability, withoutDeadline.won.probability];
      expect(forecast.decisions.median).toBeGreaterThanOrEqual(4);
      expect(forecast.decisions.median).toBeLessThanOrEqual(15);
      expect(won).toBeGreaterThanOrEqual(BANDS.standard.low);
      expect(won).toBeLessThanOrEqual(BANDS.standard.high);
      expect(untimed - won).toBeLessThanOrEqual(0.15);
    },
    SLOW,
  );

  test(
    'a target is met within 5 points against the given hacker, whose sheet is not changed',
    async () => {
      const hacker = loadHacker(
        RULE_SETS,
        shippedScenarios().find(({ scenario }) => scenario.ruleset === ruleset).text,
      );
      const { text } = await generate(
        RULE_SETS,
        generatorOptions(RULE_SETS, { ruleset, target: '45%', seed: 'target' }, SITES),
        hacker,
        HERE,
      );
      const { scenario } = loadScenario(text);
      expect(
        Math.abs(simulate(scenario, { runs: 2000, seed: 'other dice' }).won.probability - 0.45),
      ).toBeLessThanOrEqual(0.05 + SLACK);
      const local = Object.fromEntries(
        rulesOf(RULE_SETS, scenario).preparation.localKeys.map((key) => [key, scenario.hackers[0][key]]),
      );
      expect(scenario.hackers).toEqual([{ ...hacker.sheet, ...local }]);
    },
    SLOW,
  );
});

test('a seed repeats', async () => {
  const make = async () =>
    (await generate(RULE_SETS, generatorOptions(RULE_SETS, { ruleset: 'gurps', seed: 7 }, SITES), undefined, HERE))
      .text;
  expect(await make()).toBe(await make());
});

test.each(['small', 'medium', 'large'])('%s networks differ in shape, and not in how deep the job lies', (size) => {
  const options = generatorOptions(RULE_SETS, { ruleset: 'gurps', site: 'lab', size }, SITES);
  const shapes = range(30).map((seed) => {
    const { layout } = drawStory({ ...options, seed: `${seed}` });
    const { rooms, links, loud, quiet, prize } = layout;
    const linksTo = (room) => links.filter(([, to]) => to === room).map(([from]) => from);
    const [quick, slow] = linksTo(prize);
    expect([quick, depthOf(layout, prize)]).toEqual([loud, 1]);
    expect(linksTo(slow)).toContain(quiet);
    return rooms.map((room) => links.filter((ends) => ends.includes(room)).length).join();
  });
  expect(new Set(shapes).size).toBeGreaterThanOrEqual(8);
});

test('past a single node, there are two routes to the prize, and optional loot elsewhere', () => {
  for (const size of ['small', 'medium', 'large']) {
    for (let seed = 0; seed < 20; seed++) {
      const { nodes, objectives } = untunedScenario(
        RULE_SETS,
        generatorOptions(RULE_SETS, { ruleset: 'gurps', size, seed }, SITES),
      ).scenario;
      const [prize, loot] = [objectives[0], objectives.at(-1)].map(({ target }) => nodeOf(nodes, target));
      expect(nodes.filter(({ links }) => links.includes(prize.id))).toHaveLength(2);
      expect(objectives.filter(({ optional }) => optional)).toEqual([objectives.at(-1)]);
      expect(loot).not.toBe(prize);
    }
  }
});

test.each(['door', 'camera'])('at every site, a single node can be a %s', (device) => {
  for (const { id: site } of SITES) {
    const { nodes, objectives } = untunedScenario(
      RULE_SETS,
      generatorOptions(RULE_SETS, { ruleset: 'savage', site, size: 'single', device }, SITES),
    ).scenario;
    expect(nodes).toMatchObject([{ devices: [{ kind: device, id: objectives[0].target }] }]);
  }
});

test(
  'a target out of reach is said to be, and the nearest is given',
  async () => {
    const hacker = loadHacker(
      RULE_SETS,
      'format: 1\nruleset: gurps\nname: Oaf\niq: 3\nskills: { hacking: 1 }\ndeck: { complexity: 1 }',
    );
    const { text, tuning, aim } = await generate(
      RULE_SETS,
      generatorOptions(RULE_SETS, { ruleset: 'gurps', difficulty: 'easy', seed: 1 }, SITES),
      hacker,
      HERE,
    );
    expect(tuningText(tuning, aim)).toMatch(
      /^No network was found that is won 85 to 99% of the time, and this is the nearest/,
    );
    expect(loadScenario(text).scenario.difficulty).not.toBe('easy');
  },
  SLOW,
);

test("another game's hacker is refused by name", () => {
  const hacker = loadHacker(RULE_SETS, 'format: 1\nruleset: gurps\nname: Ada\nskills: { hacking: 12 }');
  expect(() => untunedScenario(RULE_SETS, generatorOptions(RULE_SETS, { ruleset: 'savage' }, SITES), hacker)).toThrow(
    'Ada is a hacker for GURPS, and cannot play Savage Worlds.',
  );
});

test('the search can be cancelled', async () => {
  const cancel = new AbortController();
  const tuningOptions = { ...HERE, signal: cancel.signal, onProgress: () => cancel.abort(new Error('Stopped')) };
  await expect(
    generate(RULE_SETS, generatorOptions(RULE_SETS, { ruleset: 'gurps', seed: 1 }, SITES), undefined, tuningOptions),
  ).rejects.toThrow('Stopped');
});
