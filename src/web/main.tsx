import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './base.css';
import { lazy, type ReactNode, StrictMode, Suspense, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { lobbyLink, useCalculation, useTicket } from './links.js';
import { LobbyPage } from './lobby/lobby-page.js';
import { TablePage } from './table/table-page.js';
import { Notice } from './ui/notice.js';
import { restoreTheme } from './ui/theme.js';

// Loaded apart, since a hacker's phone has no use for it at the table.
const CalculatorPage = lazy(() =>
  import('./calculator/calculator-page.js').then(
    (loaded) => ({ default: loaded.CalculatorPage }),
    () => ({ default: Unreachable }),
  ),
);

function Unreachable(): ReactNode {
  return <Notice title="This page cannot open">Check that Paydata is still running, and reload this page.</Notice>;
}

function App(): ReactNode {
  const ticket = useTicket();
  const calculation = useCalculation();
  // The calculator's address holds no secret, so the GM's way back is kept here.
  const [lobby, setLobby] = useState<string>();
  if (ticket?.gm && lobby !== lobbyLink(ticket.secret)) setLobby(lobbyLink(ticket.secret));

  if (calculation !== undefined) {
    return (
      <Suspense fallback={<Notice title="Opening…" />}>
        <CalculatorPage chosen={calculation} back={lobby} />
      </Suspense>
    );
  }
  if (!ticket) {
    return (
      <Notice title="You need a link to sit down">
        Players get theirs from the GM. The GM's is printed in the terminal where Paydata runs.
      </Notice>
    );
  }
  const { gm, secret, table } = ticket;
  if (gm && !table) return <LobbyPage secret={secret} />;
  return <TablePage key={`${secret}/${table}`} secret={secret} table={table} />;
}

restoreTheme();
createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
