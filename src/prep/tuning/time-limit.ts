import { finalClockOf } from '../../heist/clocks.js';
import { heistIn } from '../../model/heist.js';
import { LIMITS } from '../../model/limits.js';
import type { Path } from '../../model/problems.js';
import type { Scenario } from '../../model/scenario.js';

/** How long the players have. The tuner calls it the deadline, though in a heist it may be the length of a clock. */
export interface TimeLimit {
  readonly path: Path;
  readonly label: string;
  readonly now?: number;
  /** Samples are played with this. */
  readonly most: number;
  /** The limit that leaves this much time, and changes the least. */
  allowing(needed: number): number | undefined;
  set(scenario: Scenario, limit: number | undefined): Scenario;
}

/** Some autopilots play otherwise when there is a deadline at all, so samples are played with one that never comes. */
const FAR_OFF = 10_000;

/** A clock that ends the run comes first, so that a heist does not gain a second timer. */
export function timeLimitOf(scenario: Scenario): TimeLimit {
  const clock = finalClockOf(scenario);
  if (!clock) return deadlineOf(scenario);
  const index = heistIn(scenario).clocks.indexOf(clock);
  return {
    path: ['clocks', index, 'segments'],
    label: `${clock.name}: Segments`,
    now: clock.segments,
    most: LIMITS.segments,
    allowing: (needed) => Math.max(clock.segments, needed),
    set: (from, segments = clock.segments) => ({
      ...from,
      clocks: heistIn(from).clocks.with(index, { ...clock, segments }),
    }),
  };
}

function deadlineOf({ deadline: now }: Scenario): TimeLimit {
  return {
    path: ['deadline'],
    label: 'Deadline',
    now,
    most: FAR_OFF,
    allowing: (needed) => (now !== undefined && now >= needed ? now : undefined),
    set: (from, deadline) => ({ ...from, deadline }),
  };
}
