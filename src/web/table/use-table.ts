import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { type Line as LogLine, latestChapter } from '../../model/log.js';
import type { Seat } from '../../model/vocabulary.js';
import type { Command } from '../../table/commands.js';
import type { CrewOffer, SeatRequest } from '../../table/crew-seats.js';
import type { Line, ReplyTo } from '../../table/line.js';
import {
  type ClientEvents,
  HACKER_ABSENT,
  type Invitations,
  LONGEST_READ,
  MEMBER_ABSENT,
  RECENT_LINES,
  type Reply,
  type SeatState,
  type Ticket,
  TOO_LONG,
  type Welcome,
} from '../../table/protocol.js';
import { updated, withEarlierLines } from '../../table/updates.js';
import { useEdition } from '../edition.js';
import type { SeatLog } from '../log/seat-log.js';
import { useArrivedFrom } from '../log/use-arrived-from.js';

/** What a screen is drawn from. */
export interface Seen extends Omit<SeatState, 'log'> {
  /** Of the latest run, as far back as the page holds it. */
  readonly log: readonly LogLine[];
}

/** Resolves to whether the table carried the command out. */
export type Send = (command: Command) => Promise<boolean>;

/** Resolves to nothing if the table does not answer, in which case the seat may have been given. */
export type Claim = (request: SeatRequest) => Promise<Reply<Seat> | undefined>;

export interface Connection {
  readonly seen?: Seen;
  readonly seatLog?: SeatLog;
  readonly invitations?: Invitations;
  /** For the GM: the seats that have a page open. */
  readonly connections?: readonly Seat[];
  readonly offer?: CrewOffer;
  readonly online: boolean;
  /** Why the table cannot be reached, and what to try, where that is known. */
  readonly outage?: string;
  /** Something to know about a connection that works. */
  readonly notice?: string;
  /** Why this link leads nowhere. */
  readonly closed?: string;
  /** Why the latest command was not carried out. */
  readonly refusal?: string;
  readonly send: Send;
  readonly claim: Claim;
  dismissRefusal(): void;
}

const RETRY_MS = 2000;
const STALE = 'The table had moved on, so nothing was done. Look again.';
const UNANSWERED = 'The table did not answer. Check the log before you try again.';

/** Keeps a seat at a table, and takes it again whenever the connection comes back. */
export function useTable({ secret, table, looking }: Ticket): Connection {
  const edition = useEdition();
  const [state, setState] = useState<SeatState>();
  const [invitations, setInvitations] = useState<Invitations>();
  const [connections, setConnections] = useState<readonly Seat[]>();
  const [offer, setOffer] = useState<CrewOffer>();
  const [online, setOnline] = useState(false);
  const [outage, setOutage] = useState<string>();
  const [notice, setNotice] = useState<string>();
  const [closed, setClosed] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const line = useRef<Line>(undefined);
  // A second tap on the same view is dropped. One on a newer view counts, even before the first is acknowledged.
  const answering = useRef<number>(undefined);

  useEffect(() => {
    // A phone that wakes up must not take back a seat that has been handed to the autopilot meanwhile.
    let isBack = false;
    let isConnected = false;
    let retry: ReturnType<typeof setTimeout> | undefined;

    const open = (): void => {
      line.current?.close();
      line.current = edition.connect(
        { secret, table, looking },
        {
          connected(news) {
            isConnected = true;
            clearTimeout(retry);
            setNotice(news);
            line.current?.ask('join', { secret, table, looking: looking || isBack }, onJoin);
          },
          disconnected(why) {
            isConnected = false;
            setOnline(false);
            setOutage(why);
          },
          update: (update) => setState((before) => before && updated(before, update)),
          invitations: setInvitations,
          connections: setConnections,
          offer: setOffer,
          closed: leave,
        },
      );
    };
    const onJoin = (reply: Reply<Welcome> | undefined): void => {
      // A lost connection comes back by itself. One that stays up without answering has to be replaced.
      if (!reply) retry = setTimeout(() => isConnected && open(), RETRY_MS);
      else if ('error' in reply) leave(reply.error);
      else sitDown(reply.value);
    };
    const sitDown = (welcome: Welcome): void => {
      isBack = true;
      setState(welcome.state);
      setConnections(welcome.connections);
      setOffer(welcome.offer);
      setInvitations(welcome.invitations);
      setClosed(undefined);
      setOutage(undefined);
      setOnline(true);
    };
    const leave = (reason: string): void => {
      // The host drops a connection that has no seat, and this one would come back for ever.
      hangUp();
      setClosed(edition.explainClosed?.(reason) ?? reason);
      if (reason === HACKER_ABSENT || reason === MEMBER_ABSENT) retry = setTimeout(open, RETRY_MS);
    };
    const hangUp = (): void => {
      line.current?.close();
      isConnected = false;
      clearTimeout(retry);
      setOnline(false);
    };

    open();
    return hangUp;
  }, [edition, secret, table, looking]);

  const { from: held = 0, lines } = state?.log ?? {};
  const fetchFrom = useCallback(
    (from: number): void => {
      if (!online || from >= held) return;
      // With a promise, the next update could be taken in before this reply.
      line.current?.ask('lines', { from, to: held }, (reply) => {
        if (!reply) return;
        if ('error' in reply) setRefusal(reply.error);
        else setState((before) => before && withEarlierLines(before, reply.value));
      });
    },
    [online, held],
  );

  // Undoing can use up the lines that the page holds.
  const isShort = lines !== undefined && lines.length < RECENT_LINES / 2;
  useEffect(() => {
    if (isShort) fetchFrom(Math.max(0, held - RECENT_LINES));
  }, [isShort, held, fetchFrom]);

  const log = useMemo(() => latestChapter(lines ?? []), [lines]);
  const seen = state && { ...state, log };
  const arrivedFrom = useArrivedFrom(lines && held + lines.length);
  const seatLog = useMemo(() => state && { ...state.log, arrivedFrom, fetchFrom }, [state, arrivedFrom, fetchFrom]);

  const send: Send = async (command) => {
    if (!line.current || !seen || !online || answering.current === seen.version) return false;
    // Half leaves ample room for the envelope.
    if (new Blob([JSON.stringify(command)]).size > LONGEST_READ / 2) {
      setRefusal(TOO_LONG);
      return false;
    }
    answering.current = seen.version;
    const reply = (await replyFrom(line.current, 'order', { version: seen.version, command })) ?? { error: UNANSWERED };
    if (answering.current === seen.version) answering.current = undefined;
    const why = 'error' in reply ? reply.error : reply.value === 'stale' ? STALE : undefined;
    setRefusal(why);
    return why === undefined;
  };

  const claim: Claim = async (request) =>
    online && line.current ? replyFrom(line.current, 'claim', request) : undefined;
  const dismissRefusal = (): void => setRefusal(undefined);

  return {
    seen,
    seatLog,
    invitations,
    connections,
    offer,
    online,
    outage,
    notice,
    closed,
    refusal,
    send,
    claim,
    dismissRefusal,
  };
}

function replyFrom<Name extends keyof ClientEvents>(
  line: Line,
  name: Name,
  message: Parameters<ClientEvents[Name]>[0],
): Promise<ReplyTo<Name> | undefined> {
  return new Promise((resolve) => line.ask(name, message, resolve));
}
