import { tell } from '../../../kit/character.js';
import { hackersAreDone, requiredDone, warningOnLeaving } from '../../../kit/objectives.js';
import { counted } from '../../../model/words.js';
import { EVENTS } from '../events.js';
import { dropOut, goOffline } from '../fights.js';
import { mend, sparesLeft, wornPrograms } from '../programs.js';
import { dangersOf } from '../risks.js';
import { reconnectsAtOnce } from '../standing-orders.js';
import { GROUPS, HACKER_TURN, hackerAction } from '../turns.js';

export const dropOffline = hackerAction({
  id: 'drop-offline',
  label: 'Drop offline',
  help: 'Breaks every fix, even a lock-on, and keeps you in the run. Your accounts remain, and so do retry penalties, damage and any authorities on their way.',
  group: GROUPS.combat,
  applies: ({ now }) => now.fights.length > 0,
  cost: HACKER_TURN,
  perform(hacker, { referee }): void {
    goOffline(hacker);
    tell(hacker, referee, EVENTS.droppedOffline(hacker.sheet));
  },
  describe: (hacker) => ({
    takes: `ends combat; you ${reconnectsAtOnce(hacker) ? 'then' : 'can'} reconnect`,
    ...dangersOf(hacker, 'Slow: 2 turns, with reconnecting'),
  }),
});

export const leave = hackerAction({
  id: 'leave',
  label: 'Disconnect and leave',
  help: 'Drops the line and ends your run, whatever is left undone.',
  group: GROUPS.leave,
  applies: ({ scenario }) => scenario.objectives.length > 0,
  cost: HACKER_TURN,
  perform: (hacker, { referee }) => dropOut(hacker, referee, true, 'got away'),
  describe: (hacker) => ({
    takes: requiredDone(hacker)
      ? 'the job is done'
      : hackersAreDone(hacker)
        ? 'leaves the rest to the crew'
        : 'gives up the job',
    warning: warningOnLeaving(hacker),
  }),
});

export const reinstall = hackerAction({
  id: 'reinstall',
  label: 'Reinstall',
  help: 'Replaces a damaged program from a spare copy. Not during combat.',
  group: GROUPS.getIn,
  targets: ({ sheet, now }) => wornPrograms(sheet, now.condition),
  closed({ now }, program) {
    if (sparesLeft(now.condition, program) <= 0) return 'You have no spare copy with you.';
    return now.fights.length > 0 ? 'Not during combat.' : undefined;
  },
  cost: HACKER_TURN,
  perform(hacker, { referee, target: program }): void {
    const { condition } = hacker.now;
    mend(condition, program);
    condition.reinstalled.push(program.id);
    tell(hacker, referee, EVENTS.reinstalled(hacker.sheet, program));
  },
  describe: (hacker, program) => ({
    takes: `${counted(sparesLeft(hacker.now.condition, program), 'spare')} left`,
    ...dangersOf(hacker),
  }),
});

export const wait = hackerAction({
  id: 'wait',
  label: 'Wait',
  help: 'Lets your turn pass.',
  group: GROUPS.other,
  cost: HACKER_TURN,
  perform: (hacker, { referee }) => tell(hacker, referee, EVENTS.waited(hacker.sheet)),
  describe: (hacker) => dangersOf(hacker),
});
