import '@fontsource-variable/inter/wght.css';
import { loadedWithRules } from './rule-sets.js';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './base.css';
import { type ReactNode, StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { calculatorLink, lobbyLink, useCalculating, useEditedFile, useTicket } from './links.js';
import { TablePage } from './table/table-page.js';
import { loadedApart } from './ui/lazy.js';
import { Notice } from './ui/notice.js';
import { guardPresses } from './ui/presses.js';
import { restoreTheme } from './ui/theme.js';

const CalculatorPage = loadedApart(async () => (await import('./calculator/calculator-page.js')).CalculatorPage);
const LobbyPage = loadedWithRules(async () => (await import('./lobby/lobby-page.js')).LobbyPage);
const EditorPage = loadedWithRules(async () => (await import('./editor/editor-page.js')).EditorPage);

function App(): ReactNode {
  const ticket = useTicket();
  const calculating = useCalculating();
  const file = useEditedFile();
  // The calculator's address holds no secret, so the GM's way back is kept here.
  const [lobby, setLobby] = useState<string>();
  if (ticket?.gm && lobby !== lobbyLink(ticket.secret)) setLobby(lobbyLink(ticket.secret));

  if (calculating) return <CalculatorPage chosen={calculating} back={lobby} />;
  if (!ticket) {
    return (
      <Notice title="You need a link to sit down">
        Players get theirs from the GM. The GM's is printed in the terminal where Paydata runs. The{' '}
        <a href={calculatorLink()}>calculator</a> needs none.
      </Notice>
    );
  }
  const { gm, secret, table } = ticket;
  if (file) return <EditorPage key={file} secret={secret} id={file} />;
  if (gm && !table) return <LobbyPage secret={secret} />;
  return <TablePage key={`${secret}/${table}`} secret={secret} table={table} />;
}

restoreTheme();
guardPresses();
createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
