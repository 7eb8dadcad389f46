import { bad, events } from '../model/events.js';
import type { Referee } from '../model/referee.js';
import type { Named } from '../model/vocabulary.js';
import { GM } from '../model/vocabulary.js';
import { type Character, tell } from './character.js';

/** What an unattended run assumes. */
export const CAUGHT = 'caught';

const EVENTS = events({
  arrived: (guards: string, { id, name }: Named) => ({
    ...bad(`The ${guards} reach ${name}.`),
    yours: { actor: id, text: `The ${guards} reach you.` },
    scenes: ['Boots, and close.', 'A flashlight finds the spot.', 'Somebody shouts, a few steps away.'],
    highlight: 'trace',
  }),
  heldOff: (guards: string, respite: string) => ({
    text: `The crew holds the ${guards} off. More are ${respite} away.`,
    scenes: ['Not yet.', 'That buys a little time.'],
    provokes: 'foiled',
  }),
});

/**
 * What happens when guards arrive is played out at the table, so the GM says.
 * `guards` is what they are called, and `respite` how long it is until more come.
 */
export function guardsCatch(hacker: Character, referee: Referee, guards: string, respite: string): boolean {
  const { name } = hacker.sheet;
  tell(hacker, referee, EVENTS.arrived(guards, hacker.sheet));
  const question = {
    actor: GM,
    topic: 'guards',
    label: `The ${guards} reach ${name}. What happens?`,
    help: `Play it out with the rest of the crew if you like. If the ${guards} are held off, more come in ${respite}.`,
  };
  const outcome = referee.choose(question, [
    { id: CAUGHT, label: `${name} is caught`, warning: `${name} is out, and the run is lost.` },
    { id: 'held-off', label: 'The crew holds them off' },
  ]);
  if (outcome !== CAUGHT) tell(hacker, referee, EVENTS.heldOff(guards, respite));
  return outcome === CAUGHT;
}
