import { SeatLogContext } from '../log/seat-log.js';
import './table.css';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Ticket } from '../../table/protocol.js';
import { Highlights } from '../highlights/highlights.js';
import { WithManual } from '../manual/with-manual.js';
import { SharedScreen } from '../seats/shared-screen.js';
import { IconButton } from '../ui/icon-button.js';
import { Notice, Opening } from '../ui/notice.js';
import { useLook } from '../ui/theme.js';
import { Outage } from './outage.js';
import { PlayScreen } from './play-screen.js';
import { type Connection, useTable } from './use-table.js';

/** The GM sits down with the player's own link, so what shows is exactly what the player gets. */
export function BorrowedSeat(ticket: Ticket): ReactNode {
  return <Screen {...useTable({ ...ticket, looking: true })} secret={ticket.secret} />;
}

interface ScreenProps extends Connection {
  readonly secret: string;
  readonly lobby?: string;
  /** More for the GM's menu. */
  readonly buttons?: ReactNode;
}

/** What a connection has to show. */
export function Screen(props: ScreenProps): ReactNode {
  const { seen, seatLog, invitations, offer, online, closed, refusal, send, claim, dismissRefusal, secret, lobby } =
    props;
  const { outage, notice, connections, buttons } = props;
  const [noticed, setNoticed] = useState<string>();
  const [dismissed, setDismissed] = useState<string>();
  const trouble = invitations?.phones?.trouble;
  useLook(seen?.view.ruleset);

  if (closed) {
    return (
      <Notice title="This seat is closed" lobby={lobby}>
        {closed}
      </Notice>
    );
  }
  if (!seen || !seatLog)
    return outage ? <Notice title="Connecting…">{outage}</Notice> : <Opening title="Connecting…" />;
  return (
    <SeatLogContext value={seatLog}>
      <title>{`${seen.view.title} · Paydata`}</title>
      {seen.view.seat === 'crew' ? (
        <SharedScreen {...seen} secret={secret} offer={offer} claim={claim} />
      ) : (
        <WithManual game={seen.view.ruleset.id}>
          <PlayScreen
            {...seen}
            send={send}
            lobby={lobby}
            invitations={invitations}
            connections={connections}
            buttons={buttons}
          />
        </WithManual>
      )}
      <Highlights view={seen.view} log={seatLog} online={online} />
      {/* In the top layer, or a tap meant to dismiss a refusal would close the form that was refused. */}
      <div className="toasts" role="alert" data-react-aria-top-layer>
        {!online && <Outage reason={outage} />}
        {notice && notice !== noticed && (
          <p>
            {notice}
            <IconButton icon={X} label="Dismiss" onClick={() => setNoticed(notice)} />
          </p>
        )}
        {trouble && trouble !== dismissed && (
          <p>
            Phones cannot join. {trouble}
            <IconButton icon={X} label="Dismiss" onClick={() => setDismissed(trouble)} />
          </p>
        )}
        {refusal && (
          <p>
            {refusal}
            <IconButton icon={X} label="Dismiss" onClick={dismissRefusal} />
          </p>
        )}
      </div>
    </SeatLogContext>
  );
}
