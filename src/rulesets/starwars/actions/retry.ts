import type { Referee } from '../../../model/referee.js';
import { listed } from '../../../model/words.js';
import { accessWith } from '../access.js';
import type { ComputersAttempt } from '../computers-check.js';
import { POINT_AT_RISK } from '../consequences.js';
import { failedSteps, mayKeepTrying, PATIENCE, stoppingPoint } from '../retrying.js';
import type { Slicer } from '../state.js';
import { stepName } from '../steps.js';
import { GROUPS, slicerAction, WHOLE_TURN } from '../turns.js';
import { attemptAt, CHECK_HELP, trySteps } from './protocol.js';

/** With the GM's picks for it. */
function attemptAgain(slicer: Slicer): ComputersAttempt {
  const { now } = slicer;
  const charged = { ...slicer, now: { ...now, penalties: now.failed?.penalties ?? [] } };
  return attemptAt(charged, failedSteps(slicer), CHECK_HELP);
}

function repeat(slicer: Slicer, referee: Referee, attempt: ComputersAttempt): void {
  const steps = failedSteps(slicer);
  slicer.now.penalties = slicer.now.failed?.penalties ?? [];
  trySteps(accessWith(slicer, steps), referee, attempt, steps);
}

function stepsText(slicer: Slicer): string {
  return listed(failedSteps(slicer).map(stepName));
}

/** A check of one action has its own button still. */
export const tryAgain = slicerAction({
  id: 'try-again',
  label: 'Try again',
  help: 'Repeats the combined check that failed, with no need to tick it again.',
  group: GROUPS.again,
  applies: (slicer) => failedSteps(slicer).length > 1,
  cost: WHOLE_TURN,
  roll: attemptAgain,
  perform: (slicer, { referee, attempt }) => repeat(slicer, referee, attempt),
  describe: (slicer) => ({ takes: stepsText(slicer), risk: POINT_AT_RISK }),
});

export const keepTrying = slicerAction({
  id: 'keep-trying',
  label: 'Keep trying',
  help: `Repeats the check that failed, once a round. It stops at a success, at ${PATIENCE} more Intrusion Points, before the last round, and if you are located or one hit from falling.`,
  group: GROUPS.again,
  applies: (slicer) => failedSteps(slicer).length > 0 && mayKeepTrying(slicer),
  cost: WHOLE_TURN,
  roll: attemptAgain,
  perform(slicer, { referee, attempt }) {
    const { state, now } = slicer;
    const order = { round: state.round + 1, until: stoppingPoint(slicer) };
    repeat(slicer, referee, attempt);
    if (now.failed) now.failed.order = order;
  },
  describe: (slicer) => ({
    takes: stepsText(slicer),
    risk: `Goes on until ${stoppingPoint(slicer)} Intrusion Points`,
  }),
});
