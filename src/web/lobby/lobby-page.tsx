import { requireSmallEnough } from '../../prep/checked-file.js';
import { PrintDesk } from '../paper/print-button.js';
import './lobby.css';
import { Calculator, FileUp, Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import type { ScenarioCard } from '../../table/protocol.js';
import { addToLibrary, deleteTable, exportTable, fetchLobby, fetchShipped } from '../api.js';
import { ForecastSheet } from '../forecast/forecast-sheet.js';
import { calculatorLink, editorLink } from '../links.js';
import { download, textOf } from '../ui/files.js';
import { Notice } from '../ui/notice.js';
import { ThemeButton } from '../ui/theme.js';
import { useLoaded } from '../ui/use-loaded.js';
import { GeneratorSheet, type QuickJob, QuickJobSheet } from './generator-sheet.js';
import { LibraryShelf } from './library-shelf.js';
import { SavedTables } from './saved-tables.js';
import { Shelves } from './shelves.js';
import { useStarter } from './use-starter.js';

/** Where the GM picks or makes a scenario, or goes back to a table. */
export function LobbyPage({ secret }: { secret: string }): ReactNode {
  const { value: lobby, failure, reload } = useLoaded(() => fetchLobby(secret));
  const { start, play, fail, dialogs } = useStarter(secret);
  const [forecasting, setForecasting] = useState<ScenarioCard>();
  const [printing, setPrinting] = useState<string>();
  const [generating, setGenerating] = useState(false);
  const [quickJob, setQuickJob] = useState<QuickJob>();
  if (!lobby) return failure ? <Notice title="This page cannot open">{failure}</Notice> : <Notice title="Opening…" />;

  const edit = async (text: string): Promise<void> => {
    location.hash = editorLink(secret, await addToLibrary(secret, text));
  };
  const playFile = async (file: File): Promise<void> =>
    start({ fileName: file.name, text: await textOf(file, requireSmallEnough), acceptWarnings: false });
  const hackers = lobby.library.filter(({ kind, deleted }) => kind === 'hacker' && !deleted);

  return (
    <div className="lobby">
      <header>
        <div>
          <h1>Paydata</h1>
          <p className="muted">Pick a job. Play it yourself, or hand the hacker a link.</p>
        </div>
        <button type="button" className="button primary" onClick={() => setGenerating(true)}>
          <Sparkles className="icon" /> Generate a network
        </button>
        <FileTrigger onSelect={(files) => files?.[0] && playFile(files[0]).catch(fail)}>
          <Button className="button">
            <FileUp className="icon" /> Open a scenario file
          </Button>
        </FileTrigger>
        <a className="button" href={calculatorLink()}>
          <Calculator className="icon" /> Calculator
        </a>
        <ThemeButton />
      </header>
      <main>
        <SavedTables
          tables={lobby.tables}
          secret={secret}
          onExport={({ id, title }) =>
            exportTable(secret, id).then((text) => download(title, text, 'table.json'), fail)
          }
          onDelete={(id) => deleteTable(secret, id).then(reload, fail)}
        />
        <LibraryShelf
          cards={lobby.library}
          secret={secret}
          onPlay={play}
          onEdit={edit}
          attempt={(work) => work.catch(fail).then(reload)}
        />
        <Shelves
          scenarios={lobby.scenarios}
          onPick={(shipped) => start({ shipped })}
          onForecast={setForecasting}
          onCopy={(name) =>
            fetchShipped(secret, name)
              .then(({ text }) => edit(text))
              .catch(fail)
          }
          onPrint={setPrinting}
          onQuickJob={setQuickJob}
        />
      </main>
      <footer className="muted small">An unofficial aid. Each game belongs to its publisher.</footer>
      {forecasting && (
        <ForecastSheet
          title={`Forecast: ${forecasting.title}`}
          load={() => fetchShipped(secret, forecasting.name)}
          onClose={() => setForecasting(undefined)}
        />
      )}
      {printing && <PrintDesk load={() => fetchShipped(secret, printing)} onClose={() => setPrinting(undefined)} />}
      {generating && (
        <GeneratorSheet
          secret={secret}
          hackers={hackers}
          onPlay={(text) => addToLibrary(secret, text).then(() => play(text), fail)}
          onEdit={(text) => edit(text).catch(fail)}
          onClose={() => setGenerating(false)}
        />
      )}
      {quickJob && (
        <QuickJobSheet
          job={quickJob}
          secret={secret}
          hackers={hackers}
          onPlay={play}
          onClose={() => setQuickJob(undefined)}
        />
      )}
      {dialogs}
    </div>
  );
}
