import { exitRun, tell } from '../../../kit/character.js';
import { warningOnLeaving } from '../../../kit/objectives.js';
import { alertOf, BLACK, isLocated } from '../alerts.js';
import { EVENTS } from '../events.js';
import { GROUPS, slicerAction, WHOLE_TURN } from '../turns.js';

export const disconnect = slicerAction({
  id: 'disconnect',
  label: 'Disconnect',
  help: 'Ends your run, with no check. If you are located under Black Alert, you are pursued all the same.',
  group: GROUPS.leave,
  cost: WHOLE_TURN,
  perform(slicer, { referee }) {
    slicer.now.pursued = isLocated(slicer.now) && alertOf(slicer) >= BLACK;
    exitRun(slicer, referee, true, 'disconnected');
  },
  describe: (slicer) => ({ takes: 'ends your run', warning: warningOnLeaving(slicer) }),
});

export const wait = slicerAction({
  id: 'wait',
  label: 'Wait',
  help: 'Lets your turn pass.',
  group: GROUPS.other,
  cost: WHOLE_TURN,
  perform: (slicer, { referee }) => tell(slicer, referee, EVENTS.waited(slicer.sheet)),
});
