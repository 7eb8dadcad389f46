import { hackerActions } from '../../../kit/action.js';
import { exitRun, tell } from '../../../kit/character.js';
import { warningOnLeaving } from '../../../kit/objectives.js';
import { standBy, WAIT_FOR_CREW } from '../../../kit/waiting.js';
import { heistIn } from '../../../model/heist.js';
import { EVENTS } from '../events.js';
import { foesAfter } from '../foes.js';
import { linkShockSave, PLUG_WARNING, pullPlug } from '../harm.js';
import type { Cyberjacker, Game } from '../state.js';
import { ONE_ACTION, spendAction } from '../turns.js';
import { GROUPS } from './groups.js';

const hackerAction = hackerActions<Game>();

function isHunted(hacker: Cyberjacker): boolean {
  return foesAfter(hacker).length > 0;
}

export const jackOut = hackerAction({
  id: 'jack-out',
  label: 'Jack out',
  help: 'Leaves the Link with no ill effects, and ends your run. It completes as your next action begins, and you cannot defend until then unless you abort it.',
  group: GROUPS.leave,
  perform(hacker, { referee }): void {
    const { sheet, now } = hacker;
    if (!now.jackingOut) spendAction(hacker, sheet.id);
    if (now.jackingOut || !isHunted(hacker)) {
      exitRun(hacker, referee, true, 'jacked out');
      return;
    }
    now.jackingOut = true;
    tell(hacker, referee, EVENTS.beganJackingOut(sheet));
  },
  describe(hacker) {
    if (hacker.now.jackingOut) return {};
    const takes = isHunted(hacker) ? 'defenseless until your next action' : 'ends your run';
    return { takes, warning: warningOnLeaving(hacker) };
  },
});

export const pullThePlug = hackerAction({
  id: 'pull-plug',
  label: 'Pull the plug',
  help: 'Out at once, with a save against Link Shock. If you fail it you black out, and the run is lost.',
  group: GROUPS.leave,
  applies: isHunted,
  roll: linkShockSave,
  perform: (hacker, { referee }) => pullPlug(hacker, referee),
  describe: () => ({ takes: 'odds of staying conscious', warning: PLUG_WARNING }),
});

export const waitForCrew = hackerAction({
  ...WAIT_FOR_CREW,
  group: GROUPS.crew,
  applies: (hacker) => heistIn(hacker.scenario).crew.length > 0 && !isHunted(hacker),
  perform(hacker, { referee }): void {
    const { state, sheet } = hacker;
    state.queue = state.queue.filter((id) => id !== sheet.id);
    standBy(hacker, referee);
  },
});

export const wait = hackerAction({
  id: 'wait',
  label: 'Wait',
  help: 'Lets one action pass.',
  group: GROUPS.other,
  cost: ONE_ACTION,
  perform: (hacker, { referee }) => tell(hacker, referee, EVENTS.waited(hacker.sheet)),
});
