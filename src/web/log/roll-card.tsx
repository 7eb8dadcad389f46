import './log.css';
import { ThumbsDown, ThumbsUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { signed } from '../../dice/roll.js';
import type { RollReport } from '../../model/log.js';
import { RuleLink } from '../manual/with-manual.js';
import { DieFace } from './die-face.js';

/** Every die, each modifier by name, and the sum. It opens to the rule. */
export function RollCard({ roll }: { roll: RollReport }): ReactNode {
  const { label, help, dice, modifiers, sum, verdict, tone, typed } = roll;
  // A long log would otherwise look up the rule of every roll.
  const [isOpen, setOpen] = useState(false);
  const Mark = tone === 'good' ? ThumbsUp : ThumbsDown;
  return (
    <details className="roll" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span className="roll-top">
          <span>{label}</span>
          <strong className={tone}>
            {tone && <Mark className="icon" />} {verdict}
          </strong>
        </span>
        <span className="roll-body">
          <span className="dice">
            {dice.map((thrown, place) => (
              <DieFace key={place} {...thrown} />
            ))}
          </span>
          <span className="roll-sum">
            {sum && sum !== String(dice[0]?.face) && <span className="number">{sum}</span>}
            <span className="muted">
              {[
                ...modifiers.map((named) => `${named.label}\u00a0${signed(named.value)}`),
                ...(typed ? ['real dice'] : []),
              ].join(' · ')}
            </span>
          </span>
        </span>
      </summary>
      <p className="muted small">
        {help} {isOpen && <RuleLink label={label} help={help} />}
      </p>
    </details>
  );
}
