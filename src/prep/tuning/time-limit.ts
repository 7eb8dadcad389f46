import { finalClockOf } from '../../heist/clocks.js';
import { heistIn } from '../../model/heist.js';
import { LIMITS } from '../../model/limits.js';
import type { Path } from '../../model/problems.js';
import type { Scenario } from '../../model/scenario.js';

/** How long the players have: a deadline, or in a heist the length of a clock. */
export interface TimeLimit {
  readonly path: Path;
  readonly label: string;
  readonly now?: number;
  /** The value that takes it off. A clock cannot be taken off, and is made as long as it can be. */
  readonly off?: number;
  /** A value that never runs out. Some autopilots play otherwise when there is a deadline at all. */
  readonly farOff: number;
  set(scenario: Scenario, limit: number | undefined): Scenario;
}

export const FARTHEST_DEADLINE = 10_000;

/** A clock that ends the run comes first, so that a heist does not gain a second timer. */
export function timeLimitOf(scenario: Scenario): TimeLimit {
  const clock = finalClockOf(scenario);
  if (!clock) return deadlineOf(scenario);
  const index = heistIn(scenario).clocks.indexOf(clock);
  return {
    path: ['clocks', index, 'segments'],
    label: `${clock.name}: Segments`,
    now: clock.segments,
    off: LIMITS.segments,
    farOff: LIMITS.segments,
    set: (from, segments = LIMITS.segments) => ({
      ...from,
      clocks: heistIn(from).clocks.with(index, { ...clock, segments }),
    }),
  };
}

export function withoutTimeLimit(scenario: Scenario): Scenario {
  const { set, off } = timeLimitOf(scenario);
  return set(scenario, off);
}

function deadlineOf({ deadline: now }: Scenario): TimeLimit {
  return {
    path: ['deadline'],
    label: 'Deadline',
    now,
    farOff: FARTHEST_DEADLINE,
    set: (from, deadline) => ({ ...from, deadline }),
  };
}
