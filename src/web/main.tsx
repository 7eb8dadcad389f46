import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './base.css';
import { type ReactNode, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { useTicket } from './links.js';
import { LobbyPage } from './lobby/lobby-page.js';
import { TablePage } from './table/table-page.js';
import { Notice } from './ui/notice.js';
import { restoreTheme } from './ui/theme.js';

function App(): ReactNode {
  const ticket = useTicket();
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
