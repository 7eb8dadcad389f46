import { type Action, actionsOf } from '../../kit/action.js';
import type { HeistRules } from '../../kit/heist-rules.js';
import { hackersAreOut } from '../../kit/objectives.js';
import { isStandingBy, startStandingBy } from '../../kit/waiting.js';
import { events } from '../../model/events.js';
import type { World } from '../../model/state.js';
import { GM, type Named } from '../../model/vocabulary.js';
import { crewAct, type Member, memberActions, THE_ROUND } from '../member.js';

const GROUP = { label: 'This round' };

const EVENTS = events({
  waited: (sheet: Named) => ({ ...crewAct(sheet, 'waits.'), routine: true }),
  stoodBy: (sheet: Named) => ({ ...crewAct(sheet, 'stands by.'), routine: true }),
  gaveUp: (sheet: Named) => crewAct(sheet, 'is for calling the job off.'),
});

export function isWaiting(member: Member): boolean {
  return member.now.waiting !== undefined || isStandingBy(member, member.actor);
}

export function passingActions(game: HeistRules): Action[] {
  const memberAction = memberActions(game);

  const wait = memberAction({
    id: 'wait',
    label: 'Wait',
    help: 'Lets the round pass.',
    group: GROUP,
    cost: THE_ROUND,
    perform: ({ sheet }, { referee }) => referee.tell(EVENTS.waited(sheet), 'everyone'),
  });

  const standBy = memberAction({
    id: 'stand-by',
    label: 'Wait until you are needed',
    help: 'A few rounds go on without you, unless the job has something for you sooner. You can still act in any of them.',
    group: GROUP,
    cost: THE_ROUND,
    perform(member, { referee }): void {
      startStandingBy(member, member.actor);
      referee.tell(EVENTS.stoodBy(member.sheet), 'everyone');
    },
  });

  const goOnWaiting = memberAction({
    id: 'go-on-waiting',
    label: 'Go on waiting',
    help: 'The standing order of a crew member who waits for a way, or to be needed.',
    group: GROUP,
    unlisted: true,
    applies: isWaiting,
    perform({ state, now }): void {
      now.acted = state.round;
    },
  });

  const callOff = memberAction({
    id: 'call-off',
    label: 'Call the job off',
    help: 'With the hackers out, the run ends once the whole crew picks this in one round.',
    group: GROUP,
    applies: (member) => hackersAreOut(member),
    cost: THE_ROUND,
    perform({ state, sheet, now }, { referee }): void {
      now.gaveUp = state.round;
      referee.tell(EVENTS.gaveUp(sheet), 'everyone');
    },
    describe: () => ({ warning: 'If the whole crew agrees, the run ends with the job undone.' }),
  });

  return [wait, standBy, goOnWaiting, callOff];
}

/** The game's own clock has nobody left to keep time for. */
export const crewRound = actionsOf((world: World, id) => (id === GM && hackersAreOut(world) ? world : undefined))({
  id: 'next-crew-round',
  label: 'Next round',
  help: 'The hackers are out, and the crew and the clocks go on.',
  group: { label: 'The clock' },
  perform({ state }): void {
    state.round++;
  },
});
