import { uniq } from 'es-toolkit';
import { type ReactNode, useId, useState } from 'react';
import { Form } from '../../ui/form.js';
import { exampleOf, SERVER_KINDS, type ServerKind } from '../servers.js';
import { SERVER_LABELS } from './contact-list.js';
import { DEFAULT_SETTINGS, type RemoteSettings } from './settings.js';

const HINTS: Readonly<Record<ServerKind, string>> = {
  signalling: 'Nostr relays, one a line.',
  stun: 'One a line. With none, direct connections seldom reach beyond your own network.',
  turn: 'One a line, with its user name and password. These travel in every link, so each player can read them.',
  relay: 'Where somebody runs “paydata relay”. It is used when no direct connection is made.',
};

interface SettingsFormProps {
  readonly settings: RemoteSettings;
  /** What came of the last save. */
  readonly children: ReactNode;
  onType(): void;
  onSave(settings: RemoteSettings): void;
}

export function SettingsForm({ settings, children, onType, onSave }: SettingsFormProps): ReactNode {
  const [typed, setTyped] = useState(settings);
  const type = (changes: Partial<RemoteSettings>): void => {
    setTyped({ ...typed, ...changes });
    onType();
  };
  const save = (): void => {
    const tidy = { ...typed };
    for (const kind of SERVER_KINDS) tidy[kind] = entriesOf(typed[kind]);
    onSave(tidy);
  };
  return (
    <Form name="Servers for remote play" verb="Save the servers" onSubmit={save}>
      {SERVER_KINDS.map((kind) => (
        <ServerField key={kind} kind={kind} lines={typed[kind]} onType={(lines) => type({ [kind]: lines })} />
      ))}
      <label className="switch">
        <input
          type="checkbox"
          checked={typed.onlyRelay}
          onChange={({ target }) => type({ onlyRelay: target.checked })}
        />
        Use only my relay, and contact nobody else
      </label>
      <p className="muted small">
        Links name these servers, so a change makes new links. An old link still contacts the old servers, and works as
        long as you keep its Paydata relay or one of its signalling relays.
      </p>
      <button type="button" className="button quiet" onClick={() => type(DEFAULT_SETTINGS)}>
        Fill in the defaults
      </button>
      {children}
    </Form>
  );
}

interface ServerFieldProps {
  readonly kind: ServerKind;
  readonly lines: readonly string[];
  onType(lines: string[]): void;
}

function ServerField({ kind, lines, onType }: ServerFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="server-field">
      <label htmlFor={id}>{SERVER_LABELS[kind]}</label>
      <textarea
        id={id}
        aria-describedby={`${id}-hint`}
        rows={Math.max(1, lines.length)}
        placeholder={exampleOf(kind)}
        autoCapitalize="off"
        spellCheck={false}
        value={lines.join('\n')}
        onChange={({ target }) => onType(target.value.split('\n'))}
      />
      <p id={`${id}-hint`} className="muted small">
        {HINTS[kind]}
      </p>
    </div>
  );
}

function entriesOf(lines: readonly string[]): string[] {
  return uniq(lines.map((line) => line.trim().replace(/\s+/g, ' ')).filter(Boolean));
}
