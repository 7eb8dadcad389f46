import type { ReactNode } from 'react';
import type { View } from '../../engine/view.js';

/** Tells the GM that a sheet waits for them, and the player how theirs stands. */
export function Proposals({
  view: { seat, hackers },
  onOpen,
}: {
  view: View;
  onOpen(hacker: string): void;
}): ReactNode {
  return hackers.map(({ id, name, controls }) => {
    const { proposal } = controls ?? {};
    if (!proposal || (seat === 'gm' && proposal.declined)) return null;
    const answer = proposal.declined ? 'The GM declined your sheet.' : 'Your sheet is waiting for the GM.';
    return (
      <p key={id} className="sent-sheet small" role="status">
        {seat === 'gm' ? `${name}'s player has sent in a sheet.` : answer}
        <button type="button" className="button quiet small accent" onClick={() => onOpen(id)}>
          {seat === 'gm' ? 'Look it over' : 'Change it'}
        </button>
      </p>
    );
  });
}
