import { Check, LoaderCircle, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Contact, Contacts } from '../../../table/protocol.js';
import { hostOf, SERVER_KINDS, type ServerKind, type Servers } from '../servers.js';

export const SERVER_LABELS: Readonly<Record<ServerKind, string>> = {
  signalling: 'Signalling relays',
  stun: 'STUN servers',
  turn: 'TURN servers',
  relay: 'Paydata relay',
};

const LEARNS: Readonly<Record<ServerKind, string>> = {
  signalling: 'They introduce the browsers. They learn everyone’s IP address, and who meets whom and when.',
  stun: 'They help the browsers to reach each other directly. They learn everyone’s IP address.',
  turn: 'They carry the game if no direct path does. They learn IP addresses, and how much is sent and when.',
  relay: 'It can carry the game. It learns IP addresses, and how much is sent and when.',
};

const MARKS = {
  trying: { Icon: LoaderCircle, tone: 'muted', words: 'connecting' },
  reached: { Icon: Check, tone: 'good', words: 'reached' },
  failed: { Icon: X, tone: 'bad', words: 'not reached' },
} satisfies Record<Contact, unknown>;

/** Every third party of remote play by name, and what it learns. */
export function ContactList({ servers, contacts = {} }: { servers: Servers; contacts?: Contacts }): ReactNode {
  return (
    <div className="stack">
      <dl className="contacts">
        {SERVER_KINDS.filter((kind) => servers[kind].length > 0).map((kind) => (
          <div key={kind}>
            <dt className="eyebrow">{SERVER_LABELS[kind]}</dt>
            <dd className="contact-names">
              {servers[kind].map((entry) => (
                <Server key={entry} name={hostOf(entry)} contact={contacts[entry]} />
              ))}
            </dd>
            <dd className="muted small">{LEARNS[kind]}</dd>
          </div>
        ))}
      </dl>
      <p className="muted small">
        No server can read the game.{' '}
        {servers.signalling.length > 0 && 'You and anybody who has a link learn each other’s IP address.'}
      </p>
    </div>
  );
}

function Server({ name, contact }: { name: string; contact?: Contact }): ReactNode {
  if (!contact) return <span>{name}</span>;
  const { Icon, tone, words } = MARKS[contact];
  return (
    <span>
      {name} <Icon className={`icon ${tone}`} />
      <span className={contact === 'reached' ? 'unseen' : `small ${tone}`}> {words}</span>
    </span>
  );
}
