import { Lightbulb } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { View } from '../../views/view.js';
import type { Send } from '../table/use-table.js';

/** Shown only on request, so that the choice stays the player's. */
export function Hint({ hint, send }: { hint: NonNullable<View['hint']>; send: Send }): ReactNode {
  const [asked, setAsked] = useState(false);
  return (
    <div className="row hint small">
      {asked && (
        <span role="status">
          The autopilot would pick <strong>{hint.label}</strong>.
        </span>
      )}
      <button
        type="button"
        className="button quiet accent"
        onClick={() => (asked ? send(hint.command) : setAsked(true))}
      >
        <Lightbulb className="icon" /> {asked ? 'Do that' : 'Hint'}
      </button>
    </div>
  );
}
