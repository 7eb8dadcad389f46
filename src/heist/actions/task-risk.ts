import { compact, uniq } from 'es-toolkit';
import { type HeistEffect, heistIn, type Task } from '../../model/heist.js';
import { hasDone } from '../../model/heist-state.js';
import type { World } from '../../model/state.js';
import { byId } from '../../model/vocabulary.js';
import { inQuotes, listed } from '../../model/words.js';
import { isKnownClock } from '../clocks.js';

/** What a failure brings is the GM's secret until the team has seen one, and then they know what happened in the open. */
export function riskOf(world: World, { id, skill, rounds, failure }: Task): string | undefined {
  if (skill === undefined) return undefined;
  const seen = hasDone(world.state.heist, 'try-task', id) ? failure : [];
  const costs = compact([...seen.map((effect) => openCost(world, effect)), rounds > 1 && `wastes ${rounds} rounds`]);
  return costs.length > 0 ? `Failure ${listed(uniq(costs))}` : undefined;
}

function openCost(world: World, { alarm, tick, by = 1 }: HeistEffect): string | undefined {
  if (alarm === 'up') return 'raises the alarm';
  if (!tick || by <= 0) return undefined;
  const clock = byId(heistIn(world.scenario).clocks, tick);
  return isKnownClock(world, clock) ? `adds ${by} to ${inQuotes(clock.name)}` : undefined;
}
