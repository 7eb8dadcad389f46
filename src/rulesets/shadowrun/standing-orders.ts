import { type Preference, preferred } from '../../kit/preferences.js';
import type { Decker } from './state.js';

export const PACE: Preference = {
  id: 'pace',
  label: 'Long jobs',
  help: 'Getting in and fighting take several rolls, and a search takes several turns. Each button says where it stops.',
  options: [
    { id: 'keep-going', label: 'Keep going until something happens' },
    { id: 'ask', label: 'Ask me every move' },
  ],
};

/** After this many rolls in a row, the player is asked again. */
const PATIENCE = 12;

/** Each failed operation feeds the tally, so after this many the player is asked again. */
export const TRIES = 3;

function keepsGoing({ now }: Decker): boolean {
  return preferred(now, PACE) === 'keep-going';
}

export function keepGoing(decker: Decker, action: string, target?: string, patience = PATIENCE): void {
  const { state, now } = decker;
  const tries = now.order?.action === action ? now.order.tries + 1 : 1;
  now.order = keepsGoing(decker) && tries < patience ? { action, target, tries, done: state.done.length } : undefined;
}

/** What a button takes, and where it stops if it repeats for this player. */
export function withStop(decker: Decker, takes: string | undefined, stop: string): string | undefined {
  if (!keepsGoing(decker)) return takes;
  return takes ? `${takes} · ${stop}` : stop;
}

/**
 * A miss does not stop a decker who is hunting or striking back. Nor does it stop an Edit that ends with this turn, or
 * one that they kept at with this foe in sight.
 */
export function outlastsMiss({ state, now: { order, tasks } }: Decker, isNewFoe: boolean): boolean {
  if (order?.action !== 'wait') return order?.action === 'attack' || order?.action === 'scan';
  return tasks.some(({ kind, doneAt }) => kind === 'edit' && (!isNewFoe || doneAt === state.round + 1));
}

/** Something has happened that the player will want to decide about. */
export function interrupt({ now }: Decker): void {
  now.order = undefined;
}
