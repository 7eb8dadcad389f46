import './hacker-picks.css';
import { sortBy, uniq } from 'es-toolkit';
import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { castScenario } from '../../table/gm/read-scenario.js';
import { holderOf } from '../../table/gm/roles.js';
import type { LibraryCard, Role } from '../../table/protocol.js';
import { useGm } from '../api.js';
import { editorLink, useTicket } from '../links.js';
import { useRuleSets } from '../rule-sets.js';
import { Picks } from '../ui/picks.js';
import { Sheet } from '../ui/sheet.js';
import { useLoaded } from '../ui/use-loaded.js';
import { type Castable, hackersFor, pickedFor } from './cast.js';

interface HackerPicksProps {
  readonly job: Castable;
  readonly library: readonly LibraryCard[];
  /** What the picks bring. */
  readonly warnings?: readonly string[];
  /** Fetches the library again. */
  onPicked(): Promise<unknown>;
}

const OWN = '';

/** Who takes each seat of a scenario: its own hacker, or one from the library. */
export function HackerPicks({
  job: { scenario, ruleset, seats },
  library,
  warnings = [],
  onPicked,
}: HackerPicksProps): ReactNode {
  const gm = useGm();
  const { secret } = useTicket();
  const [failure, setFailure] = useState<string>();
  const able = hackersFor(library, ruleset);
  const pick = (role: Role, hacker: string): void => {
    setFailure(undefined);
    gm.pick(role, hacker === OWN ? undefined : hacker).then(onPicked, ({ message }: Error) => setFailure(message));
  };
  return (
    <>
      {seats.map(({ id: seat, name }) => {
        const picked = holderOf(library, { scenario, seat });
        const offered = picked && !able.includes(picked) ? [...able, picked] : able;
        return (
          <div key={seat} className="stack seat-pick">
            <Picks
              label={`${name}'s seat`}
              options={[
                { id: OWN, label: `${name}, as written` },
                ...sortBy(offered, ['title']).map(({ id, title }) => ({ id, label: title })),
              ]}
              picked={picked?.id ?? OWN}
              onPick={(hacker) => pick({ scenario, seat }, hacker)}
            />
            {picked && !picked.deleted && (
              <a className="small accent" href={editorLink(secret, picked.id)}>
                <Pencil className="icon" /> Edit {picked.title}'s sheet
              </a>
            )}
          </div>
        );
      })}
      {able.length === 0 && (
        <p className="muted small">
          The library has no hacker for this game. Make one in the lobby with <b>New hacker</b>, or <b>Import</b> one.
        </p>
      )}
      {uniq(warnings).map((warning) => (
        <p key={warning} className="finding">
          Warning: {warning}.
        </p>
      ))}
      <Trouble text={failure} />
    </>
  );
}

export function HackerPicksSheet({
  title,
  onClose,
  ...props
}: HackerPicksProps & { title: string; onClose(): void }): ReactNode {
  const [gm, ruleSets] = [useGm(), useRuleSets()];
  const { value, failure, reload } = useLoaded(() => castScenario(ruleSets, gm, props.job.scenario));
  return (
    <Sheet title={`Who plays ${title}`} onClose={onClose}>
      <p className="muted">
        A hacker from your library plays with their sheet as it is when the run starts. The pick is remembered.
      </p>
      <HackerPicks {...props} warnings={value?.warnings} onPicked={() => Promise.all([props.onPicked(), reload()])} />
      <Trouble text={failure} />
      <div className="row sheet-foot">
        <button type="button" className="button primary" onClick={onClose}>
          Done
        </button>
      </div>
    </Sheet>
  );
}

/** For a scenario's card: each of its picks that cannot play. */
export function AbsentHackers({ job, library }: Pick<HackerPicksProps, 'job' | 'library'>): ReactNode {
  return pickedFor(library, job)
    .filter(({ deleted, errors }) => deleted || errors)
    .map(({ id, title, deleted }) => (
      <span key={id} className="bad small absent">
        {deleted ? `${title} has been deleted` : `${title}'s sheet has errors`}
      </span>
    ));
}

function Trouble({ text }: { text?: string }): ReactNode {
  return (
    text && (
      <p className="bad" role="alert">
        {text}
      </p>
    )
  );
}
