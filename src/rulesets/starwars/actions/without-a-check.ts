import { exitRun, tell } from '../../../kit/character.js';
import { warningOnLeaving } from '../../../kit/objectives.js';
import { EVENTS } from '../events.js';
import { flee, isPursued } from '../pursuit.js';
import { GROUPS, slicerAction, WHOLE_TURN } from '../turns.js';

export const disconnect = slicerAction({
  id: 'disconnect',
  label: 'Disconnect',
  help: 'Ends your run, with no check of yours. If you are located under Black Alert, the VI rolls to pursue you, unless it is tied up.',
  group: GROUPS.leave,
  cost: WHOLE_TURN,
  perform(slicer, { referee }) {
    if (isPursued(slicer, slicer.now)) flee(slicer, referee);
    else exitRun(slicer, referee, true, 'disconnected');
  },
  describe: (slicer) => ({
    takes: 'ends your run',
    risk: isPursued(slicer, slicer.now) ? 'The VI rolls to pursue you' : undefined,
    warning: warningOnLeaving(slicer),
  }),
});

export const wait = slicerAction({
  id: 'wait',
  label: 'Wait',
  help: 'Lets your turn pass.',
  group: GROUPS.other,
  cost: WHOLE_TURN,
  perform: (slicer, { referee }) => tell(slicer, referee, EVENTS.waited(slicer.sheet)),
});
