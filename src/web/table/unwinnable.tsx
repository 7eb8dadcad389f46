import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { View } from '../../views/view.js';
import { EndRunButton } from './gm-buttons.js';
import type { Send } from './use-table.js';

/** For the GM alone, whose view is the only one with tools. */
export function Unwinnable({ view: { tools, canUndo }, send }: { view: View; send: Send }): ReactNode {
  if (!tools?.unwinnable) return null;
  return (
    <div className="unwinnable row small" role="alert">
      <p>
        <strong className="bad">
          <TriangleAlert className="icon" /> This run can no longer be won.
        </strong>{' '}
        {tools.unwinnable} <span className="muted">Only you see this.</span>
      </p>
      <button type="button" className="button" disabled={!canUndo} onClick={() => send({ type: 'undo' })}>
        Take back a step
      </button>
      <EndRunButton send={send} />
    </div>
  );
}
