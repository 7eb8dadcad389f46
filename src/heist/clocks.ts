import { isEqual } from 'es-toolkit';
import { bad, events, good } from '../model/events.js';
import { type Clock, heistIn, isLosing } from '../model/heist.js';
import { heistStateOf } from '../model/heist-state.js';
import type { Referee } from '../model/referee.js';
import type { Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';
import { GM_ONLY } from '../model/vocabulary.js';

const EVENTS = events({
  moved: (clock: Clock, from: number, to: number) => {
    const text = clockText(clock, to);
    if (to < from) return { ...good(text), scenes: ['That buys some time.', 'A little room to breathe.'] };
    const scenes =
      to === clock.segments ? ['The margin is gone.'] : ['The margin shrinks.', 'The pressure builds.', 'Tick.'];
    return { ...bad(text), scenes };
  },
});

export function clockText({ name, segments }: Clock, filled: number): string {
  return `${name}: ${filled} of ${segments}.`;
}

export function filledOf({ state }: World, { id }: Clock): number {
  return state.heist?.clocks.find((clock) => clock.id === id)?.filled ?? 0;
}

export function isKnownClock({ state }: World, { id, secret }: Clock): boolean {
  return !secret || Boolean(state.heist?.revealed.includes(id));
}

/** The first clock that fills by the round and then loses the run, come what may. It serves as a deadline. */
export function finalClockOf(scenario: Scenario): Clock | undefined {
  const { clocks, beats } = heistIn(scenario);
  const losesRun = ({ id }: Clock): boolean => beats.some((beat) => isEqual(beat.when, { full: id }) && isLosing(beat));
  return clocks.find((clock) => clock.ticks === 'round' && !clock.needs && losesRun(clock));
}

export function tick(world: World, referee: Referee, clock: Clock, by: number): void {
  const from = filledOf(world, clock);
  const to = fill(world, clock, by);
  if (to !== from) referee.tell(EVENTS.moved(clock, from, to), isKnownClock(world, clock) ? 'everyone' : GM_ONLY);
}

/** Gives the segments that are then filled, and tells nobody. */
export function fill(world: World, clock: Clock, by: number): number {
  const { clocks } = heistStateOf(world.state);
  const filled = Math.max(0, Math.min(clock.segments, filledOf(world, clock) + by));
  const kept = clocks.find(({ id }) => id === clock.id);
  if (kept) kept.filled = filled;
  else clocks.push({ id: clock.id, filled });
  return filled;
}
