import { omit } from 'es-toolkit';
import type { RuleSet } from '../kit/rule-set.js';
import { heistIn, isLosing } from '../model/heist.js';
import type { World } from '../model/state.js';
import { filledOf, isKnownClock } from './clocks.js';
import { holds, isTicking } from './conditions.js';

export interface PressingClock {
  readonly name: string;
  /** The rounds that have yet to end before it is full. */
  readonly left: number;
}

/** The clocks in sight that fill by the round and, as things stand, then lose the run. */
export function pressingClocks(rules: RuleSet, world: World): PressingClock[] {
  const { clocks, beats } = heistIn(world.scenario);
  const losesRun = (clock: string): boolean =>
    beats.some((beat) => beat.when?.full === clock && isLosing(beat) && holds(rules, world, omit(beat.when, ['full'])));
  return clocks
    .filter((clock) => isKnownClock(world, clock) && isTicking(rules, world, clock) && losesRun(clock.id))
    .map((clock) => ({ name: clock.name, left: clock.segments - filledOf(world, clock) }));
}
