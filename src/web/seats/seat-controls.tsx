import { Bot, UserCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MemberView } from '../../views/heist-view.js';
import type { View } from '../../views/view.js';
import type { Send } from '../table/use-table.js';
import { FoldedForm } from '../tools/short-form.js';

interface SeatProps {
  readonly member: MemberView;
  readonly send: Send;
}

/** For the member's own player, and the GM. */
export function SeatControls({ member, ruleset, send }: SeatProps & { readonly ruleset: string }): ReactNode {
  const fields = member.skills.map(({ id, label, value }) => ({ id, label, initial: value }));
  const form = {
    id: 'skills',
    label: 'Change the numbers',
    verb: 'Save',
    help: 'Everyone reads of it in the log.',
    takesCharacterOf: ruleset,
    fields,
  };
  return (
    <>
      <FoldedForm form={form} onSubmit={(skills) => send({ type: 'set-skills', member: member.id, skills })} />
      <SeatButton member={member} send={send} />
    </>
  );
}

export function SeatButton({ member: { id, name, seated }, send }: SeatProps): ReactNode {
  const Icon = seated ? Bot : UserCheck;
  return (
    <button type="button" className="button" onClick={() => send({ type: 'seat', member: id, seated: !seated })}>
      <Icon className="icon" /> {seated ? `Hand ${name} to the autopilot` : `Take ${name} over`}
    </button>
  );
}

/** Tells a player why they have nothing to do. */
export function OnAutopilot({ view, send }: { view: View; send: Send }): ReactNode {
  const member = view.heist?.crew.find(({ seat }) => seat === view.seat);
  if (!member || member.seated) return null;
  return (
    <p className="sent-sheet small">
      The autopilot plays {member.name}. <SeatButton member={member} send={send} />
    </p>
  );
}
