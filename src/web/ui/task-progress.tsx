import type { ReactNode } from 'react';
import type { Task } from './use-task.js';

export function TaskProgress({ task: { progress, failure, drop } }: { task: Task<unknown> }): ReactNode {
  if (failure)
    return (
      <p className="bad" role="alert">
        {failure}
      </p>
    );
  if (progress === undefined) return null;
  return (
    <div className="task-progress muted small">
      Tuning
      <progress aria-label="Tuning" value={progress} />
      <button type="button" className="button quiet" onClick={drop}>
        Stop
      </button>
    </div>
  );
}
