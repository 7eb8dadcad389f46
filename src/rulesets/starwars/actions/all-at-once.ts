import { listed } from '../../../model/words.js';
import { accessWith } from '../access.js';
import { rushedSteps } from '../rushing.js';
import { stepName } from '../steps.js';
import { GROUPS, WHOLE_TURN } from '../turns.js';
import { attemptAt, CHECK_HELP, protocolAction, trySteps } from './protocol.js';

export const allAtOnce = protocolAction({
  id: 'all-at-once',
  label: 'All at once',
  help: 'Too few rounds are left to take the steps of the job one by one. This combines them in one check, as ticking each would.',
  group: GROUPS.check,
  applies: (access) => rushedSteps(access).length > 0,
  cost: WHOLE_TURN,
  roll: (access) => attemptAt(access, rushedSteps(access), CHECK_HELP),
  perform(access, { referee, attempt }) {
    const steps = rushedSteps(access);
    trySteps(accessWith(access, steps), referee, attempt, steps);
  },
  describe: (access) => ({ takes: listed(rushedSteps(access).map(stepName)), risk: 'All or nothing' }),
});
