import './campaign.css';
import type { ReactNode } from 'react';
import type { Fact } from '../../model/view-parts.js';
import { titled } from '../../model/words.js';
import { useGm } from '../api.js';
import { useTicket } from '../links.js';
import { isReadyHacker } from '../lobby/cast.js';
import { useRunStarter } from '../lobby/use-run-starter.js';
import { Chips } from '../ui/facts.js';
import { Pending } from '../ui/notice.js';
import { Sheet } from '../ui/sheet.js';
import { useLoaded } from '../ui/use-loaded.js';
import { LibrarySheets } from './library-sheets.js';
import type { CampaignSheetProps } from './sheet-props.js';

export function NextRunSheet({ view, campaign, send, onClose }: CampaignSheetProps): ReactNode {
  const gm = useGm();
  const { table } = useTicket();
  const { start, dialogs } = useRunStarter(table);
  const loaded = useLoaded(() => gm.lobby());
  const lobby = loaded.value;
  const isNew = ({ title, ruleset }: { title: string; ruleset: { id: string } }): boolean =>
    ruleset.id === view.ruleset.id && campaign.networks.every(({ name }) => name !== title);
  const hasCrew = view.heist?.crew.some(({ seated }) => seated);
  const kept = lobby?.library.filter((card) => !card.deleted && card.ruleset.id === view.ruleset.id) ?? [];
  const own = kept.filter(({ kind }) => kind === 'scenario');
  const hackers = kept.filter(isReadyHacker);
  return (
    <Sheet title="The next run" onClose={onClose}>
      <p className="muted">
        It is {campaign.date}. This table's hackers{hasCrew && ', and the crew that people play,'} go as they are, and
        keep their links.
      </p>
      <LibrarySheets hackers={view.hackers} cards={hackers} send={send} />
      <h3 className="eyebrow">Go back to</h3>
      {campaign.networks.map(({ id, name, facts }) => (
        <Job key={id} title={name} facts={facts} onPick={() => start({ network: id })} />
      ))}
      <h3 className="eyebrow">Another job</h3>
      {!lobby && <Pending loaded={loaded}>Fetching your scenarios…</Pending>}
      {own.map(({ id, title, crew }) => (
        <Job
          key={id}
          title={title}
          facts={[{ label: 'Yours' }, ...heistFacts(crew)]}
          onPick={() => start({ saved: id })}
        />
      ))}
      {lobby?.scenarios.filter(isNew).map(({ name, title, difficulty, crew }) => (
        <Job
          key={name}
          title={title}
          facts={[...(difficulty ? [{ label: titled(difficulty) }] : []), ...heistFacts(crew)]}
          onPick={() => start({ shipped: name })}
        />
      ))}
      <p className="muted small">
        Any {view.ruleset.name} scenario that you generate or write in the lobby is listed here too.
      </p>
      {dialogs}
    </Sheet>
  );
}

function heistFacts(crew = 0): Fact[] {
  return crew > 0 ? [{ label: `Heist for a crew of ${crew}` }] : [];
}

function Job({ title, facts, onPick }: { title: string; facts: readonly Fact[]; onPick(): void }): ReactNode {
  return (
    <button type="button" className="button next-job" onClick={onPick}>
      {title} <Chips facts={facts} />
    </button>
  );
}
