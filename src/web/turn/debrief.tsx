import './turn.css';
import type { ReactNode } from 'react';
import type { Debrief as Facts } from '../../engine/debrief.js';
import { titled } from '../../engine/words.js';
import { Chips } from '../ui/facts.js';

const MARKS = ['noticed', 'located', 'harmed'] as const;

export function Debrief({ debrief, children }: { debrief: Facts; children?: ReactNode }): ReactNode {
  const { won, unresolved, reason, notes } = debrief;
  return (
    <div className="stack debrief">
      <div className="row">
        <h2 className={won ? 'good' : 'bad'}>{unresolved ? 'Unresolved' : won ? 'Run won' : 'Run lost'}</h2>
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
