import './lobby.css';
import { Calculator, FileUp } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { LIMITS } from '../../engine/limits.js';
import type { Lobby, NewTable, ScenarioCard } from '../../table/protocol.js';
import { createTable, deleteTable, fetchLobby, fetchShipped } from '../api.js';
import { ForecastSheet } from '../forecast/forecast-sheet.js';
import { calculatorLink, tableLink } from '../links.js';
import { Notice } from '../ui/notice.js';
import { Confirm, Sheet } from '../ui/sheet.js';
import { ThemeButton } from '../ui/theme.js';
import { SavedTables } from './saved-tables.js';
import { Shelves } from './shelves.js';

interface Doubtful {
  readonly wanted: NewTable;
  readonly warnings: readonly string[];
}

/** Where the GM picks a scenario, or goes back to a table. */
export function LobbyPage({ secret }: { secret: string }): ReactNode {
  const [lobby, setLobby] = useState<Lobby>();
  const [failure, setFailure] = useState<string>();
  const [doubtful, setDoubtful] = useState<Doubtful>();
  const [forecasting, setForecasting] = useState<ScenarioCard>();
  const starting = useRef(false);
  const fail = useCallback((thrown: Error) => setFailure(thrown.message), []);
  const refresh = useCallback(() => void fetchLobby(secret).then(setLobby, fail), [secret, fail]);
  useEffect(refresh, [refresh]);

  if (!lobby) return failure ? <Notice title="This page cannot open">{failure}</Notice> : <Notice title="Opening…" />;

  const start = async (wanted: NewTable): Promise<void> => {
    if (starting.current) return;
    starting.current = true;
    const reply = await createTable(secret, wanted).finally(() => {
      starting.current = false;
    });
    if ('id' in reply) location.hash = tableLink(secret, reply.id);
    else setDoubtful({ wanted: { ...wanted, acceptWarnings: true } as NewTable, warnings: reply.warnings });
  };

  return (
    <div className="lobby">
      <header>
        <div>
          <h1>Paydata</h1>
          <p className="muted">Pick a job. Play it yourself, or hand the hacker a link.</p>
        </div>
        <FileTrigger onSelect={(files) => files?.[0] && fromFile(files[0]).then(start).catch(fail)}>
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
          onDelete={(id) => deleteTable(secret, id).then(refresh, fail)}
        />
        <Shelves
          scenarios={lobby.scenarios}
          onPick={(shipped) => start({ shipped }).catch(fail)}
          onForecast={setForecasting}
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
      {failure && (
        <Sheet title="That did not work" onClose={() => setFailure(undefined)}>
          <Findings lines={failure.split('\n')} />
        </Sheet>
      )}
      {doubtful && (
        <Confirm
          title="This scenario has warnings"
          verb="Play it anyway"
          onClose={() => setDoubtful(undefined)}
          onConfirm={() => start(doubtful.wanted).catch(fail)}
        >
          <Findings lines={doubtful.warnings} />
        </Confirm>
      )}
    </div>
  );
}

async function fromFile(file: File): Promise<NewTable> {
  if (file.size > LIMITS.scenarioBytes) {
    throw new Error(`${file.name} is over the limit of ${LIMITS.scenarioBytes / 1e6} MB for a scenario.`);
  }
  return { fileName: file.name, text: await file.text(), acceptWarnings: false };
}

function Findings({ lines }: { lines: readonly string[] }): ReactNode {
  return (
    <ul>
      {[...new Set(lines)].map((line) => (
        <li key={line} className="finding">
          {line}
        </li>
      ))}
    </ul>
  );
}
