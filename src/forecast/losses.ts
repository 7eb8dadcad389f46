import { upperFirst } from 'es-toolkit';
import { filledOf } from '../heist/clocks.js';
import { missedDeadline } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { heistIn } from '../model/heist.js';
import type { World } from '../model/state.js';
import { THREAT_NAMES, type Threat } from './tally.js';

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
  return beats.some(
    ({ when, then }) => full.some(({ id }) => id === when?.full) && then.some(({ end }) => end === 'lost'),
  );
}

/** How a run was lost, in words that many runs share. They start with its threat, so that the two tallies agree. */
export function causeOfLoss(world: World, threat: Threat): string {
  const name = upperFirst(THREAT_NAMES[threat]);
  const { hackers, heist } = world.state;
  if (heist?.ending) return `${name}: ${heist.ending.text ?? 'the job fell through'}`;
  const fall = hackers.find(({ exit }) => exit && !exit.byChoice)?.exit;
  if (fall) return `${name}: a hacker ${fall.how}`;
  if (threat === 'clock') return `${name}: time ran out`;
  const who = heist?.crew.length ? 'team' : 'hackers';
  return `${name}: the ${who} ${threat === 'trace' ? 'pulled out once located' : 'left the job undone'}`;
}
