import './seats.css';
import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Reach } from '../../table/protocol.js';
import { invitationLink } from '../links.js';
import { LinkCode } from './link-code.js';

interface JoinCodeProps {
  readonly secret: string;
  readonly reach: Reach;
  onJoin(): void;
}

export function JoinCode({ secret, reach, onJoin }: JoinCodeProps): ReactNode {
  const isOpen = Boolean(reach.address ?? reach.route);
  const link = invitationLink(secret, reach);
  return (
    <section className="join-code" aria-label="Joining">
      {isOpen && <LinkCode className="wide-only" link={link} label="QR code to join the crew" />}
      <div className="stack">
        {isOpen && <p className="wide-only">Scan this to play on your phone.</p>}
        <button type="button" className="button small" onClick={onJoin}>
          <UserPlus className="icon" /> Join the crew
        </button>
      </div>
    </section>
  );
}
