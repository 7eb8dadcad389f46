import { SeatLogContext, useLinesFrom } from '../log/seat-log.js';
import './campaign.css';
import { History } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { verdictOf } from '../../kit/verdict.js';
import { type EarlierRun, earlierRunsIn, type Recap } from '../../views/earlier-runs.js';
import type { View } from '../../views/view.js';
import { Log } from '../log/log.js';
import { ExportLogButton } from '../table/export-log.js';
import { Story } from '../turn/debrief.js';
import { Sheet } from '../ui/sheet.js';

interface Props {
  readonly view: View;
}

export function EarlierRunsButton({ view }: Props): ReactNode {
  const [open, setOpen] = useState(false);
  if (use(SeatLogContext).runStart === undefined) return null;
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <History className="icon" /> Earlier runs
      </button>
      {open && (
        <Sheet title="Earlier runs" onClose={() => setOpen(false)}>
          <EarlierRuns view={view} />
        </Sheet>
      )}
    </>
  );
}

function EarlierRuns({ view }: Props): ReactNode {
  const log = useLinesFrom(0);
  const [picked, setPicked] = useState(Number.POSITIVE_INFINITY);
  if (!log) return <p className="muted">Fetching the log…</p>;
  const runs = earlierRunsIn(log);
  // An undo can take the picked run off the list.
  const place = Math.min(picked, runs.length - 1);
  const { recap, lines } = runs[place] as EarlierRun;
  return (
    <>
      <select aria-label="Run" value={place} onChange={({ target }) => setPicked(Number(target.value))}>
        {runs.map(({ recap: { title } }, run) => (
          <option key={run} value={run}>{`${run + 1}. ${title}`}</option>
        ))}
      </select>
      <div className="earlier-log">
        <Log key={place} lines={lines} unit={view.clock.unit} preface={<Outcome {...recap} />} isFinished />
      </div>
      <div className="row sheet-foot">
        <ExportLogButton view={view} earlier={place} />
      </div>
    </>
  );
}

function Outcome({ debrief }: Recap): ReactNode {
  if (!debrief) return null;
  return (
    <>
      <p>
        <strong className={debrief.won ? 'good' : 'bad'}>{verdictOf(debrief)}.</strong>{' '}
        {[debrief.reason, ...debrief.notes].join(' ')}
      </p>
      <Story debrief={debrief} />
    </>
  );
}
