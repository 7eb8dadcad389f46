import { ScrollText } from 'lucide-react';
import { type ReactNode, use, useState } from 'react';
import { logMarkdown } from '../../table/log-markdown.js';
import { earlierRunsIn, type SeatLine } from '../../views/earlier-runs.js';
import type { View } from '../../views/view.js';
import { useGm } from '../api.js';
import { useTicket } from '../links.js';
import { SeatLogContext, useLinesFrom } from '../log/seat-log.js';
import { download } from '../ui/files.js';
import { Pending } from '../ui/notice.js';
import { Picks } from '../ui/picks.js';
import { Sheet } from '../ui/sheet.js';
import { useLoaded } from '../ui/use-loaded.js';

interface Props {
  readonly view: View;
  /** The place of an earlier run among the table's. Without it, the latest run is meant. */
  readonly earlier?: number;
}

const FETCHING = 'Fetching the log…';

const VERSIONS = [
  { id: 'crew', label: "The players'" },
  { id: 'gm', label: "The GM's, with secrets" },
];

export function ExportLogButton(props: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <ScrollText className="icon" /> Export the log
      </button>
      {open && (
        <Sheet title="The log, as Markdown" onClose={() => setOpen(false)}>
          {props.view.seat === 'gm' ? <EitherVersion {...props} /> : <OwnVersion {...props} />}
        </Sheet>
      )}
    </>
  );
}

/** The players' version is the crew's own log, so that it cannot hold more than they were told. */
function EitherVersion(own: Props): ReactNode {
  const gm = useGm();
  const { table = '' } = useTicket();
  const loaded = useLoaded(() => gm.crewView(table));
  const crew = loaded.value;
  const [version, setVersion] = useState('crew');
  return (
    <>
      <Picks label="Version" options={VERSIONS} picked={version} onPick={setVersion} />
      {version === 'gm' ? (
        <OwnVersion {...own} />
      ) : crew ? (
        <Markdown view={crew.view} log={crew.log.lines} earlier={own.earlier} />
      ) : (
        <Pending loaded={loaded}>{FETCHING}</Pending>
      )}
    </>
  );
}

function OwnVersion(props: Props): ReactNode {
  const { runStart = 0 } = use(SeatLogContext);
  const log = useLinesFrom(props.earlier === undefined ? runStart : 0);
  return log ? <Markdown {...props} log={log} /> : <p className="muted">{FETCHING}</p>;
}

function Markdown({ view: present, log, earlier }: Props & { readonly log: readonly SeatLine[] }): ReactNode {
  const run = earlier === undefined ? undefined : earlierRunsIn(log)[earlier];
  const view = { ...present, ...run?.recap };
  const text = logMarkdown(view, run?.lines ?? log);
  const [copied, setCopied] = useState(false);
  return (
    <>
      <textarea
        className="exported small"
        aria-label="Markdown"
        readOnly
        rows={12}
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <div className="row sheet-foot">
        <button type="button" className="button" onClick={() => download(view.title, text, 'md')}>
          Download
        </button>
        {/* Browsers keep the clipboard from a page that is served over plain HTTP. */}
        {isSecureContext && (
          <button
            type="button"
            className="button primary"
            onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(true))}
          >
            {copied ? 'Copied' : 'Copy'}
          </button>
        )}
      </div>
    </>
  );
}
