import { requiredDone } from '../kit/objectives.js';
import { compiled } from '../model/compiled.js';
import { events } from '../model/events.js';
import { type Beat, type HeistEffect, heistIn, isLosing } from '../model/heist.js';
import { heistStateOf } from '../model/heist-state.js';
import { LIMITS } from '../model/limits.js';
import type { World } from '../model/state.js';
import { addOnce, GM_ONLY } from '../model/vocabulary.js';
import { listed } from '../model/words.js';
import { testOf } from './conditions.js';
import { applyEffect, type Occasion } from './effects.js';

const EVENTS = events({
  fired: ({ name }: Beat) => `Beat: ${name}.`,
  ring: (beats: readonly Beat[]) =>
    `These beats keep setting each other off, and are now held: ${listed(beats.map(({ name }) => name))}.`,
});

export function fireBeat(
  occasion: Occasion,
  beat: Beat,
  cause = (effect: HeistEffect) => applyEffect(occasion, effect),
): void {
  addOnce(heistStateOf(occasion.stage.state).fired, beat.id);
  occasion.referee.tell(EVENTS.fired(beat), GM_ONLY);
  for (const effect of beat.then) cause(effect);
}

/** Fires the first beat that is due, and looks again from the top, until none is. Says whether any was. */
export function fireDueBeats(occasion: Occasion): boolean {
  const firings: Beat[] = [];
  const timesFired = ({ id }: Beat): number => firings.filter((other) => other.id === id).length;
  for (let beat = dueBeat(occasion); beat; beat = dueBeat(occasion)) {
    if (timesFired(beat) < LIMITS.repeats) {
      firings.push(beat);
      fireBeat(occasion, beat);
      continue;
    }
    const ring = heistIn(occasion.stage.scenario).beats.filter((other) => timesFired(other) > 1);
    for (const { id } of ring) addOnce(heistStateOf(occasion.stage.state).held, id);
    occasion.referee.tell(EVENTS.ring(ring), GM_ONLY);
  }
  return firings.length > 0;
}

/** The beats that happen by themselves. */
const triggersOf = compiled((beats: readonly Beat[]) =>
  beats.flatMap((beat) => (beat.when ? { beat, test: testOf(beat.when) } : [])),
);

function dueBeat({ rules, stage }: Occasion): Beat | undefined {
  const heist = heistStateOf(stage.state);
  if (heist.ending) return undefined;
  let due: Beat | undefined;
  for (const { beat, test } of triggersOf(heistIn(stage.scenario).beats)) {
    const hasFired = heist.fired.includes(beat.id);
    if (hasFired && !beat.repeat) continue;
    const isMet = test(rules, stage);
    if (hasFired && !isMet) heist.fired = heist.fired.filter((id) => id !== beat.id);
    if (!hasFired && isMet && !heist.held.includes(beat.id) && !comesTooLate(stage, beat)) due ??= beat;
  }
  return due;
}

/** As with a deadline, time cannot lose a job that is done. */
function comesTooLate(world: World, { when, then }: Beat): boolean {
  const isTimed = when?.full !== undefined || when?.round !== undefined;
  return isTimed && isLosing({ then }) && world.state.done.length > 0 && requiredDone(world);
}
