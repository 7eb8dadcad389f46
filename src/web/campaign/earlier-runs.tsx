import './campaign.css';
import { History } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { verdictOf } from '../../kit/debrief.js';
import { type EarlierRun, earlierRunsIn, type Recap } from '../../views/earlier-runs.js';
import { Log } from '../log/log.js';
import { ExportLogButton } from '../table/export-log.js';
import type { Seen } from '../table/use-table.js';
import { Sheet } from '../ui/sheet.js';

/** `log` is the seat's whole log, through all the table's runs. */
type Props = Pick<Seen, 'view' | 'log'>;

export function EarlierRunsButton({ view, log }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  const runs = useMemo(() => earlierRunsIn(log), [log]);
  if (runs.length === 0) return null;
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <History className="icon" /> Earlier runs
      </button>
      {open && <EarlierRunsSheet view={view} log={log} runs={runs} onClose={() => setOpen(false)} />}
    </>
  );
}

interface SheetProps extends Props {
  readonly runs: readonly EarlierRun[];
  onClose(): void;
}

function EarlierRunsSheet({ view, log, runs, onClose }: SheetProps): ReactNode {
  const [picked, setPicked] = useState(runs.length - 1);
  // An undo can take the picked run off the list.
  const place = Math.min(picked, runs.length - 1);
  const { recap, lines } = runs[place] as EarlierRun;
  return (
    <Sheet title="Earlier runs" onClose={onClose}>
      <select aria-label="Run" value={place} onChange={({ target }) => setPicked(Number(target.value))}>
        {runs.map(({ recap: { title } }, run) => (
          <option key={run} value={run}>{`${run + 1}. ${title}`}</option>
        ))}
      </select>
      <div className="earlier-log">
        <Log key={place} lines={lines} unit={view.clock.unit} preface={<Outcome {...recap} />} isFinished />
      </div>
      <div className="row sheet-foot">
        <ExportLogButton view={view} log={log} earlier={place} />
      </div>
    </Sheet>
  );
}

function Outcome({ debrief }: Recap): ReactNode {
  if (!debrief) return null;
  return (
    <p>
      <strong className={debrief.won ? 'good' : 'bad'}>{verdictOf(debrief)}.</strong>{' '}
      {[debrief.reason, ...debrief.notes].join(' ')}
    </p>
  );
}
