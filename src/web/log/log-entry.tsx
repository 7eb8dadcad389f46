import { ChevronRight, EyeOff, Lock } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import { headingOf } from '../../model/log.js';
import type { Entry } from './entries.js';
import type { Folded } from './repeats.js';
import { Told } from './told.js';

interface EntriesProps {
  readonly entries: readonly (Entry & Partial<Folded>)[];
  /** What a round is called. */
  readonly unit: string;
  readonly actor?: string;
  readonly latest?: Entry;
}

/** Each entry, under the heading of its round. */
export function Entries({ entries, unit, actor, latest }: EntriesProps): ReactNode {
  const headings = entries.map(({ opening }) => headingOf(opening, unit));
  return entries.map((entry, index) => (
    <LogEntry
      key={entry.place}
      entry={entry}
      heading={headings[index] === headings[index - 1] ? undefined : headings[index]}
      unit={unit}
      actor={actor}
      isLatest={entry === latest}
    />
  ));
}

interface LogEntryProps extends Pick<EntriesProps, 'unit' | 'actor'> {
  readonly entry: EntriesProps['entries'][number];
  readonly heading?: string;
  readonly isLatest: boolean;
}

const LogEntry = memo(function LogEntry({ entry, heading, unit, actor, isLatest }: LogEntryProps): ReactNode {
  const { secret, private: isPrivate, toldTo, routine } = entry.opening;
  const { earlier = [], times = 1, rolls } = entry;
  return (
    <>
      {heading && <p className="eyebrow round">{heading}</p>}
      <div
        className="entry"
        data-secret={secret}
        data-private={isPrivate}
        data-routine={routine}
        data-latest={isLatest || undefined}
      >
        {secret && (
          <p className="secret muted">
            <EyeOff className="icon" /> Only you see this
          </p>
        )}
        {isPrivate && (
          <p className="private accent">
            <Lock className="icon" /> {toldTo ? `Private, to ${toldTo}` : 'Private'}
          </p>
        )}
        <Told entry={entry} actor={actor} />
        {times > 1 && (
          <Repeats count={`${COUNTS[times] ?? times} ${rolls.length > 0 ? 'tries' : 'times'}`}>
            <Entries entries={earlier} unit={unit} actor={actor} />
          </Repeats>
        )}
      </div>
    </>
  );
}, isDrawnAlike);

/** Entries are grouped afresh whenever a line arrives, but their lines stay the same objects. */
function isDrawnAlike(before: LogEntryProps, after: LogEntryProps): boolean {
  const partsOf = ({ entry, heading, unit, actor, isLatest }: LogEntryProps): unknown[] => {
    return [entry.opening, entry.rolls.at(-1), entry.told, entry.earlier?.length, heading, unit, actor, isLatest];
  };
  const parts = partsOf(after);
  return partsOf(before).every((part, index) => part === parts[index]);
}

const COUNTS: Record<number, string> = { 2: 'Two', 3: 'Three', 4: 'Four', 5: 'Five', 6: 'Six' };

function Repeats({ count, children }: { count: string; children: ReactNode }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="repeats" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <ChevronRight className="icon" /> {count}
      </summary>
      {isOpen && <div>{children}</div>}
    </details>
  );
}
