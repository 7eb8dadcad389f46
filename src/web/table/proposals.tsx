import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { View } from '../../views/view.js';
import { IconButton } from '../ui/icon-button.js';
import type { Send } from './use-table.js';

interface ProposalsProps {
  readonly view: View;
  readonly send: Send;
  onOpen(hacker: string): void;
}

/** Tells the GM that a sheet waits for them, and the player how theirs stands. */
export function Proposals({ view: { seat, hackers }, send, onOpen }: ProposalsProps): ReactNode {
  return hackers.map(({ id, name, controls }) => {
    const { proposal } = controls ?? {};
    if (!proposal || (seat === 'gm' && proposal.declined)) return null;
    const answer = proposal.declined ? 'The GM declined your sheet.' : 'Your sheet is waiting for the GM.';
    return (
      <p key={id} className="sent-sheet small" role="status">
        <span className="grow">{seat === 'gm' ? `${name}'s player has sent in a sheet.` : answer}</span>
        <button type="button" className="button quiet small accent" onClick={() => onOpen(id)}>
          {seat === 'gm' ? 'Look it over' : 'Change it'}
        </button>
        {proposal.declined && (
          <IconButton icon={X} label="Dismiss" onClick={() => send({ type: 'withdraw', hacker: id })} />
        )}
      </p>
    );
  });
}
