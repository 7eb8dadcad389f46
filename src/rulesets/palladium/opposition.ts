import { characterOf } from '../../kit/character.js';
import { type Viewer, witnesses } from '../../kit/display.js';
import type { Hunt, Opposition } from '../../model/opposition.js';
import { foesAfter } from './foes.js';
import type { Game } from './state.js';

export const THE_SYSTEM: Opposition = {
  name: 'The System',
  emblem: 'eye',
  remarks: {
    notices: ['You are not one of mine.', 'I made everything here. I did not make you.', 'A guest. How unusual.'],
    searches: ['Something is out of place.', 'Let me count you all again.', 'Who is walking on my floor?'],
    attacks: ['I have made something for you.', 'In here, I decide what hurts.', 'Meet the staff.'],
    traces: ['You left a body somewhere.', 'Every thread has another end.', 'Where do you live, I wonder?'],
    locates: ['So that is where you keep your body.', 'What a small room you have.', 'I know the way to your door.'],
    foiled: ['I was fond of that one.', 'You are making a mess.', 'That took me all of a second to build.'],
    wins: ['Wake up.', 'There. Tidy again.', 'Go back to your meat.'],
  },
};

export function hunt(game: Game, viewer: Viewer): Hunt {
  const hackers = witnesses(game, viewer).filter(({ exit }) => !exit);
  const chases = hackers.flatMap(({ id, at }) => foesAfter(characterOf(game, id)).map(({ kind }) => ({ kind, at })));
  const trace = chases.find(({ kind }) => kind === 'tracer');
  if (trace) return { stance: 'closing', at: trace.at };
  if (chases[0]) return { stance: 'attacking', at: chases[0].at };
  if (hackers.some(({ located }) => located)) return { stance: 'closing' };
  return { stance: hackers.some(({ noticed }) => noticed) ? 'searching' : 'watching' };
}
