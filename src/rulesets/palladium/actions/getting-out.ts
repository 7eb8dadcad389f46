import { hackerActions } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import { standBy, WAIT_FOR_CREW } from '../../../kit/waiting.js';
import { heistIn } from '../../../model/heist.js';
import { EVENTS } from '../events.js';
import { isHunted } from '../foes.js';
import { linkShockSave, PLUG_WARNING, pullPlug } from '../harm.js';
import type { Game } from '../state.js';
import { ONE_ACTION } from '../turns.js';
import { GROUPS } from './groups.js';

const hackerAction = hackerActions<Game>();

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
