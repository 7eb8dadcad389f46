import { Lightbulb } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ActionView, ChoiceView, View } from '../../views/view.js';
import type { Send } from '../table/use-table.js';
import { ConfirmMove } from './confirm-move.js';

interface HintProps {
  readonly hint: NonNullable<View['hint']>;
  /** The same move, as it is listed. */
  readonly pick?: ActionView | ChoiceView;
  /** Why the autopilot would bide its time. */
  readonly reason?: string;
  readonly send: Send;
}

/** Shown only on request, so that the choice stays the player's. */
export function Hint({ hint, pick, reason, send }: HintProps): ReactNode {
  const [asked, setAsked] = useState(false);
  const [doubted, setDoubted] = useState(false);
  const take = (): void => void send(hint.command);
  const press = (): void => {
    if (!asked) setAsked(true);
    else if (pick?.warning) setDoubted(true);
    else take();
  };
  return (
    <div className="row hint small">
      {asked && (
        <span role="status">
          The autopilot would pick <strong>{hint.label}</strong>. {reason}
        </span>
      )}
      <button type="button" className="button quiet accent" onClick={press}>
        <Lightbulb className="icon" /> {asked ? 'Do that' : 'Hint'}
      </button>
      {doubted && pick && (
        <ConfirmMove name={hint.label} move={pick} onConfirm={take} onClose={() => setDoubted(false)} />
      )}
    </div>
  );
}
