import './discord.css';
import { type ReactNode, useEffect, useEffectEvent, useId, useState } from 'react';
import type { FeedStatus } from '../../table/gm-api.js';
import { useGm } from '../api.js';
import { useEdition } from '../edition.js';
import { useTicket } from '../links.js';
import { Form } from '../ui/form.js';
import { Pending } from '../ui/notice.js';
import { Sheet } from '../ui/sheet.js';
import { useLoaded } from '../ui/use-loaded.js';

const REFRESH_MS = 2000;

export function DiscordSheet({ onClose }: { onClose(): void }): ReactNode {
  const gm = useGm();
  const edition = useEdition();
  const { secret, table = '' } = useTicket();
  // Not through `gm`, whose calls make the last button that was pressed look busy.
  const loaded = useLoaded(() => edition.gm(secret).feedStatus(table));
  const refresh = useEffectEvent(loaded.reload);
  useEffect(() => {
    const timer = setInterval(() => refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  const [failure, setFailure] = useState<string>();
  const report = (call: Promise<void>): Promise<void> => {
    setFailure(undefined);
    return call.then(loaded.reload, ({ message }: Error) => setFailure(message));
  };
  const status = loaded.value;
  return (
    <Sheet title="Post to Discord" onClose={onClose}>
      <p className="muted">
        A channel gets this run from its start, as the shared screen hears it, a few seconds behind. Whispers stay here,
        and so do your secrets until you tell them. Nobody is pinged.
      </p>
      {status ? <Status {...status} /> : <Pending loaded={loaded}>Checking…</Pending>}
      {status && status.state !== 'on' && <AddressForm onSubmit={(address) => report(gm.startFeed(table, address))} />}
      {status && status.state !== 'off' && (
        <button type="button" className="button" onClick={() => report(gm.stopFeed(table))}>
          {status.state === 'on' ? 'Stop posting' : 'Forget the webhook'}
        </button>
      )}
      {failure && (
        <p className="bad" role="alert">
          {failure}
        </p>
      )}
    </Sheet>
  );
}

const HEADLINES = { off: 'Not posting.', on: 'A webhook is set.', refused: 'Posting has stopped.' };

function Status({ state, trouble, postedAt }: FeedStatus): ReactNode {
  const time = postedAt && new Date(postedAt).toLocaleTimeString([], { timeStyle: 'short' });
  return (
    <p role="status" className={trouble && 'bad'}>
      <strong>{HEADLINES[state]}</strong> {trouble ?? (time && `Last posted at ${time}.`)}
    </p>
  );
}

function AddressForm({ onSubmit }: { onSubmit(address: string): void }): ReactNode {
  const id = useId();
  return (
    <Form name="Discord webhook" verb="Start posting" onSubmit={({ address = '' }) => onSubmit(address)}>
      <div className="webhook-field">
        <label htmlFor={id}>Webhook address</label>
        <input
          id={id}
          type="text"
          name="address"
          placeholder="https://discord.com/api/webhooks/…"
          aria-describedby={`${id}-hint`}
          autoComplete="off"
          spellCheck={false}
        />
        <p id={`${id}-hint`} className="muted small">
          In Discord: Edit Channel, Integrations, Webhooks, New Webhook, then Copy Webhook URL. Anyone who has the
          address can post there, so it is never shown again, and no export or backup holds it.
        </p>
      </div>
    </Form>
  );
}
