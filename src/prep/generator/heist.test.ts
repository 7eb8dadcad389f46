import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { goalOf, isWithinReach } from '../../heist/autopilot/reach.js';
import { loadScenario, simulate } from '../../index.js';
import { rulesOf } from '../../kit/rule-sets.js';
import { CREW_SKILLS } from '../../model/heist.js';
import { nodeOf } from '../../model/network.js';
import { DIFFICULTIES } from '../../model/scenario.js';
import { RULE_SETS } from '../../rulesets/index.js';
import { BANDS } from '../difficulty.js';
import { EditableFile } from '../editable-file.js';
import { SITES } from '../testing/sites.js';
import { HERE } from '../testing/workers.js';
import { generate, generatorOptions, untunedScenario } from './generate.js';

const SLOW = 180_000;
/** Two standard errors of 600 runs, since a heist may be tuned to just inside its band. */
const SLACK = 0.04;

const untuned = (choices) => untunedScenario(RULE_SETS, generatorOptions(RULE_SETS, choices, SITES));

describe.each(RULE_SETS.map(({ id }, place) => [id, place + 1]))('%s', (ruleset, crew) => {
  const rules = rulesOf(RULE_SETS, { ruleset });
  const briefs = fc.record({
    size: fc.constantFrom('small', 'medium', 'large'),
    difficulty: fc.constantFrom(...DIFFICULTIES),
    crew: fc.integer({ min: 1, max: 6 }),
    seed: fc.nat(),
  });
  const forEveryHeist = (check) => {
    for (const [seed, { id: site }] of SITES.entries())
      for (const brief of fc.sample(briefs, { seed, numRuns: 4 })) check(untuned({ ruleset, site, ...brief }), brief);
  };

  test(
    'every heist is valid, with no warning and no name left unfilled',
    () =>
      forEveryHeist(({ draft }) => {
        const { text } = EditableFile.of(draft);
        expect(loadScenario(text).warnings).toEqual([]);
        expect(text).not.toMatch(/\{\w+\}|undefined/);
      }),
    SLOW,
  );

  test(
    "the hacker needs the crew's tap, and the crew needs a door that only the tapped node opens",
    () =>
      forEveryHeist(({ scenario }) => {
        const [job, haul] = scenario.objectives;
        const prize = nodeOf(scenario.nodes, job.target);
        const inner = scenario.places.find(({ id }) => id === scenario.tasks.find(({ id }) => id === haul.target).at);
        expect(isWithinReach(rules, scenario, goalOf(job.do, job.target))).toBe(false);
        expect(scenario.tasks.flatMap(({ success }) => success)).toContainEqual({ entry: prize.id });
        expect(inner.difficulty).toBe('impossible');
        expect(nodeOf(scenario.nodes, inner.barredBy)).toBe(prize);
      }),
    SLOW,
  );

  test(
    'there are two ways in, each with a device, and a task for whatever each member is good at',
    () =>
      forEveryHeist(({ scenario: { places, tasks, crew: members } }, brief) => {
        const ways = places.filter(({ from }) => from.includes(members[0].at));
        expect(ways).toMatchObject([{ barredBy: expect.any(String) }, { watchedBy: expect.any(String) }]);
        const talents = members.map(({ skills }) => CREW_SKILLS.filter((skill) => isExpert(skills[skill])));
        expect(talents.filter(({ length }) => length > 0)).toHaveLength(brief.crew);
        const unclaimed = tasks.map(({ skill }) => skill);
        for (const skill of talents.flat()) {
          expect(unclaimed).toContain(skill);
          unclaimed.splice(unclaimed.indexOf(skill), 1);
        }
      }),
    SLOW,
  );

  function isExpert(level) {
    const { written, expert } = rules.heist.crew;
    return written(level) === written(expert);
  }

  test(
    `a standard heist for ${crew} is won 60 to 80% of the time, by its clock and with no deadline`,
    async () => {
      const options = generatorOptions(RULE_SETS, { ruleset, crew, seed: 'standard' }, SITES);
      const { scenario, warnings } = loadScenario((await generate(RULE_SETS, options, undefined, HERE)).text);
      const { won, seats } = simulate(scenario, { runs: 600, seed: 'other dice' });
      expect(warnings).toEqual([]);
      expect(scenario.deadline).toBeUndefined();
      expect(won.probability).toBeGreaterThanOrEqual(BANDS.standard.low - SLACK);
      expect(won.probability).toBeLessThanOrEqual(BANDS.standard.high + SLACK);
      for (const { decisions } of Object.values(seats)) expect(decisions.median).toBeGreaterThanOrEqual(4);
    },
    SLOW,
  );
});

test.each([
  [{ crew: 0 }, /crew.*1 to 6/],
  [{ crew: 7 }, /crew.*1 to 6/],
  [{ crew: 2, size: 'single' }, /size.*a heist needs several nodes/],
])('%j is refused', (choices, message) => {
  expect(() => generatorOptions(RULE_SETS, { ruleset: 'savage', ...choices }, SITES)).toThrow(message);
});

test('without a crew, no key of a heist is written', () => {
  const { text } = EditableFile.of(untuned({ ruleset: 'starwars', seed: 1 }).draft);
  expect(text).not.toMatch(/^ *(crew|places|tasks|clocks|beats|private|uplink):/m);
});
