import { tell } from '../../../kit/character.js';
import { requiredDone, warningOnLeaving } from '../../../kit/objectives.js';
import type { Referee } from '../../../model/referee.js';
import { counted } from '../../../model/words.js';
import { mend, wornPrograms } from '../fighter.js';
import { dropOut, goOffline } from '../fights.js';
import { GROUPS, runnerAction, turnOf } from '../turns.js';

export const dropOffline = runnerAction(
  {
    id: 'drop-offline',
    label: 'Drop offline',
    help: 'Breaks every fix, even a lock-on, and keeps you in the run. Your accounts remain, and so do retry penalties, damage and any authorities on their way.',
  },
  GROUPS.combat,
  (runner) => {
    const perform = (referee: Referee): void => {
      goOffline(runner);
      tell(runner, referee, `${runner.sheet.name} drops offline.`);
    };
    return runner.now.fights.length > 0 ? [turnOf(runner, { cost: 'ends combat; you can reconnect', perform })] : [];
  },
);

export const leave = runnerAction(
  { id: 'leave', label: 'Disconnect and leave', help: 'Drops the line and ends your run, whatever is left undone.' },
  GROUPS.leave,
  (runner) => {
    if (runner.scenario.objectives.length === 0) return [];
    const cost = requiredDone(runner) ? 'the job is done' : 'gives up the job';
    return [
      turnOf(runner, {
        cost,
        warning: warningOnLeaving(runner),
        perform: (referee) => dropOut(runner, referee, true, 'got away'),
      }),
    ];
  },
);

export const reinstall = runnerAction(
  { id: 'reinstall', label: 'Reinstall', help: 'Replaces a damaged program from a spare copy. Not during combat.' },
  GROUPS.getIn,
  (runner) => {
    const { sheet, now } = runner;
    const { condition } = now;
    return wornPrograms(sheet, condition).map((program) => {
      const left = program.spares - condition.reinstalled.filter((id) => id === program.id).length;
      const busy = now.fights.length > 0 ? 'Not during combat.' : undefined;
      return turnOf(runner, {
        target: program,
        cost: `${counted(left, 'spare')} left`,
        closed: left > 0 ? busy : 'You have no spare copy with you.',
        perform(referee: Referee): void {
          mend(condition, program);
          condition.reinstalled.push(program.id);
          tell(runner, referee, `${sheet.name} installs a fresh copy of ${program.name}.`, 'good');
        },
      });
    });
  },
);

export const wait = runnerAction(
  { id: 'wait', label: 'Wait', help: 'Lets your turn pass.' },
  GROUPS.other,
  (runner) => [turnOf(runner, { perform: (referee) => tell(runner, referee, `${runner.sheet.name} waits.`) })],
);
