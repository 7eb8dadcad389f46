import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Invite } from '../../table/protocol.js';
import { seeAsLink, tableLink, useHash, useTicket } from '../links.js';

interface SeeAsProps {
  readonly invites: readonly Invite[];
}

/** The player's seat that the GM's address names, if any. */
export function useBorrowedSeat(invites: readonly Invite[]): Invite | undefined {
  const { secret = '', table = '' } = useTicket();
  const hash = useHash();
  return invites.find(({ seat }) => hash === seeAsLink(secret, table, seat));
}

export function SeeAs({ invites }: SeeAsProps): ReactNode {
  const { secret = '', table = '' } = useTicket();
  const borrowed = useBorrowedSeat(invites);
  const own = tableLink(secret, table);
  return (
    <label className="see-as">
      <Eye className="icon" /> See as
      <select
        value={borrowed ? seeAsLink(secret, table, borrowed.seat) : own}
        onChange={({ target }) => location.assign(target.value)}
      >
        <option value={own}>The GM</option>
        {invites.map(({ seat, name }) => (
          <option key={seat} value={seeAsLink(secret, table, seat)}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Stands above a borrowed seat, so that the GM never takes it for their own. */
export function SeeingAs({ invites }: SeeAsProps): ReactNode {
  const { secret = '', table = '' } = useTicket();
  return (
    <nav aria-label="Seats">
      <SeeAs invites={invites} />
      <a className="button primary" href={tableLink(secret, table)}>
        Back to GM
      </a>
    </nav>
  );
}
