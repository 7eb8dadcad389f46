import { characterOf } from '../../kit/character.js';
import { type Viewer, witnesses } from '../../kit/display.js';
import { nodeById } from '../../model/network.js';
import type { Hunt, Opposition, Stance } from '../../model/opposition.js';
import { aiOf, sysopOf } from './fighter.js';
import { isLastTurn } from './risks.js';
import type { Game, Hacker } from './state.js';
import { isLocated } from './tracing.js';

/** An AI that never drops its manners. */
export const CONCIERGE: Opposition = {
  name: 'The Concierge',
  emblem: 'eye',
  remarks: {
    notices: [
      'I do not believe that we have been introduced.',
      'Good evening. You are not on my list.',
      'How may I help you to leave?',
    ],
    searches: ['You seem to have stepped away. I will wait.', 'Hello? You were just here.', 'Do come out.'],
    traces: [
      'Please stay on the line.',
      'And where are you calling from today?',
      'What a roundabout way you came.',
      'Your location is important to us.',
    ],
    locates: ['Thank you. Someone will be with you shortly.', 'I have your address now.', 'I have ordered you a car.'],
    attacks: [
      'You may feel some discomfort.',
      'With the compliments of the management.',
      'This is for your own security.',
      'Will there be anything else?',
    ],
    foiled: ['How irregular.', 'I shall make a note of that.', 'That has not happened before.'],
    wins: ['Thank you for visiting.', 'Your session has ended.', 'Please rate your experience.'],
  },
};

const MOST_URGENT_FIRST: readonly Stance[] = ['closing', 'attacking', 'searching'];

/** A secret trace plays no part, even for the GM, whose screen the table may glimpse. */
export function hunt(game: Game, viewer: Viewer): Hunt {
  const hackers = witnesses(game, viewer);
  const pursuits = hackers.filter(({ exit }) => !exit).flatMap(({ id }) => pursuitsOf(characterOf(game, id)));
  for (const urgent of MOST_URGENT_FIRST) {
    const pursuit = pursuits.find(({ stance }) => stance === urgent);
    if (pursuit) return pursuit;
  }
  const at = game.state.alerts?.findLast(
    (id) =>
      (viewer === 'gm' || hackers.some(({ known }) => known.nodes.includes(id))) &&
      !aiOf(game, nodeById(game.scenario.nodes, id)).condition.out,
  );
  return at ? { stance: 'searching', at } : { stance: 'watching' };
}

/** An AI traces until it has located the hacker, and a sysop attacks at once. */
function pursuitsOf(hacker: Hacker): Hunt[] {
  const { scenario, now } = hacker;
  if (isLocated(now) && (now.fights.length === 0 || isLastTurn(hacker)))
    return [{ stance: 'closing', at: now.fights[0]?.system }];
  return now.fights.map(({ system: at }) => {
    const sysop = now.known.sysops.includes(at) ? sysopOf(hacker, nodeById(scenario.nodes, at)) : undefined;
    return { stance: isLocated(now) || (sysop && !sysop.condition.out) ? 'attacking' : 'searching', at };
  });
}
