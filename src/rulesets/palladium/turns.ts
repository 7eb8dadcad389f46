import type { Group } from '../../kit/action.js';
import { type OldOffer, oldHackerAction } from '../../kit/old-actions.js';
import { changed } from '../../model/quick.js';
import type { Referee } from '../../model/referee.js';
import type { Attempt } from './attempt.js';
import { make } from './security.js';
import type { Game, Jacker } from './state.js';

export const GROUPS = {
  fight: { label: 'Fight' },
  getIn: { label: 'Get in' },
  here: { label: 'Here' },
  move: { label: 'Go back', folded: true },
  tamper: { label: 'Tamper', folded: true },
  programs: { label: 'Programs', folded: true },
  leave: { label: 'Get out' },
  other: { label: 'Other', folded: true },
  defense: { label: 'Defense' },
} satisfies Record<string, Group>;

export const jackerAction = oldHackerAction<Game>;

/** Uses up the actor's next action, which may be one of the next round's. */
export function spendAction({ state }: Game, actor: string): void {
  const place = state.queue.indexOf(actor);
  if (place >= 0) state.queue.splice(place, 1);
  else state.owed.push(actor);
}

/** Nobody borrows from further ahead than the next round. */
export function hasAction({ state }: Game, actor: string, perRound: number): boolean {
  return state.queue.includes(actor) || state.owed.filter((id) => id === actor).length < perRound;
}

export function oneAction(jacker: Jacker, offer: OldOffer): OldOffer {
  return changed(offer, {
    perform(referee: Referee, words?: string): void {
      spendAction(jacker, jacker.sheet.id);
      offer.perform(referee, words);
    },
  });
}

/** One action and one skill roll. `offer.perform` is what a success does. */
export function rolled(jacker: Jacker, attempt: Attempt, offer: OldOffer): OldOffer {
  return oneAction(
    jacker,
    changed(offer, {
      cost: offer.cost ? `${attempt.skillName} ${offer.cost}` : attempt.skillName,
      closed: offer.closed ?? attempt.lacking,
      headline: attempt.headline,
      perform(referee: Referee): void {
        if (make(jacker, referee, attempt)) offer.perform(referee);
      },
    }),
  );
}
