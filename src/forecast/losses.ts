import { filledOf } from '../heist/clocks.js';
import { missedDeadline } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { heistIn, isLosing } from '../model/heist.js';
import type { World } from '../model/state.js';
import type { Threat } from './tally.js';

/**
 * What a lost run was lost to. A beat that ends it counts with the defenses, unless a clock that goes by the round set it off.
 * Hackers who leave the job undone once they are located were driven off by the trace.
 */
export function threatOf(rules: RuleSet, world: World): Threat {
  const { hackers, heist } = world.state;
  if (heist?.ending) return isTimeUp(world) ? 'clock' : 'defenses';
  const fallen = hackers.find(({ exit }) => exit && !exit.byChoice);
  if (fallen) return rules.fellToTrace?.(world, fallen.id) ? 'trace' : 'defenses';
  if (missedDeadline(world)) return 'clock';
  return rules.aftermath(world).located ? 'trace' : 'gaveUp';
}

function isTimeUp(world: World): boolean {
  const { clocks, beats } = heistIn(world.scenario);
  const full = clocks.filter((clock) => clock.ticks === 'round' && filledOf(world, clock) >= clock.segments);
  return beats.some((beat) => full.some(({ id }) => id === beat.when?.full) && isLosing(beat));
}

/** How a run was lost, in words that many runs share. Programs may compare them, so they stay as they are. */
export function causeOfLoss(world: World, threat: Threat): string {
  const { hackers, heist } = world.state;
  if (heist?.ending) return heist.ending.text ?? 'The job fell through';
  const fall = hackers.find(({ exit }) => exit && !exit.byChoice)?.exit;
  if (fall) return `A hacker ${fall.how}`;
  if (threat === 'clock') return 'Time ran out';
  return `The ${heist?.crew.length ? 'team' : 'hackers'} gave up${threat === 'trace' ? ' once traced' : ''}`;
}
