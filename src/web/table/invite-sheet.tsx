import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { renderSVG } from 'uqr';
import type { Invitations } from '../../table/protocol.js';
import { seatLink } from '../links.js';
import { Sheet } from '../ui/sheet.js';

export function InviteSheet({ invites, address, onClose }: Invitations & { onClose: () => void }): ReactNode {
  return (
    <Sheet title="Invite the players" onClose={onClose}>
      {address ? (
        <p className="muted">Each link opens one seat, which sees only what it knows.</p>
      ) : (
        <p className="muted">
          These links open only on this computer. For phones, start Paydata again with{' '}
          <code className="number accent">--lan</code> (from its folder,{' '}
          <code className="number">npm start -- --lan</code>
          ). The run is saved, and goes on where it was.
        </p>
      )}
      {invites.map(({ seat, name, secret }) => {
        const link = seatLink(address ?? location.origin, secret);
        return (
          <section key={seat} className="invite">
            {address && <img src={qrCode(link)} alt={`QR code for ${name}`} />}
            <div className="stack">
              <h3>
                {name} {seat === 'crew' && <span className="muted small">for a TV, or anyone who only watches</span>}
              </h3>
              <input
                type="text"
                readOnly
                aria-label={`Link for ${name}`}
                value={link}
                onFocus={({ target }) => target.select()}
              />
              <a className="button" href={link} target="_blank" rel="noreferrer">
                <ExternalLink className="icon" /> Open in a new tab
              </a>
            </div>
          </section>
        );
      })}
    </Sheet>
  );
}

function qrCode(link: string): string {
  return `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`;
}
