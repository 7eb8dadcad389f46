import type { Runner } from '../runner.js';
import type { Plan } from '../state.js';
import { GROUPS, ONE_ACTION, runnerAction } from '../turns.js';
import { candidates } from './candidates.js';
import { castingAttempt, costOf, runProgram } from './casting.js';
import { whyTooDear, whyUnable } from './planning.js';

export const castAgain = runnerAction({
  id: 'cast-again',
  label: 'Again at',
  help: 'Runs your last Bolt again, with the same modifiers, at one target.',
  group: GROUPS.programs,
  targets(runner: Runner) {
    const { plan: picked, lastBolt } = runner.now;
    if (picked || !lastBolt) return [];
    const plan: Plan = { program: 'bolt', modifiers: lastBolt, onTheFly: false, targets: [] };
    return candidates(runner, plan)
      .filter(({ closed }) => !closed)
      .map(({ id, name }) => ({ id, name, plan, targets: [id] }));
  },
  closed: (runner, casting) => whyUnable(runner, false) ?? whyTooDear(runner, costOf(casting)),
  cost: ONE_ACTION,
  roll: castingAttempt,
  perform: (runner, { referee, target, attempt }) => runProgram(runner, referee, target, attempt),
  describe: (_, casting) => ({
    takes: `Bolt · ${costOf(casting)} PP`,
    risk: 'A Critical Failure brings Backlash',
  }),
});
