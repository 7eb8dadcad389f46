import './remote.css';
import { Globe, WifiOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { counted } from '../../../model/words.js';
import type { Invitations } from '../../../table/protocol.js';
import { HelpLink } from '../../manual/help-link.js';
import { callHost } from '../../tab/client.js';
import { Disclosure } from '../../ui/disclosure.js';
import { Pending } from '../../ui/notice.js';
import { whileBusy } from '../../ui/presses.js';
import { Confirm } from '../../ui/sheet.js';
import { useLoaded } from '../../ui/use-loaded.js';
import { readRoute } from '../route.js';
import { ContactList } from './contact-list.js';
import type { RemoteState } from './remote-play.js';
import { type RemoteSettings, serversOf } from './settings.js';
import { SettingsForm } from './settings-form.js';

const UNSAVED = 'You have changed the servers below. Save them first.';

/** The top of the Invite sheet, where the GM's tab is the host. */
export function RemoteControls({ invitations }: { invitations: Invitations }): ReactNode {
  const loaded = useLoaded(() => callHost('remote', 'read'));
  const [failure, setFailure] = useState<string>();
  const [draft, setDraft] = useState<{ readonly isSaved: boolean; readonly fault?: string }>();
  if (!loaded.value) return <Pending loaded={loaded}>Reading the settings…</Pending>;
  const { settings } = loaded.value;

  /** Resolves to why it was refused, if it was. The new route comes over the line. */
  const change = (changes: Partial<RemoteState>): Promise<string | undefined> =>
    whileBusy(callHost('remote', 'change', changes).then(loaded.reload)).then(
      () => undefined,
      ({ message }: Error) => message,
    );
  const save = async (typed: RemoteSettings): Promise<void> => {
    const fault = await change({ settings: typed });
    setDraft({ isSaved: !fault, fault });
    setFailure(undefined);
  };
  // The settings go along, so that the servers named here are the ones contacted, whatever another tab has saved.
  const open = async (): Promise<void> =>
    setFailure(draft?.isSaved === false ? UNSAVED : await change({ isOpen: true, settings }));

  return (
    <>
      {invitations.route ? (
        <Open invitations={invitations} onStop={() => change({ isOpen: false }).then(setFailure)} />
      ) : (
        <Shut settings={settings} onOpen={open} />
      )}
      <Fault>{failure}</Fault>
      <Disclosure summary="Use other servers">
        <SettingsForm settings={settings} onType={() => setDraft({ isSaved: false })} onSave={save}>
          <Fault>{draft?.fault}</Fault>
          {draft?.isSaved && (
            <p className="good" role="status">
              Saved.
            </p>
          )}
        </SettingsForm>
      </Disclosure>
    </>
  );
}

function Shut({ settings, onOpen }: { settings: RemoteSettings; onOpen(): void }): ReactNode {
  return (
    <>
      <p>
        <strong>To let players join from their own phones or computers, open remote play.</strong>{' '}
        <span className="muted">
          They can be in the room or far away, and need no account. Opening it contacts these servers:
        </span>
      </p>
      <ContactList servers={serversOf(settings)} />
      <button type="button" className="button primary" onClick={onOpen}>
        <Globe className="icon" /> Open remote play
      </button>
    </>
  );
}

function Open({ invitations, onStop }: { invitations: Invitations; onStop(): void }): ReactNode {
  const { route = '', contacts = {}, remoteTroubles = [] } = invitations;
  const servers = readRoute(route)?.servers;
  const all = Object.values(contacts);
  const reached = all.filter((contact) => contact === 'reached');
  return (
    <>
      <div className="row">
        <p className="grow remote-state">
          <strong>Remote play is open.</strong>{' '}
          <span className="muted">Send each player their own link, and keep Paydata open in this browser.</span>{' '}
          <HelpLink page="remote-play" section="when-a-player-cannot-connect">
            If a player cannot connect
          </HelpLink>
        </p>
        <StopButton onStop={onStop} />
      </div>
      {remoteTroubles.map((trouble) => (
        <Fault key={trouble}>{trouble}</Fault>
      ))}
      <Disclosure summary={`Who is contacted · ${reached.length} of ${counted(all.length, 'relay')} reached`}>
        {servers && <ContactList servers={servers} contacts={contacts} />}
      </Disclosure>
    </>
  );
}

function StopButton({ onStop }: { onStop(): void }): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setAsking(true)}>
        <WifiOff className="icon" /> Stop remote play
      </button>
      {asking && (
        <Confirm title="Stop remote play?" verb="Stop it" onClose={() => setAsking(false)} onConfirm={onStop}>
          <p>Every other device goes offline, at all your tables. Their links work again when you next open it.</p>
        </Confirm>
      )}
    </>
  );
}

function Fault({ children }: { children?: string }): ReactNode {
  return (
    children && (
      <p className="bad remote-fault" role="alert">
        {children}
      </p>
    )
  );
}

/** For the lobby, since remote play stays open between game nights. */
export function RemoteNotice(): ReactNode {
  const { value, reload } = useLoaded(() => callHost('remote', 'read'));
  const [failure, setFailure] = useState<string>();
  const stop = (): Promise<void> =>
    callHost('remote', 'change', { isOpen: false }).then(reload, ({ message }: Error) => setFailure(message));
  return (
    value?.isOpen && (
      <section className="lobby-panel row" aria-label="Remote play">
        <p className="grow remote-state">
          <strong>Remote play is open.</strong> <span className="muted">Players’ links lead to your tables.</span>
        </p>
        <StopButton onStop={stop} />
        <Fault>{failure}</Fault>
      </section>
    )
  );
}
