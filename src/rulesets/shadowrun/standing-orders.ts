import { type Preference, preferred } from '../../kit/preferences.js';
import type { Decker } from './state.js';

export const PACE: Preference = {
  id: 'pace',
  label: 'Long jobs',
  help: 'Getting in takes several rolls, and a search takes several turns. Either way, you are asked as soon as you notice anything.',
  options: [
    { id: 'keep-going', label: 'Keep going until something happens' },
    { id: 'ask', label: 'Ask me every pass' },
  ],
};

/** After this many rolls in a row, the player is asked again. */
const PATIENCE = 12;

export function keepGoing({ state, now }: Decker, action: string, target?: string): void {
  const tries = now.order?.action === action ? now.order.tries + 1 : 1;
  const repeats = preferred(now, PACE) === 'keep-going' && tries < PATIENCE;
  now.order = repeats ? { action, target, tries, done: state.done.length } : undefined;
}

/** Something has happened that the player will want to decide about. */
export function interrupt({ now }: Decker): void {
  now.order = undefined;
}
