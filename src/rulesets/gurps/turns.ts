import type { Group } from '../../kit/action.js';
import { type OldOffer, oldHackerAction } from '../../kit/old-actions.js';
import { changed } from '../../model/quick.js';
import { type Fighter, intruder } from './fighter.js';
import type { Game, Runner } from './state.js';

export const GROUPS = {
  combat: { label: 'Combat' },
  getIn: { label: 'Get in' },
  tasks: { label: 'Files and devices' },
  attack: { label: 'Attack', folded: true },
  tamper: { label: 'Tamper', folded: true },
  leave: { label: 'Get out' },
  other: { label: 'Other', folded: true },
  defense: { label: 'Defense' },
} satisfies Record<string, Group>;

export const runnerAction = oldHackerAction<Game>;

export const MINUTE = 60;

export function endTurn({ state }: Game, { id, condition }: Fighter): void {
  condition.shock = 0;
  state.order = state.order.filter((actor) => actor !== id);
}

/** Everything that a hacker does takes their turn, and ends the cover of their last Evasion. */
export function turnOf(runner: Runner, offer: OldOffer): OldOffer {
  return changed(offer, {
    perform(referee): void {
      for (const fight of runner.now.fights) fight.cover = 0;
      offer.perform(referee);
      endTurn(runner, intruder(runner));
    },
  });
}
