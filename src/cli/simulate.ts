import { percent, titled } from '../engine/words.js';
import { FACTS, simulate } from '../forecast/simulate.js';
import { columns, print, printJson } from './output.js';
import { openScenario } from './scenarios.js';

export function simulateCommand(
  name: string,
  { json, ...options }: { runs?: string; seed?: string; json?: boolean },
): void {
  const scenario = openScenario(name);
  const forecast = simulate(scenario, options);
  if (json) {
    printJson(forecast);
    return;
  }
  const { runs, seed, decisions } = forecast;
  const rows = FACTS.map((fact) => {
    const { probability, low, high } = forecast[fact];
    return [titled(fact), percent(probability, 1), `${percent(low, 1)} to ${percent(high, 1)}`];
  });
  print(`${scenario.title}: ${runs.toLocaleString('en-US')} runs by the autopilot, seed ${seed}\n`);
  print(columns([['', 'Chance', '95% interval'], ...rows], [1]).join('\n'));
  print(`\nDecisions in a run: median ${decisions.median}, mean ${decisions.mean.toFixed(1)}`);
}
