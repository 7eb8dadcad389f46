import { QrCode, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Invitations } from '../../table/protocol.js';
import { Confirm } from '../ui/sheet.js';
import { InviteSheet } from './invite-sheet.js';
import type { Send } from './use-table.js';

export function UndoButton({ enabled, send }: { enabled: boolean; send: Send }): ReactNode {
  return (
    <button type="button" className="button" disabled={!enabled} onClick={() => send({ type: 'undo' })}>
      <Undo2 className="icon" /> <span className="wide-label">Undo</span>
    </button>
  );
}

export function InviteButton({ invitations }: { invitations: Invitations }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <QrCode className="icon" /> <span className="wide-label">Invite</span>
      </button>
      {open && <InviteSheet {...invitations} onClose={() => setOpen(false)} />}
    </>
  );
}

export function EndRunButton({ send }: { send: Send }): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setAsking(true)}>
        End the run
      </button>
      {asking && (
        <Confirm
          title="End the run here?"
          verb="End it"
          onClose={() => setAsking(false)}
          onConfirm={() => send({ type: 'end' })}
        >
          <p>Whoever is still in walks away, and everyone sees the debrief. Undo takes it back.</p>
        </Confirm>
      )}
    </>
  );
}
