import { Circle, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { View } from '../../views/view.js';

/** Opens the log. On a phone it has the objectives too, since no column shows them. */
export function Briefing({ view }: { view: View }): ReactNode {
  return (
    <div className="stack">
      {view.hook && <p className="prose">{view.hook}</p>}
      <div className="narrow-only">
        <Objectives view={view} />
      </div>
    </div>
  );
}

export function Objectives({ view: { objectives } }: { view: View }): ReactNode {
  return (
    <section className="stack">
      <h2 className="eyebrow">Objectives</h2>
      {objectives.length === 0 && <p className="muted small">None. The run lasts until the GM ends it.</p>}
      <ul className="objectives">
        {objectives.map(({ text, detail, optional, done }, place) => (
          <li key={place}>
            {done ? (
              <CircleCheck className="icon good" role="img" aria-label="Done" />
            ) : (
              <Circle className="icon muted" role="img" aria-label="To do" />
            )}
            <div>
              {text} {optional && <span className="muted small">(optional)</span>}
              {detail && <p className="muted small">{detail}</p>}
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
