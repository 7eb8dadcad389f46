import { Smartphone, WifiOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Invitations } from '../../table/protocol.js';
import { useTicket } from '../links.js';
import { whileBusy } from '../ui/presses.js';
import { Confirm } from '../ui/sheet.js';
import { letPhonesJoin, shutPhonesOut } from './requests.js';

export function PhoneControls({ invitations: { address, phones } }: { invitations: Invitations }): ReactNode {
  const { secret } = useTicket();
  const [shutting, setShutting] = useState(false);
  const [failure, setFailure] = useState<string>();
  const trouble = failure ?? phones?.trouble;
  // The new address comes over the socket, to every page that the GM has open.
  const report = (request: Promise<void>): Promise<void> =>
    whileBusy(request).then(
      () => setFailure(undefined),
      (thrown: Error) => setFailure(thrown.message),
    );
  return (
    <>
      <p className="muted">
        {address
          ? 'Each link opens one seat, which sees only what it knows.'
          : 'These links open only on this computer, until you open Paydata to the other devices on your network.'}
      </p>
      {trouble && (
        <p className="bad" role="alert">
          {trouble}
        </p>
      )}
      {!address && (
        <button type="button" className="button primary" onClick={() => report(letPhonesJoin(secret))}>
          <Smartphone className="icon" /> Let phones join
        </button>
      )}
      {phones && (
        <button type="button" className="button" onClick={() => setShutting(true)}>
          <WifiOff className="icon" /> Stop letting phones join
        </button>
      )}
      {shutting && (
        <Confirm
          title="Stop letting phones join?"
          verb="Stop it"
          onClose={() => setShutting(false)}
          onConfirm={() => report(shutPhonesOut(secret))}
        >
          <p>Every other device goes offline, at all your tables. Their links work again when you let phones join.</p>
        </Confirm>
      )}
    </>
  );
}
