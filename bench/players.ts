import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs, promisify } from 'node:util';
import { groupBy, limitAsync, medianBy, orderBy, sumBy } from 'es-toolkit';
import { columns } from '../src/cli/output.js';
import { THREATS } from '../src/forecast/tally.js';
import { type Forecast, loadScenario, type Scenario, simulate } from '../src/index.js';
import type { RuleSet } from '../src/kit/rule-set.js';
import { RULE_SETS } from '../src/rulesets/index.js';
import { shippedScenarios } from '../src/server/shipped.js';
import { expertLead } from './support/departures.js';
import type { Figure } from './support/figures.js';

// On its own, it prints a table: npx tsx bench/players.ts [--runs N] [--expert N] [GAME | GAME/SCENARIO | FILE]...
// With --expert, the expert plays N runs of each (try 10), and it lists where that departs from the autopilot.

const RUNS = 1000;
const SEED = 'bench';
const GAME_SCRIPT = fileURLToPath(new URL('./support/players-in-game.ts', import.meta.url));

const points = (share: number): number => Math.round(100 * share);

/** A process for each game, as many at once as there are cores. */
export async function measure(): Promise<Figure[]> {
  const measureGame = limitAsync(async ({ id }: RuleSet): Promise<Figure[]> => {
    const { stdout } = await promisify(execFile)(process.execPath, [...process.execArgv, GAME_SCRIPT, id]);
    return JSON.parse(stdout);
  }, availableParallelism());
  return (await Promise.all(RULE_SETS.map(measureGame))).flat();
}

const HEADINGS = ['', '', 'Autopilot', 'Hasty', 'Decisions', 'No deadline', 'Harmed', 'Located', 'Lost', 'Hasty lost'];

function row(scenario: Scenario, runs: number): string[] {
  const options = { runs, seed: SEED };
  const autopilot = simulate(scenario, options);
  const hasty = simulate(scenario, { ...options, player: 'hasty' });
  const unhurried = scenario.deadline ? simulate({ ...scenario, deadline: undefined }, options) : autopilot;
  const losses = ({ lostTo, unresolved }: Forecast): string =>
    [...THREATS.map((threat) => lostTo[threat]), unresolved.probability].map(points).join('/');
  return [
    scenario.title,
    scenario.difficulty ?? '',
    points(autopilot.won.probability),
    points(hasty.won.probability),
    autopilot.decisions.median,
    points(unhurried.won.probability),
    points(autopilot.harmed.probability),
    points(autopilot.located.probability),
    losses(autopilot),
    losses(hasty),
  ].map(String);
}

const MOST_PAIRS = 10;

function departuresText(scenario: Scenario, runs: number): string {
  const { points: lead, error, departures } = expertLead(scenario, runs, SEED);
  const pairs = Object.entries(groupBy(departures, ({ pair }) => pair)).map(([pair, alike]) => ({
    pair,
    times: alike.length,
    worth: sumBy(alike, ({ gain }) => gain) / runs,
    round: medianBy(alike, ({ round }) => round),
  }));
  const rows = orderBy(pairs, [({ worth }) => Math.abs(worth)], ['desc'])
    .slice(0, MOST_PAIRS)
    .map(({ pair, times, worth, round }) => [worth.toFixed(1), String(times), String(round), pair]);
  return [
    `\n${scenario.title}: the expert leads by ${lead.toFixed(1)} ± ${error.toFixed(1)} points, in ${runs} runs`,
    ...(rows.length > 0 ? columns([['Points', 'Times', 'Round', 'Autopilot → expert'], ...rows], [0, 1, 2]) : []),
  ].join('\n');
}

function scenariosNamed(wanted: string): Scenario[] {
  const shipped = shippedScenarios(RULE_SETS).filter(({ name, scenario }) => [name, scenario.ruleset].includes(wanted));
  return shipped.length > 0
    ? shipped.map(({ scenario }) => scenario)
    : [loadScenario(readFileSync(wanted, 'utf8'), wanted).scenario];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { values, positionals } = parseArgs({
    options: { runs: { type: 'string' }, expert: { type: 'string' } },
    allowPositionals: true,
  });
  const scenarios = (positionals.length > 0 ? positionals : RULE_SETS.map(({ id }) => id)).flatMap(scenariosNamed);
  const rows = scenarios.map((scenario) => row(scenario, Number(values.runs ?? RUNS)));
  console.log(columns([HEADINGS, ...rows], [2, 3, 4, 5, 6, 7]).join('\n'));
  console.log(`In % of runs. Lost: ${THREATS.join('/')}/unresolved.`);
  if (values.expert) for (const scenario of scenarios) console.log(departuresText(scenario, Number(values.expert)));
}
