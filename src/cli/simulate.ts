import { availableParallelism } from 'node:os';
import { jobFor } from '../forecast/simulate.js';
import { choicesText, HASTY_RUNS, threatsText } from '../forecast/summary.js';
import { FACTS, type Forecast, PLAYER_NAMES, type Player } from '../forecast/tally.js';
import type { RuleSets } from '../kit/rule-sets.js';
import { wholeNumber } from '../model/fields.js';
import { playersIn } from '../model/players.js';
import { checked } from '../model/problems.js';
import type { Scenario } from '../model/scenario.js';
import { oneLine, percent, titled } from '../model/words.js';
import { openScenario } from './files.js';
import { columns, print, printJson } from './output.js';
import { withProgress } from './progress.js';
import { forecastOnWorkers } from './workers.js';

interface SimulateFlags {
  readonly runs?: string;
  readonly seed?: string;
  readonly player?: Player;
  readonly workers?: string;
  readonly hacker?: string;
  readonly json?: boolean;
}

const MOST_ROWS = 6;

export async function simulateCommand(
  ruleSets: RuleSets,
  name: string,
  { json, workers, hacker, ...options }: SimulateFlags,
): Promise<void> {
  const job = jobFor(ruleSets, openScenario(ruleSets, name, hacker), options);
  const threads = checked(wholeNumber(1, 64).default(availableParallelism()), workers, '--workers');
  const forecast = await withProgress('Playing', (report) =>
    forecastOnWorkers(job, threads, { onProgress: ({ runs }) => report(runs / job.runs) }),
  );
  if (json) return printJson(forecast);
  print(forecastText(job.scenario, forecast));
  if (job.player !== 'autopilot') return;
  const hasty = await withProgress('Playing hastily', (report) => {
    const runs = Math.min(job.runs, HASTY_RUNS);
    return forecastOnWorkers({ ...job, runs, player: 'hasty' }, threads, {
      onProgress: (soFar) => report(soFar.runs / runs),
    });
  });
  print(`\n${choicesText(forecast, hasty)}`);
}

function forecastText(scenario: Scenario, forecast: Forecast): string {
  const { runs, seed, player, decisions, losses, places, warning } = forecast;
  const facts = FACTS.map((fact) => {
    const { probability, low, high } = forecast[fact];
    return [titled(fact), percent(probability, 1), `${percent(low, 1)} to ${percent(high, 1)}`];
  });
  return [
    `${scenario.title}: ${runs.toLocaleString('en-US')} runs by ${PLAYER_NAMES[player]}, seed ${oneLine(seed)}`,
    columns([['', 'Chance', '95% interval'], ...facts], [1]).join('\n'),
    `Decisions in a run: median ${decisions.median}, mean ${decisions.mean.toFixed(1)}, and ${decisions.low} to ${decisions.high} in eight runs of ten`,
    seatsText(scenario, forecast),
    shares(
      'How runs are lost',
      losses.map(({ cause, probability }) => [cause, probability]),
    ),
    shares(
      'Where',
      places.map(({ name, probability }) => [name, probability]),
    ),
    warning,
    threatsText(forecast),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function seatsText(scenario: Scenario, { seats }: Forecast): string | undefined {
  const rows = playersIn(scenario).map(({ id, name }) => {
    const { median, mean } = (seats[id] as Forecast['seats'][string]).decisions;
    return [`  ${name}`, String(median), mean.toFixed(1)];
  });
  return rows.length > 1
    ? columns([["Each seat's decisions", 'Median', 'Mean'], ...rows], [1, 2]).join('\n')
    : undefined;
}

function shares(heading: string, rows: readonly (readonly [string, number])[]): string | undefined {
  const cells = rows.slice(0, MOST_ROWS).map(([label, share]) => ['', percent(share, 1), label]);
  return rows.length > 0 ? [heading, ...columns(cells, [1])].join('\n') : undefined;
}
