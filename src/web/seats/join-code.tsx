import './seats.css';
import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { seatLink } from '../links.js';
import { qrCode } from './qr-code.js';

interface JoinCodeProps {
  readonly secret: string;
  /** Without one, no phone could open the link. */
  readonly address?: string;
  onJoin(): void;
}

export function JoinCode({ secret, address, onJoin }: JoinCodeProps): ReactNode {
  return (
    <section className="join-code" aria-label="Joining">
      {address && <img className="wide-only" src={qrCode(seatLink(address, secret))} alt="QR code to join the crew" />}
      <div className="stack">
        {address && <p className="wide-only">Scan this to play on your phone.</p>}
        <button type="button" className="button small" onClick={onJoin}>
          <UserPlus className="icon" /> Join the crew
        </button>
      </div>
    </section>
  );
}
