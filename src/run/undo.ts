import { InputError } from '../dice/input-error.js';
import { beforeLastDecision } from './history.js';
import { at, type Run } from './run.js';
import { rewound } from './whispers.js';

export function undo(run: Run): Run {
  const history = beforeLastDecision(run.history);
  if (!history) throw new InputError('There is nothing to undo.');
  // What was queued answered a moment that is now gone.
  return rewound({ ...run, queued: undefined }, history);
}

export function redo(run: Run): Run {
  const [history, ...future] = run.future ?? [];
  if (!history) throw new InputError('There is nothing to redo.');
  return at({ ...run, queued: undefined }, history, future);
}
