import { type ReactNode, useState } from 'react';
import { Route, Switch, useRoute } from 'wouter';
import { useEdition } from './edition.js';
import { lobbyLink, useTicket } from './links.js';
import { RemoteSeat } from './remote/remote-seat.js';
import { lazyWithRules } from './rule-sets.js';
import { TablePage } from './table/table-page.js';
import { FaultBoundary } from './ui/fault-boundary.js';
import { lazyComponent } from './ui/lazy.js';

const CalculatorPage = lazyComponent(async () => (await import('./calculator/calculator-page.js')).CalculatorPage);
const ManualPage = lazyComponent(async () => (await import('./manual/manual-page.js')).ManualPage);
const LobbyPage = lazyWithRules(async () => (await import('./lobby/lobby-page.js')).LobbyPage);
const EditorPage = lazyWithRules(async () => (await import('./editor/editor-page.js')).EditorPage);

// These links are pasted from a terminal or a chat, so they allow for punctuation after the secret.
const GM_LINK = /^\/gm\/(?<secret>[\w-]+)/;
const SEAT_LINK = /^\/seat\/(?<secret>[\w-]+)/;
// One that is cut short matches too, and is told so.
const REMOTE_LINK = /^\/join\b(?:\/[^/]*\/(?<secret>[\w-]+))?/;

export function App(): ReactNode {
  const { FrontPage } = useEdition();
  // The calculator's and the manual's addresses hold no secret, so the GM's way back is kept here.
  const [lobby, setLobby] = useState<string>();
  const [, gm] = useRoute<{ secret: string }>(GM_LINK);
  if (gm && lobby !== lobbyLink(gm.secret)) setLobby(lobbyLink(gm.secret));

  return (
    <FaultBoundary lobby={lobby}>
      <Switch>
        <Route path={/^\/calculator\b/}>
          <CalculatorPage back={lobby} />
        </Route>
        <Route path={/^\/manual\b/}>
          <ManualPage back={lobby} />
        </Route>
        <Route path="/gm/:secret/library/:id">{({ id }) => <EditorPage key={id} id={id} />}</Route>
        <Route path="/gm/:secret/:table/*?" component={Seat} />
        <Route path={GM_LINK}>
          <LobbyPage />
        </Route>
        <Route path={SEAT_LINK} component={Seat} />
        <Route path={REMOTE_LINK} component={RemoteSeat} />
        <Route>
          <FrontPage />
        </Route>
      </Switch>
    </FaultBoundary>
  );
}

function Seat(): ReactNode {
  const { secret, table } = useTicket();
  return <TablePage key={`${secret}/${table}`} secret={secret} table={table} />;
}
