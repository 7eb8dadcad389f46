import { ChartNoAxesColumn, FastForward, Flag, MessagesSquare, Redo2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { View } from '../../views/view.js';
import { useGm } from '../api.js';
import { ForecastSheet } from '../forecast/forecast-sheet.js';
import { useTicket } from '../links.js';
import { PrintButton } from '../paper/print-button.js';
import { InviteIcon } from '../remote/invite-icon.js';
import { lazyComponent } from '../ui/lazy.js';
import { Confirm } from '../ui/sheet.js';
import { type InviteProps, InviteSheet } from './invite-sheet.js';
import type { Send } from './use-table.js';

const DiscordSheet = lazyComponent(async () => (await import('../discord/discord-sheet.js')).DiscordSheet, 'sheet');

export function UndoButton({ view: { canUndo, tools }, send }: { view: View; send: Send }): ReactNode {
  const whose = tools?.undoes;
  return (
    <button type="button" className="button undo" disabled={!canUndo} onClick={() => send({ type: 'undo' })}>
      <Undo2 className="icon" /> <span className="wide-label">{whose ? `Undo ${whose}'s step` : 'Undo'}</span>
      {whose && (
        <span className="undoes narrow-only small" aria-hidden="true">
          {whose}
        </span>
      )}
    </button>
  );
}

/** It stands before Undo, where its coming and going moves no other button. */
export function RedoButton({ send }: { send: Send }): ReactNode {
  return (
    <button type="button" className="button quiet aside" onClick={() => send({ type: 'redo' })}>
      <Redo2 className="icon" /> <span className="wide-label">Redo</span>
    </button>
  );
}

export function InviteButton(props: InviteProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={hasEmptySeats(props) ? 'button primary aside' : 'button quiet aside'}
        onClick={() => setOpen(true)}
      >
        <InviteIcon {...props.invitations} /> <span className="wide-label">Invite</span>
      </button>
      {open && <InviteSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

/** The shared screen and the autopilot's crew need nobody. */
function hasEmptySeats({ invitations, connections, view: { heist, debrief } }: InviteProps): boolean {
  const needNobody = ['crew', ...(heist?.crew ?? []).filter(({ seated }) => !seated).map(({ seat }) => seat)];
  return !debrief && invitations.invites.some(({ seat }) => !needNobody.includes(seat) && !connections.includes(seat));
}

export function EndRunButton({ send }: { send: Send }): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setAsking(true)}>
        <Flag className="icon" /> End the run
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

export function ForecastButton(): ReactNode {
  const [open, setOpen] = useState(false);
  const gm = useGm();
  const { table = '' } = useTicket();
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <ChartNoAxesColumn className="icon" /> Forecast
      </button>
      {open && (
        <ForecastSheet title="The chances from here" load={() => gm.position(table)} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

export function DiscordButton(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <MessagesSquare className="icon" /> Post to Discord
      </button>
      {open && <DiscordSheet onClose={() => setOpen(false)} />}
    </>
  );
}

export function QuickResolveButton({ send }: { send: Send }): ReactNode {
  return (
    <button
      type="button"
      className="button"
      title="The autopilot plays the rest. Undo takes it all back."
      onClick={() => send({ type: 'quick-resolve' })}
    >
      <FastForward className="icon" /> Quick-resolve
    </button>
  );
}

export function PrintTableButton(): ReactNode {
  const gm = useGm();
  const { table = '' } = useTicket();
  return <PrintButton label="Print" load={() => gm.position(table)} />;
}
