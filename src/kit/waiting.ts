import { act, events } from '../model/events.js';
import { heistStateOf } from '../model/heist-state.js';
import type { Referee } from '../model/referee.js';
import type { World } from '../model/state.js';
import type { Named } from '../model/vocabulary.js';
import { type Action, type Cost, hackerActions, type Rule } from './action.js';
import { type Character, tell } from './character.js';

const EVENTS = events({
  waited: (sheet: Named) => ({ ...act(sheet.id, sheet, 'waits for the crew.'), routine: true }),
});

export const WAIT_FOR_CREW: Rule = {
  id: 'wait-for-crew',
  label: 'Wait for the crew',
  help: 'Lets a few rounds pass, unless the job needs you sooner, one of the crew is held up, or you are threatened. You stay connected, and can still act while the crew is choosing.',
};

export function isStandingBy({ state }: World, actor: string): boolean {
  return state.heist?.standingBy?.some(({ id }) => id === actor) ?? false;
}

export function startStandingBy({ state }: World, actor: string): void {
  const heist = heistStateOf(state);
  heist.standingBy = [...(heist.standingBy ?? []), { id: actor, since: state.round }];
}

/** Gives a hacker's standing order, unless it is this that is being carried out. */
export function standBy(hacker: Character, referee: Referee): void {
  if (isStandingBy(hacker, hacker.sheet.id)) return;
  startStandingBy(hacker, hacker.sheet.id);
  tell(hacker, referee, EVENTS.waited(hacker.sheet));
}

export function stopStandingBy({ state: { heist } }: World, actor: string): void {
  if (heist?.standingBy) heist.standingBy = heist.standingBy.filter(({ id }) => id !== actor);
}

/** A lone hacker seldom waits, so that action is folded away. One with a crew often has to. */
export function waitingForCrew<Game extends World>(turn: Cost<Character<Game>>): Action<Game> {
  return hackerActions<Game>()({
    ...WAIT_FOR_CREW,
    group: { label: 'The crew' },
    applies: ({ scenario }) => Boolean(scenario.crew?.length),
    cost: turn,
    perform: (hacker, { referee }) => standBy(hacker, referee),
  });
}
