import './seats.css';
import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { seatLink } from '../links.js';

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

export function qrCode(link: string): string {
  return `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`;
}
