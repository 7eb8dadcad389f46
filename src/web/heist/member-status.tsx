import { Dices, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HeistView, MemberView } from '../../views/heist-view.js';
import { placeName } from './crew-list.js';

interface MemberStatusProps {
  readonly heist: HeistView;
  readonly member: MemberView;
  readonly onOpen: () => void;
}

/** Tops a crew member's phone, where a hacker's has their meters. */
export function MemberStatus({ heist, member, onOpen }: MemberStatusProps): ReactNode {
  const place = placeName(heist, member.at);
  return (
    <button type="button" className="status member-bar narrow-only" onClick={onOpen}>
      <span className="status-name">{member.name}</span>
      {place && (
        <strong>
          <MapPin className="icon muted" role="img" aria-label="at" /> {place}
        </strong>
      )}
      <span className="muted small">
        <Dices className="icon" /> Skills and dice
      </span>
    </button>
  );
}
