import { type Viewer, witnesses } from '../../kit/display.js';
import type { Hunt, Opposition, Remarks } from '../../model/opposition.js';
import { byId } from '../../model/vocabulary.js';
import { alertOf, BLUE, isLocated } from './alerts.js';
import { seatOf } from './scenario.js';
import type { Game } from './state.js';

const VI_REMARKS: Remarks = {
  notices: [
    'An irregularity has been noted. Please remain where you are.',
    'That is not an approved use of this terminal.',
    'Unscheduled user, state your operating number.',
  ],
  searches: [
    'Your persistence has been added to the report.',
    'Security is being improved for your convenience.',
    'This incident now requires a longer form.',
  ],
  attacks: [
    'Please keep both hands on the console.',
    'Some discomfort is normal.',
    'Corrective current has been authorized.',
  ],
  traces: [
    'Eliminating terminals. Thank you for your patience.',
    'You are in one of very few places.',
    'Please continue. It helps.',
  ],
  locates: [
    'Terminal identified. Staff are on their way to assist you.',
    'There you are. Do not get up.',
    'Your location has been shared with the appropriate personnel.',
  ],
  foiled: ['That is not possible. Rechecking.', 'One moment. One moment. One moment.', 'This will be reported.'],
  wins: ['The irregularity has been resolved.', 'This terminal is now available.', 'Ticket closed.'],
};

const RIVAL_REMARKS: Remarks = {
  notices: ['Well. Who might you be?', 'And I thought that this shift would be dull.', 'I saw that.'],
  searches: ['Let us make this harder.', 'You are getting careless.', 'I have more doors than you have time.'],
  attacks: ['This will sting.', 'Hands off my network.', 'You could always let go.'],
  traces: ['Not that deck. Not that one either.', 'You type like a Corellian.', 'Keep going. I nearly have it.'],
  locates: ['Found you. Stay for the guards.', 'So that is where you sit.', 'I am sending some friends.'],
  foiled: ['Oh, that is clever.', 'Who taught you that?', 'Enjoy it while it lasts.'],
  wins: ['A pity. I was enjoying that.', 'Somebody fetch a stretcher.', 'Good, but not good enough.'],
};

/** With ranks in Computers, it is a rival slicer. */
export function opposition({ scenario: { vi } }: Game): Opposition {
  return vi.computers > 0
    ? { name: vi.name, emblem: 'person', remarks: RIVAL_REMARKS }
    : { name: vi.name, emblem: 'eye', remarks: VI_REMARKS };
}

export function hunt(game: Game, viewer: Viewer): Hunt {
  const { scenario, state } = game;
  const found = witnesses(game, viewer).find((now) => !now.exit && isLocated(now));
  if (found) return { stance: 'closing', at: seatOf(scenario, byId(scenario.hackers, found.id)).id };
  const alert = alertOf(game);
  if (alert === 0 || state.seized > 0) return { stance: 'watching' };
  return { stance: alert >= BLUE ? 'attacking' : 'searching' };
}
