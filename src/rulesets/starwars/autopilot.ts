import type { Autopilot } from '../../kit/autopilot.js';
import { characterOf } from '../../kit/character.js';
import { CAUGHT } from '../../kit/guards.js';
import { undoneObjectives } from '../../kit/objectives.js';
import { isDue, roundsUntil } from '../../kit/turns.js';
import type { Objective } from '../../model/objective.js';
import type { Question } from '../../model/referee.js';
import type { Move, Option } from '../../model/vocabulary.js';
import { type Access, accessOf } from './access.js';
import { alertOf, isAboutToFall, isLocated, upgradesFromPoints } from './alerts.js';
import { isWorthFetching } from './detours.js';
import { bestPace } from './pacing.js';
import { failedSteps } from './retrying.js';
import { goalsOf, nextStep, routeTo } from './route.js';
import { rushedSteps } from './rushing.js';
import type { Game, Slicer } from './state.js';
import type { Step } from './steps.js';

// It reads the slicer's own sheet, state and briefing, and the steps that are open to them.

export const autopilot: Autopilot<Game> = { plan, answer, isWorthFetching };

/** Past this many points, no check is worth the time. */
const HOPELESS = 15;

const DISCONNECT: Move = { action: 'disconnect' };
const WAIT: Move = { action: 'wait' };
const WAITING: Move[] = [{ action: 'wait-for-crew' }, WAIT];
const SPOOF: Move = { action: 'spoof' };
const TRY_AGAIN: Move = { action: 'try-again' };
const BOOST: Move = { action: 'boost' };
const STAKE_DESTINY: Move = { action: 'destiny', target: 'stake' };

/** A Destiny Point goes on a check with less than this chance, or than the higher one if it would finish the job. */
const STAKE_BELOW = { usual: 0.55, last: 0.7 };

function plan(game: Game, hacker: string): Move[] {
  const slicer = accessOf(characterOf(game, hacker));
  if (mustFlee(slicer)) return [DISCONNECT];
  const required = undoneObjectives(game);
  const { steps, legs } = routeTo(slicer, goalsOf(slicer, required));
  if (steps.length === 0) return required.length > 0 ? cover(slicer) : [DISCONNECT];
  const { actions, chance } = bestPace(slicer, legs, steps.length);
  if (actions === 0) return [SPOOF];
  const stakes = chance < (actions === legs.length ? STAKE_BELOW.last : STAKE_BELOW.usual);
  return [BOOST, ...(stakes ? [STAKE_DESTINY] : []), ...movesToCheck(slicer, steps.slice(0, actions))];
}

/** Ticks each step but the last, and takes that. */
function movesToCheck(slicer: Access, steps: readonly Step[]): Move[] {
  const [next, ...others] = steps.slice(slicer.ticked.length);
  // A hidden thing can join the Search for it only if the briefing names it, and no briefing names a heist's errand.
  const rollTicked = slicer.ticked.map(moveFor);
  if (!next) return rollTicked;
  if (others.length === 0) return [moveFor(next), ...rollTicked];
  const failed = failedSteps(slicer);
  const isRepeat = failed.length === steps.length && failed.every((step, place) => step === steps[place]);
  return isRepeat ? [TRY_AGAIN] : [{ action: 'tick', target: next.key }, ...rollTicked];
}

/** A slicer who can do no more for the job stays to hide a teammate's points. */
function cover(slicer: Slicer): Move[] {
  const { state, now } = slicer;
  if (state.hackers.every((other) => other === now || other.exit)) return [DISCONNECT];
  const isHidden = state.spoof && (state.spoof.by !== now.id || !isDue(slicer, state.spoof.until));
  return [state.points > 0 && !isHidden ? SPOOF : WAIT];
}

/** With this many upgrades against it, to press on where a spoof is better is to throw the run away. */
const SPIRAL = 2;

/** The direct way to the job, one action a check, while there is time for that. */
export function leads(game: Game, hacker: string, wanted: readonly Objective[]): Move[] {
  const slicer = accessOf(characterOf(game, hacker));
  const required = wanted.filter(({ optional }) => !optional);
  const goals = required.length > 0 ? goalsOf(slicer, required) : [];
  const step = nextStep(slicer, goals);
  if (!step || rushedSteps(slicer).length > 0) return [];
  if (upgradesFromPoints(slicer) < SPIRAL) return [moveFor(step)];
  const { steps, legs } = routeTo(slicer, goals);
  return [steps.length > 0 && bestPace(slicer, legs, steps.length).actions === 0 ? SPOOF : moveFor(step)];
}

function moveFor({ action, id }: Step): Move {
  return { action, target: id };
}

/** A turn that would be idle goes on hiding from the VI, while it has still to find the slicer. */
export function linger(slicer: Slicer): Move[] {
  const { state, now } = slicer;
  if (mustFlee(slicer)) return [DISCONNECT];
  return alertOf(slicer) > 0 && now.connected && !isLocated(now) && !state.spoof ? [SPOOF] : WAITING;
}

/** To stay for one more check is to be caught by the guards, or to risk the hit that ends the run. */
export function mustLeave(game: Game, hacker: string): boolean {
  return isCornered(characterOf(game, hacker));
}

function isCornered(slicer: Slicer): boolean {
  return roundsUntil(slicer, slicer.now.guardsAt) <= 1 || isAboutToFall(slicer);
}

function mustFlee(slicer: Slicer): boolean {
  return isCornered(slicer) || slicer.state.points > HOPELESS;
}

/** Each side spends a Triumph or Despair on the first effect listed, which is an Intrusion Point wherever it can be. */
function answer(_game: Game, { topic }: Question, [first]: readonly Option[]): string {
  return topic === 'guards' ? CAUGHT : (first as Option).id;
}
