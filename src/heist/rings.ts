import type { Beat, HeistEffect } from '../model/heist.js';
import type { Condition } from '../model/objective.js';
import { slug } from '../model/words.js';

/** Each group of repeating beats that could set each other off without end, in the file's order. */
export function ringsAmong(beats: readonly Beat[]): Beat[][] {
  const repeating = beats.filter(({ repeat, when }) => repeat && when);
  const setsOff = new Map(
    repeating.map((beat) => [
      beat,
      repeating.filter((other) => other !== beat && mayMeet(beat.then, other.when, true)),
    ]),
  );
  const followers = new Map(
    repeating.map((beat) => {
      const found = new Set(setsOff.get(beat));
      for (const next of found) for (const other of setsOff.get(next) ?? []) found.add(other);
      return [beat, found];
    }),
  );
  const leadsTo = (one: Beat, other: Beat): boolean => followers.get(one)?.has(other) ?? false;
  return repeating
    .map((beat) => repeating.filter((other) => leadsTo(beat, other) && leadsTo(other, beat)))
    .filter((ring, place) => ring[0] === repeating[place]);
}

/** Whether these effects could make the condition come to hold, or with `wanted` false, stop holding. */
function mayMeet(effects: readonly HeistEffect[], condition: Condition | undefined, wanted: boolean): boolean {
  if (!condition) return false;
  const { full, device, is = '', alarm, alert, all = [], any = [], not } = condition;
  const moves = ({ tick, by = 1, set, to = '', alarm: step }: HeistEffect): boolean =>
    (tick !== undefined && tick === full && by > 0 === wanted) ||
    (set !== undefined && set === device && (slug(to) === slug(is)) === wanted) ||
    (step !== undefined && alert !== undefined && (step === 'up') === wanted) ||
    (step !== undefined && alarm !== undefined && ((step === 'up') === alarm) === wanted);
  return (
    effects.some(moves) ||
    [...all, ...any].some((part) => mayMeet(effects, part, wanted)) ||
    mayMeet(effects, not, !wanted)
  );
}
