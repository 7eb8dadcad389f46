import './turn.css';
import type { ReactNode } from 'react';
import type { Debrief as Facts } from '../../engine/debrief.js';
import { titled } from '../../engine/words.js';
import { Chips } from '../ui/facts.js';

const MARKS = ['noticed', 'located', 'harmed'] as const;

interface DebriefProps {
  readonly debrief: Facts;
  /** The facts hold for several hackers together. */
  readonly team?: boolean;
  readonly children?: ReactNode;
}

export function Debrief({ debrief, team, children }: DebriefProps): ReactNode {
  const { won, unresolved, reason, notes } = debrief;
  return (
    <div className="stack debrief">
      <div className="row">
        <h2 className={won ? 'good' : 'bad'}>{unresolved ? 'Unresolved' : won ? 'Run won' : 'Run lost'}</h2>
        {team && <span className="muted small">As a team:</span>}
        <Chips
          facts={MARKS.map((mark) =>
            debrief[mark] ? { label: titled(mark), tone: 'bad' } : { label: `Not ${mark}`, tone: 'good' },
          )}
        />
      </div>
      <p>{reason}</p>
      {notes.length > 0 && <p className="muted">{notes.join(' ')}</p>}
      {children && <div className="row">{children}</div>}
    </div>
  );
}
