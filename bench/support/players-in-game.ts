import { meanBy, sumBy } from 'es-toolkit';
import { type Scenario, simulate } from '../../src/index.js';
import { isHeist } from '../../src/model/heist.js';
import { RULE_SETS } from '../../src/rulesets/index.js';
import { shippedScenarios } from '../../src/server/shipped.js';
import { expertLead } from './departures.js';
import type { Figure } from './figures.js';

// Prints the figures of one game's shipped scenarios, as JSON.

const RUNS = 1000;
const SEED = 'bench';
const EXPERT_RUNS = { lone: 8, heist: 3 };
const MOST_DECISIONS = { lone: 15, heist: 18 };
/** In points of win rate. */
const LEAST_LEAD_OVER_HASTY = 15;
const MOST_EXPERT_LEAD = 5;

const kindOf = (scenario: Scenario): 'lone' | 'heist' => (isHeist(scenario) ? 'heist' : 'lone');

function againstHasty(name: string, scenario: Scenario): Figure[] {
  const autopilot = simulate(scenario, { runs: RUNS, seed: SEED });
  const hasty = simulate(scenario, { runs: RUNS, seed: SEED, player: 'hasty' });
  const hasAims = scenario.difficulty === 'standard' || scenario.difficulty === 'hard';
  return [
    { label: `${name}: the autopilot wins`, value: 100 * autopilot.won.probability, unit: '%' },
    {
      label: '  its lead over a hasty player',
      value: 100 * (autopilot.won.probability - hasty.won.probability),
      unit: 'points',
      atLeast: hasAims ? LEAST_LEAD_OVER_HASTY : undefined,
    },
    {
      label: '  its median',
      value: autopilot.decisions.median,
      unit: 'decisions',
      atMost: hasAims ? MOST_DECISIONS[kindOf(scenario)] : undefined,
    },
  ];
}

const game = process.argv[2];
const measured = shippedScenarios(RULE_SETS)
  .filter(({ scenario }) => scenario.ruleset === game)
  .map(({ name, scenario }) => ({
    figures: againstHasty(name, scenario),
    ...expertLead(scenario, EXPERT_RUNS[kindOf(scenario)], SEED),
  }));

const all: Figure[] = [
  ...measured.flatMap(({ figures, points }) => [
    ...figures,
    { label: "  the expert's lead over it", value: points, unit: 'points' },
  ]),
  {
    label: `${game}: the expert's mean lead`,
    value: meanBy(measured, ({ points }) => points),
    unit: 'points',
    atMost: MOST_EXPERT_LEAD,
  },
  {
    label: '  its standard error',
    value: Math.sqrt(sumBy(measured, ({ error }) => error ** 2)) / measured.length,
    unit: 'points',
  },
];
console.log(JSON.stringify(all));
