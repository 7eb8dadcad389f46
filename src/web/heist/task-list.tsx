import type { ReactNode } from 'react';
import { TaskMark } from './place-card.js';
import type { PlanTask } from './plan-places.js';

interface ListedTask extends PlanTask {
  /** Such as where it is. */
  readonly note?: string;
}

export function TaskList({ tasks }: { tasks: readonly ListedTask[] }): ReactNode {
  if (tasks.length === 0) return null;
  return (
    <section className="stack tight">
      <h2 className="eyebrow">Tasks</h2>
      <ul className="stack tight">
        {tasks.map(({ name, note, description, done, undiscovered }) => (
          <li key={name} className={undiscovered ? 'marked muted' : 'marked'}>
            <TaskMark done={done} />
            <div>
              {name} {note && <span className="muted small">{note}</span>}
              {undiscovered && <i className="small"> (not on offer yet)</i>}
              {description && !done && <p className="muted small">{description}</p>}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
