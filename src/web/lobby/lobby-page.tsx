import './lobby.css';
import { ArchiveRestore, BookOpen, Calculator, FileUp, Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { requireSmallEnough } from '../../prep/checked-file.js';
import { readScenario } from '../../table/gm/read-scenario.js';
import type { LibraryCard, ScenarioCard } from '../../table/protocol.js';
import { useGm } from '../api.js';
import { hasWork } from '../backup/last-backup.js';
import { useRestore } from '../backup/use-restore.js';
import { ConversionSheet } from '../conversion/lazy-conversion-sheet.js';
import { useEdition } from '../edition.js';
import { ForecastSheet } from '../forecast/forecast-sheet.js';
import { askForGuide } from '../guide/use-guided.js';
import { calculatorLink, editorLink, useTicket } from '../links.js';
import { manualLink } from '../manual/address.js';
import { PrintPreview } from '../paper/print-button.js';
import { useRuleSets } from '../rule-sets.js';
import { FileButton } from '../ui/file-button.js';
import { download, textOf } from '../ui/files.js';
import { Notice, Opening } from '../ui/notice.js';
import { ThemeButton } from '../ui/theme.js';
import { useLoaded } from '../ui/use-loaded.js';
import { BackupPanel } from './backup-panel.js';
import { addCopy, castable, isReadyHacker } from './cast.js';
import { keepJob } from './generating.js';
import { GeneratorSheet } from './generator-sheet.js';
import { HackerPicksSheet } from './hacker-picks.js';
import { LibraryShelf } from './library-shelf.js';
import { type QuickJob, QuickJobSheet } from './quick-job-sheet.js';
import { SavedTables } from './saved-tables.js';
import { Shelves } from './shelves.js';
import { useRunStarter } from './use-run-starter.js';
import { Welcome } from './welcome.js';

/** Where the GM picks or makes a scenario, or goes back to a table. */
export function LobbyPage(): ReactNode {
  const { AppStatus, ReachNotice } = useEdition();
  const gm = useGm();
  const ruleSets = useRuleSets();
  const { secret } = useTicket();
  const { value: lobby, failure, reload } = useLoaded(() => gm.lobby());
  const { start, play, fail, dialogs } = useRunStarter();
  const { restore, dialog: restoreReport } = useRestore();
  const [forecasting, setForecasting] = useState<ScenarioCard>();
  const [casting, setCasting] = useState<ScenarioCard | LibraryCard>();
  const [converting, setConverting] = useState<ScenarioCard | LibraryCard>();
  const [printing, setPrinting] = useState<string>();
  const [generating, setGenerating] = useState<{ site?: string }>();
  const [quickJob, setQuickJob] = useState<QuickJob>();
  if (!lobby)
    return failure ? (
      <Notice title="This page cannot open" onRetry={reload}>
        {failure}
      </Notice>
    ) : (
      <Opening />
    );

  const open = (id: string): void => {
    location.hash = editorLink(secret, id);
  };
  const editCopy = async (card: ScenarioCard): Promise<void> =>
    open(await addCopy(gm, lobby.library, castable(card), (await gm.shipped(card.name)).text));
  const playFile = async (file: File): Promise<void> =>
    start({ fileName: file.name, text: await textOf(file, requireSmallEnough), acceptWarnings: false });
  const hackers = lobby.library.filter(isReadyHacker);
  const attempt = (work: Promise<unknown>): void => void work.catch(fail).then(reload);
  const startGuided = ({ name, title }: ScenarioCard): void =>
    void start({ shipped: name }, (table) => askForGuide(table, { seat: 'gm', title }));
  const isFirstVisit = lobby.tables.length === 0;
  const restoreButton = (
    <FileButton onFile={(file) => attempt(restore(file))}>
      <ArchiveRestore className="icon" /> Restore from a file
    </FileButton>
  );

  return (
    <div className="lobby">
      <header>
        <div>
          <h1>Paydata</h1>
          <p className="muted">
            {isFirstVisit
              ? 'Runs the hacking scene of a tabletop role-playing game. This page is the GM’s: players join by a link.'
              : 'Pick a job. Play it yourself, or hand the hacker a link.'}
          </p>
        </div>
        <button type="button" className={isFirstVisit ? 'button' : 'button primary'} onClick={() => setGenerating({})}>
          <Sparkles className="icon" /> Generate a network
        </button>
        <FileButton className="" onFile={(file) => playFile(file).catch(fail)}>
          <FileUp className="icon" /> Open a scenario file
        </FileButton>
        <a className="button" href={calculatorLink()}>
          <Calculator className="icon" /> Calculator
        </a>
        <a className="button" href={manualLink()}>
          <BookOpen className="icon" /> Manual
        </a>
        <ThemeButton />
      </header>
      <main>
        {AppStatus && <AppStatus />}
        {ReachNotice && <ReachNotice />}
        {isFirstVisit ? (
          <Welcome scenarios={lobby.scenarios} library={lobby.library} onStart={startGuided}>
            {!hasWork(lobby) && restoreButton}
          </Welcome>
        ) : (
          <SavedTables
            tables={lobby.tables}
            onExport={({ id, title }) => gm.exportTable(id).then((text) => download(title, text, 'table.json'), fail)}
            onDelete={(id) => attempt(gm.deleteTable(id))}
          />
        )}
        {hasWork(lobby) && (
          <BackupPanel lobby={lobby} onBackedUp={reload}>
            {restoreButton}
          </BackupPanel>
        )}
        <LibraryShelf
          lobby={lobby}
          onPlay={(saved) => start({ saved })}
          onCast={setCasting}
          onEdit={(text) => gm.addFile(text).then(open)}
          onRestore={restore}
          onConvert={setConverting}
          onGenerate={(site) => setGenerating({ site })}
          attempt={attempt}
        />
        <Shelves
          scenarios={lobby.scenarios}
          library={lobby.library}
          onCast={setCasting}
          onPick={(shipped) => start({ shipped })}
          onForecast={setForecasting}
          onCopy={(card) => editCopy(card).catch(fail)}
          onConvert={setConverting}
          onPrint={setPrinting}
          onQuickJob={setQuickJob}
        />
      </main>
      <footer className="muted small">
        An unofficial aid. Each game belongs to its publisher. Release {import.meta.env.PAYDATA_RELEASE}.
      </footer>
      {casting && (
        <HackerPicksSheet
          title={casting.title}
          job={castable(casting)}
          library={lobby.library}
          onPicked={reload}
          onClose={() => setCasting(undefined)}
        />
      )}
      {forecasting && (
        <ForecastSheet
          title={`Forecast: ${forecasting.title}`}
          load={() => readScenario(ruleSets, gm, forecasting.name)}
          onClose={() => setForecasting(undefined)}
        />
      )}
      {converting && (
        <ConversionSheet
          title={converting.title}
          load={() => readScenario(ruleSets, gm, castable(converting).scenario, converting.title)}
          onClose={() => setConverting(undefined)}
          onSaved={reload}
        />
      )}
      {printing && (
        <PrintPreview load={() => readScenario(ruleSets, gm, printing)} onClose={() => setPrinting(undefined)} />
      )}
      {generating && (
        <GeneratorSheet
          sites={lobby.library.filter(({ kind, deleted, errors }) => kind === 'site' && !deleted && !errors)}
          firstSite={generating.site}
          hackers={hackers}
          onPlay={(job) => keepJob(ruleSets, gm, job).then((saved) => start({ saved }), fail)}
          onEdit={(job) => keepJob(ruleSets, gm, job).then(open, fail)}
          onClose={() => setGenerating(undefined)}
        />
      )}
      {quickJob && (
        <QuickJobSheet
          job={quickJob}
          hackers={hackers}
          onPlay={({ text }) => play(text)}
          onClose={() => setQuickJob(undefined)}
        />
      )}
      {restoreReport}
      {dialogs}
    </div>
  );
}
