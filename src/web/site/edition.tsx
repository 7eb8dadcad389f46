import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import type { Line, LineEvents } from '../../table/line.js';
import { NO_TABLE, type Ticket, WRONG_LINK } from '../../table/protocol.js';
import type { Edition } from '../edition.js';
import { guestLine } from '../remote/guest/guest-line.js';
import { RemoteControls, RemoteNotice } from '../remote/host/remote-controls.js';
import { leadsElsewhere, routeElsewhere } from '../remote/own-key.js';
import { LOCAL_GM, localLine } from '../tab/client.js';
import { GM_HERE } from '../tab/site-name.js';
import { NOT_SECURE } from '../tab/troubles.js';
import { AppStatus } from './app-status.js';
import { StorageWarning } from './storage-warning.js';

const ASK_AGAIN =
  'If the GM sent you this link, ask them to press Invite, open remote play, and send the one shown then.';

/** Only a remote link leaves this browser. Any other is looked up here, whoever made it. */
const NOT_HERE = new Map([
  [WRONG_LINK, `This link opens nothing in this browser. ${ASK_AGAIN}`],
  [NO_TABLE, `This table is not in this browser: it was deleted or erased, or is kept in another. ${ASK_AGAIN}`],
]);

/** The app with no server: one of this browser's tabs is the host. */
export const SITE_EDITION: Edition = {
  gm: () => LOCAL_GM,
  connect,
  explainClosed: (reason) => (leadsElsewhere(location.hash) ? undefined : NOT_HERE.get(reason)),
  FrontPage,
  ReachControls: RemoteControls,
  ReachNotice: RemoteNotice,
  AppStatus,
  StorageWarning,
};

function connect(_: Ticket, events: LineEvents): Line {
  if (!isSecureContext) return closedLine(events, NOT_SECURE);
  const route = routeElsewhere(location.hash);
  return route ? guestLine(route, events) : localLine(events);
}

function closedLine(events: LineEvents, reason: string): Line {
  events.closed(reason);
  return { ask: (_, __, onReply) => onReply(undefined), close() {} };
}

function FrontPage(): ReactNode {
  return <Redirect to={`/gm/${GM_HERE}`} replace />;
}
