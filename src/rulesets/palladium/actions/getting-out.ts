import { exitRun, tell } from '../../../kit/character.js';
import { warningOnLeaving } from '../../../kit/objectives.js';
import type { Referee } from '../../../model/referee.js';
import { linkShockHeadline, PLUG_WARNING, pullPlug } from '../harm.js';
import { foesAfter } from '../places.js';
import { GROUPS, jackerAction, oneAction } from '../turns.js';

export const jackOut = jackerAction(
  {
    id: 'jack-out',
    label: 'Jack out',
    help: 'Leaves the Link with no ill effects, and ends your run. It completes as your next action begins, and you cannot defend until then unless you abort it.',
  },
  GROUPS.leave,
  (jacker) => {
    const { sheet, now } = jacker;
    const finish = (referee: Referee): void => exitRun(jacker, referee, true, 'jacked out');
    if (now.jackingOut) return [{ perform: finish }];
    const hunted = foesAfter(jacker).length > 0;
    const begin = (referee: Referee): void => {
      now.jackingOut = true;
      tell(jacker, referee, `${sheet.name} starts to jack out.`);
    };
    const cost = hunted ? 'defenseless until your next action' : 'ends your run';
    return [oneAction(jacker, { cost, warning: warningOnLeaving(jacker), perform: hunted ? begin : finish })];
  },
);

export const pullThePlug = jackerAction(
  {
    id: 'pull-plug',
    label: 'Pull the plug',
    help: 'Out at once, with a save against Link Shock. If you fail it you black out, and the run is lost.',
  },
  GROUPS.leave,
  (jacker) => {
    if (foesAfter(jacker).length === 0) return [];
    const perform = (referee: Referee): void => pullPlug(jacker, referee);
    return [{ cost: 'odds of staying conscious', warning: PLUG_WARNING, headline: linkShockHeadline(jacker), perform }];
  },
);

export const wait = jackerAction(
  { id: 'wait', label: 'Wait', help: 'Lets one action pass.' },
  GROUPS.other,
  (jacker) => [oneAction(jacker, { perform: (referee) => tell(jacker, referee, `${jacker.sheet.name} waits.`) })],
);
