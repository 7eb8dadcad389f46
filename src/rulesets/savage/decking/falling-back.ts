import { counted } from '../../../model/words.js';
import { GROUPS, ONE_ACTION, runnerAction } from '../turns.js';
import { isDecker, whyJackedIn } from './decker.js';
import { announce, EVENTS } from './events.js';
import { moveAway, paceOf } from './pace.js';
import { standingFoes } from './scene.js';

export const fallBack = runnerAction({
  id: 'fall-back',
  label: 'Fall back',
  help: 'Puts your Pace between you and each foe that is closing in. Speed doubles it, and Sloth halves it.',
  group: GROUPS.programs,
  applies: (runner) => isDecker(runner.sheet) && standingFoes(runner).some(({ distance }) => distance !== undefined),
  closed: (runner) => whyJackedIn(runner) ?? (paceOf(runner, runner.sheet) === 0 ? 'You are Entangled.' : undefined),
  cost: ONE_ACTION,
  perform(runner, { referee }): void {
    const pace = paceOf(runner, runner.sheet);
    for (const foe of standingFoes(runner)) moveAway(runner, foe, pace);
    announce(referee, EVENTS.fled(runner.sheet, pace));
  },
  describe: (runner) => ({ takes: counted(paceOf(runner, runner.sheet), 'inch', 'inches') }),
});
