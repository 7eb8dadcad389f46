import { events } from '../model/events.js';
import type { World } from '../model/state.js';
import type { Named } from '../model/vocabulary.js';
import { type Action, type Cost, hackerActions } from './action.js';
import { type Character, tell } from './character.js';

const EVENTS = events({ waited: ({ name }: Named) => `${name} waits for the crew.` });

/** A lone hacker seldom waits, so that action is folded away. One with a crew often has to. */
export function waitingForCrew<Game extends World>(turn: Cost<Character<Game>>): Action<Game> {
  return hackerActions<Game>()({
    id: 'wait-for-crew',
    label: 'Wait for the crew',
    help: 'Lets your turn pass, and keeps you connected.',
    group: { label: 'The crew' },
    applies: ({ scenario }) => Boolean(scenario.crew?.length),
    cost: turn,
    perform: (hacker, { referee }) => tell(hacker, referee, EVENTS.waited(hacker.sheet)),
  });
}
