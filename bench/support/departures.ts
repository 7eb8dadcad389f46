import { isEqual, range, sum, sumBy } from 'es-toolkit';
import { expertHint } from '../../src/forecast/expert.js';
import { chanceOf, type Decision, realTrials } from '../../src/forecast/look-ahead.js';
import { rulesOf } from '../../src/kit/rule-sets.js';
import type { Scenario } from '../../src/model/scenario.js';
import { RULE_SETS } from '../../src/rulesets/index.js';
import { autoplay, hint } from '../../src/run/autoplay.js';
import type { Run } from '../../src/run/run.js';
import { startRun } from '../../src/run/step.js';

// The expert's lead over the autopilot is the sum of what its departures gain, each measured in the real world on fresh
// dice. That has the same mean as the difference of two win rates, and needs a small part of the runs.

const TRIALS = 300;

export interface Departure {
  /** The autopilot's move and the expert's. */
  readonly pair: string;
  readonly round: number;
  /** In points of win rate. */
  readonly gain: number;
}

export interface Lead {
  /** In points of win rate, with its standard error. */
  readonly points: number;
  readonly error: number;
  readonly departures: readonly Departure[];
}

export function expertLead(scenario: Scenario, runs: number, seed: string): Lead {
  const byRun = range(runs).map((index) => departuresIn(scenario, seed, index));
  const gains = byRun.map((departures) => sumBy(departures, ({ gain }) => gain));
  const points = sum(gains) / runs;
  const variance = sumBy(gains, (gain) => (gain - points) ** 2) / Math.max(1, runs - 1);
  return { points, error: Math.sqrt(variance / runs), departures: byRun.flat() };
}

function departuresIn(scenario: Scenario, seed: string, index: number): Departure[] {
  const departures: Departure[] = [];
  autoplay(startRun(rulesOf(RULE_SETS, scenario), scenario, `${seed}/${index}`), (run, actor) => {
    const [usual, chosen] = [hint(run, actor), expertHint(run, actor, seed)];
    if (usual.type === 'roll' || chosen.type === 'roll' || isEqual(usual, chosen)) return chosen;
    const trial = realTrials(run, actor, `${seed}/${index}/real/${departures.length}`);
    departures.push({
      pair: `${nameOf(run, usual)} → ${nameOf(run, chosen)}`,
      round: run.history.entry.state.round,
      gain: 100 * (chanceOf(trial, chosen, TRIALS) - chanceOf(trial, usual, TRIALS)),
    });
    return chosen;
  });
  return departures;
}

function nameOf({ history }: Run, decision: Decision): string {
  if (decision.type === 'act') return [decision.action, decision.target].join(' ').trim();
  const prompt = history.entry.paused?.prompt;
  return `${prompt?.kind === 'choice' ? prompt.question.topic : ''}: ${decision.option}`;
}
