import { tell } from '../../../kit/character.js';
import { warningOnLeaving } from '../../../kit/objectives.js';
import { EVENTS } from '../events.js';
import { dump, dumpshockFor, leaveMatrix, resistance } from '../harm.js';
import type { Host } from '../host.js';
import { hostOf } from '../icons.js';
import { makeOperation, OPERATIONS, type OperationRule, operation } from '../operation.js';
import { COMPLEX, SIMPLE_ANY_TIME } from '../passes.js';
import { dumpshockRisk, tallyRisk } from '../risks.js';
import { keepGoing, TRIES, withStop } from '../standing-orders.js';
import { deckerAction, GROUPS } from './kinds.js';

const LOG_OFF: OperationRule = {
  id: 'log-off',
  label: 'Log off',
  help: 'A graceful exit, with no dumpshock, which ends your run. Decking against Access, resisted against your Masking.',
  ...OPERATIONS.logOff,
};

export const logOff = deckerAction({
  ...LOG_OFF,
  group: GROUPS.leave,
  applies: ({ game, host }) => host !== undefined && game.scenario.houseRules.gracefulLogoff,
  cost: COMPLEX,
  roll: (icon) => operation(icon, LOG_OFF, hostOf(icon) as Host),
  perform(icon, { referee, attempt }) {
    const { decker } = icon;
    const host = hostOf(icon) as Host;
    const net = makeOperation(decker, referee, host, attempt);
    if (net === undefined) return;
    if (net > 0) leaveMatrix(decker, referee, true, 'logged off');
    else {
      tell(decker, referee, EVENTS.logoffFailed(icon, host));
      if (++decker.now.failedLogoffs % TRIES > 0) keepGoing(decker, LOG_OFF.id);
    }
  },
  describe: (icon) => ({
    takes: withStop(icon.decker, 'ends your run', `up to ${TRIES} tries`),
    risk: tallyRisk(icon.decker, LOG_OFF, hostOf(icon) as Host),
    warning: warningOnLeaving(icon.game),
  }),
});

export const jackOut = deckerAction({
  id: 'jack-out',
  label: 'Jack out',
  help: 'Ends your run at once. From full VR it brings dumpshock, and the run is lost if that knocks you out.',
  group: GROUPS.leave,
  cost: SIMPLE_ANY_TIME,
  roll({ decker }) {
    const shock = dumpshockFor(decker);
    return shock && resistance(decker, shock);
  },
  perform: ({ decker }, { referee }) => dump(decker, referee, true, 'jacked out'),
  describe({ decker }) {
    const shock = dumpshockFor(decker);
    return {
      takes: shock ? 'odds of leaving unhurt' : 'ends your run',
      risk: dumpshockRisk(decker),
      warning: warningOnLeaving(decker) ?? (shock && 'Cutting the link can stun you (dumpshock).'),
    };
  },
});
