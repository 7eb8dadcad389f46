import { partition } from 'es-toolkit';
import { ExternalLink, Eye } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isCrew, type Seat } from '../../model/vocabulary.js';
import type { Invitations, Invite, Reach } from '../../table/protocol.js';
import type { MemberView } from '../../views/heist-view.js';
import type { View } from '../../views/view.js';
import { useGm } from '../api.js';
import { useEdition } from '../edition.js';
import { invitationLink, seatLink, seeAsLink, useTicket } from '../links.js';
import { LinkCode } from '../seats/link-code.js';
import { OverlayLink } from '../seats/overlay-link.js';
import { SeatButton } from '../seats/seat-controls.js';
import { SendLink } from '../seats/send-link.js';
import { FormButton } from '../tools/form-button.js';
import { Confirm, Sheet } from '../ui/sheet.js';
import type { Send } from './use-table.js';

export interface InviteProps {
  readonly invitations: Invitations;
  readonly connections: readonly Seat[];
  readonly view: View;
  readonly send: Send;
}

export function InviteSheet({
  invitations,
  connections,
  view,
  send,
  onClose,
}: InviteProps & { onClose: () => void }): ReactNode {
  const { invites } = invitations;
  const [shared, own] = partition(invites, ({ seat }) => seat === 'crew');
  const addition = view.tools?.forms.find(({ id }) => id === 'crew-member');
  const { secret: gmSecret, table = '' } = useTicket();
  const gm = useGm();
  const { ReachControls } = useEdition();
  const [revoking, setRevoking] = useState<Invite>();
  const [failure, setFailure] = useState<string>();
  // The new links come over the line, to every page that the GM has open.
  const report = (request: Promise<void>): Promise<void> =>
    request.then(
      () => setFailure(undefined),
      (thrown: Error) => setFailure(thrown.message),
    );

  return (
    <Sheet title="Invite the players" onClose={onClose}>
      <ReachControls invitations={invitations} />
      {failure && (
        <p className="bad" role="alert">
          {failure}
        </p>
      )}
      {[...shared, ...own].map((invite) => (
        <SeatInvite
          key={invite.seat}
          {...invite}
          reach={invitations}
          isConnected={connections.includes(invite.seat)}
          member={view.heist?.crew.find(({ seat }) => seat === invite.seat)}
          send={send}
          seeAs={seeAsLink(gmSecret, table, invite.seat)}
          onRevoke={() => setRevoking(invite)}
        />
      ))}
      {addition && <FormButton form={addition} send={send} />}
      {revoking && (
        <Confirm
          title={`Revoke the link for ${revoking.name}?`}
          verb="Revoke it"
          onClose={() => setRevoking(undefined)}
          onConfirm={() => report(gm.revoke(table, revoking.seat))}
        >
          <p>
            Every page that uses it is closed, and the seat gets a new link.{' '}
            {isCrew(revoking.seat)
              ? 'The autopilot plays them until somebody takes over.'
              : 'The run goes on as it was.'}
          </p>
        </Confirm>
      )}
    </Sheet>
  );
}

interface SeatInviteProps extends Invite {
  readonly reach: Reach;
  readonly isConnected: boolean;
  readonly member?: MemberView;
  readonly send: Send;
  readonly seeAs: string;
  readonly onRevoke: () => void;
}

function SeatInvite({
  seat,
  name,
  secret,
  reach,
  isConnected,
  member,
  send,
  seeAs,
  onRevoke,
}: SeatInviteProps): ReactNode {
  const link = invitationLink(secret, reach);
  const isOpen = Boolean(reach.address ?? reach.route);
  return (
    <section className="invite">
      {isOpen && <LinkCode link={link} label={`QR code for ${name}`} />}
      <div className="stack">
        <h3>
          {name} <span className="muted small">{purposeOf(seat, member)}</span>{' '}
          {isConnected && <span className="chip good">Connected</span>}
        </h3>
        <input
          type="text"
          readOnly
          aria-label={`Link for ${name}`}
          value={link}
          onFocus={({ target }) => target.select()}
        />
        {!isOpen && <p className="muted small">Do not send this yet: no other device can open it.</p>}
        {reach.route && <SendLink key={link} name={name} link={link} />}
        <div className="row">
          <a className="button" href={seeAs} aria-label={`See as ${name}`}>
            <Eye className="icon" /> See as
          </a>
          <a
            className="button"
            href={seatLink(secret)}
            target="_blank"
            rel="noreferrer"
            aria-label={`Open ${name}'s link in a new tab`}
          >
            <ExternalLink className="icon" /> Open
          </a>
          <button type="button" className="button quiet" aria-label={`Revoke ${name}'s link`} onClick={onRevoke}>
            Revoke
          </button>
        </div>
        {seat === 'crew' && <OverlayLink link={link} />}
        {member?.seated && <SeatButton member={member} send={send} />}
      </div>
    </section>
  );
}

function purposeOf(seat: Seat, member: MemberView | undefined): string {
  if (seat === 'crew') return 'for a TV, and for any player to join by';
  if (!member) return 'hacker';
  return member.seated ? 'crew, taken by a player' : 'crew, on autopilot until this link is opened';
}
