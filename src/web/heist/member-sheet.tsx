import type { ReactNode } from 'react';
import type { MemberView } from '../../views/heist-view.js';
import { SeatControls } from '../seats/seat-controls.js';
import type { Send } from '../table/use-table.js';
import { FactTable } from '../ui/facts.js';
import { Sheet } from '../ui/sheet.js';

interface MemberSheetProps {
  readonly member: MemberView;
  readonly ruleset: string;
  readonly send: Send;
  readonly onClose: () => void;
}

export function MemberSheet({ member, ruleset, send, onClose }: MemberSheetProps): ReactNode {
  const { name, seat, skills, realDice } = member;
  return (
    <Sheet title={name} onClose={onClose}>
      {realDice !== undefined && (
        <label className="switch">
          <input
            type="checkbox"
            checked={realDice}
            onChange={({ target }) => send({ type: 'use-dice', hacker: seat, real: target.checked })}
          />
          I roll real dice
        </label>
      )}
      <FactTable facts={skills} />
      {realDice !== undefined && <SeatControls member={member} ruleset={ruleset} send={send} />}
    </Sheet>
  );
}
