import type { ReactNode } from 'react';
import type { Ticket } from '../../table/protocol.js';
import { OneLaptopButton } from '../laptop/one-laptop-button.js';
import { useTurns } from '../laptop/use-turns.js';
import { lobbyLink } from '../links.js';
import { lazyComponent } from '../ui/lazy.js';
import { BorrowedSeat, Screen } from './screen.js';
import { SeeingAs, useBorrowedSeat } from './see-as.js';
import { useTable } from './use-table.js';

const TakingTurns = lazyComponent(async () => (await import('../laptop/taking-turns.js')).TakingTurns);

/** Any seat at a table. The host says which one the link opens. */
export function TablePage(ticket: Ticket): ReactNode {
  const connection = useTable(ticket);
  const { seen, invitations, closed, send } = connection;
  const invites = invitations?.invites ?? [];
  const borrowed = useBorrowedSeat(invites);
  const [turns, setTurns] = useTurns(ticket.table);
  const gm = seen && invitations && !closed ? { view: seen.view, invites, send } : undefined;

  if (gm && turns) {
    const gmScreen = <Screen {...connection} secret={ticket.secret} invitations={undefined} />;
    return <TakingTurns gm={gm} gmScreen={gmScreen} turns={turns} onChange={setTurns} />;
  }
  if (gm && borrowed) {
    return (
      <div className="seeing-as">
        <SeeingAs invites={invites} />
        <BorrowedSeat key={borrowed.secret} secret={borrowed.secret} />
      </div>
    );
  }
  return (
    <Screen
      {...connection}
      secret={ticket.secret}
      lobby={ticket.table && lobbyLink(ticket.secret)}
      buttons={gm && <OneLaptopButton gm={gm} onStart={setTurns} />}
    />
  );
}
