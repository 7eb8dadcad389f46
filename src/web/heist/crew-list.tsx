import './heist.css';
import { Bot, Check, Ellipsis, Hourglass, type LucideIcon, Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HeistView, MemberView } from '../../views/heist-view.js';

const STATUSES: Record<MemberView['status'], readonly [LucideIcon, string]> = {
  choosing: [Ellipsis, 'choosing'],
  busy: [Repeat, 'busy'],
  chosen: [Hourglass, 'has chosen'],
  acted: [Check, 'has acted'],
};

export function placeName({ places }: HeistView, id: string | undefined): string | undefined {
  return places.find((place) => place.id === id)?.name;
}

interface CrewListProps {
  readonly heist: HeistView;
  readonly isOver?: boolean;
  /** Without it the list only shows. */
  readonly onOpen?: (member: string) => void;
}

export function CrewList({ heist, isOver, onOpen }: CrewListProps): ReactNode {
  if (heist.crew.length === 0) return null;
  return (
    <section className="stack tight">
      <h2 className="eyebrow">Crew</h2>
      <ul className="crew-list">
        {heist.crew.map((member) => {
          const { id, name, at, seated, status, order } = member;
          const [Icon, words] = seated ? STATUSES[status] : [Bot, 'autopilot'];
          return (
            <li key={id}>
              <span>
                {onOpen ? (
                  <button type="button" className="member-name" onClick={() => onOpen(id)}>
                    {name}
                  </button>
                ) : (
                  <strong>{name}</strong>
                )}{' '}
                <span className="muted small">{placeName(heist, at)}</span>
              </span>
              {!isOver && (
                <span className={`member-status small ${seated && status === 'choosing' ? 'accent' : 'muted'}`}>
                  <Icon className="icon" /> {words}
                </span>
              )}
              {!isOver && order && <span className="member-order muted small">{order}</span>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
