import './roll-card.css';
import { ChevronDown, ThumbsDown, ThumbsUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { dieName } from '../../dice/die.js';
import { signed } from '../../dice/roll.js';
import type { RollReport } from '../../model/log.js';
import { RuleLink } from '../manual/with-manual.js';
import { Dice } from './dice.js';
import { throwsOf } from './throws.js';

interface RollCardProps {
  readonly roll: RollReport;
  /** One row, which opens to the sum too. */
  readonly isCompact?: boolean;
}

/** Every die, each modifier by name, and the sum. It opens to the rule. */
export function RollCard({ roll, isCompact }: RollCardProps): ReactNode {
  const { label, help } = roll;
  // A long log would otherwise look up the rule of every roll.
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      className={isCompact ? 'roll compact' : 'roll'}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      {isCompact ? (
        <summary>
          <Dice roll={roll} />
          <span className="roll-words">
            <Verdict roll={roll} /> <span className="roll-label">{label}</span>
          </span>
          <ChevronDown className="icon muted" />
        </summary>
      ) : (
        <summary>
          <span className="roll-top">
            <span>{label}</span>
            <Verdict roll={roll} />
          </span>
          <span className="roll-body">
            <Dice roll={roll} />
            <Sum roll={roll} />
          </span>
        </summary>
      )}
      {isOpen && (
        <div className="roll-more">
          {isCompact && <Sum roll={roll} />}
          <Explosions roll={roll} />
          <p className="muted small">
            {help} <RuleLink label={label} help={help} />
          </p>
        </div>
      )}
    </details>
  );
}

export function Verdict({ roll: { verdict, tone } }: RollCardProps): ReactNode {
  const Mark = tone === 'good' ? ThumbsUp : ThumbsDown;
  return (
    <strong className={`roll-verdict ${tone ?? ''}`}>
      {tone && <Mark className="icon" />} {verdict}
    </strong>
  );
}

function Sum({ roll: { dice, modifiers, sum, typed } }: RollCardProps): ReactNode {
  const notes = [
    ...modifiers.map(({ label, value }) => `${label}\u00a0${signed(value)}`),
    ...(typed ? ['real dice'] : []),
  ];
  return (
    <span className="roll-sum">
      {sum && sum !== String(dice[0]?.face) && <span className="number">{sum}</span>}
      <span className="muted">{notes.join(' · ')}</span>
    </span>
  );
}

function Explosions({ roll: { dice } }: RollCardProps): ReactNode {
  const told = dice.flatMap(({ die, face }) => {
    const throws = throwsOf(die, face);
    return throws.length > 1 ? `The ${dieName(die)} exploded: ${throws.join(' + ')}.` : [];
  });
  return told.length > 0 && <p className="muted small">{told.join(' ')}</p>;
}
