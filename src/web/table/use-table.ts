import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { io, type Socket } from 'socket.io-client';
import { type Line, latestChapter } from '../../model/log.js';
import type { Seat } from '../../model/vocabulary.js';
import type { Command } from '../../table/commands.js';
import type { CrewOffer, SeatRequest } from '../../table/crew-seats.js';
import {
  type ClientEvents,
  HACKER_ABSENT,
  type Invitations,
  LONGEST_READ,
  MEMBER_ABSENT,
  RECENT_LINES,
  type Reply,
  type SeatState,
  type ServerEvents,
  type Ticket,
  TOO_LONG,
} from '../../table/protocol.js';
import { updated, withEarlierLines } from '../../table/updates.js';
import type { SeatLog } from '../log/seat-log.js';

/** What a screen is drawn from. */
export interface Seen extends Omit<SeatState, 'log'> {
  /** Of the latest run, as far back as the page holds it. */
  readonly log: readonly Line[];
}

/** Resolves to whether the table carried the command out. */
export type Send = (command: Command) => Promise<boolean>;

/** Resolves to nothing if the table does not answer, in which case the seat may have been given. */
export type Claim = (request: SeatRequest) => Promise<Reply<Seat> | undefined>;

export interface Connection {
  readonly seen?: Seen;
  readonly seatLog?: SeatLog;
  readonly invitations?: Invitations;
  readonly offer?: CrewOffer;
  readonly online: boolean;
  /** Why this link leads nowhere. */
  readonly closed?: string;
  /** Why the latest command was not carried out. */
  readonly refusal?: string;
  readonly send: Send;
  readonly claim: Claim;
  dismissRefusal(): void;
}

const PATIENCE_MS = 10_000;
const RETRY_MS = 2000;
const STALE = 'The table had moved on, so nothing was done. Look again.';
const UNANSWERED = 'The table did not answer. Check the log before you try again.';

/** Keeps a seat at a table, and takes it again whenever the connection comes back. */
export function useTable({ secret, table, looking }: Ticket): Connection {
  const [state, setState] = useState<SeatState>();
  const [invitations, setInvitations] = useState<Invitations>();
  const [offer, setOffer] = useState<CrewOffer>();
  const [online, setOnline] = useState(false);
  const [closed, setClosed] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const line = useRef<Socket<ServerEvents, ClientEvents>>(undefined);
  // A second tap on the same view is dropped. One on a newer view counts, even before the first is acknowledged.
  const answering = useRef<number>(undefined);

  useEffect(() => {
    const socket: Socket<ServerEvents, ClientEvents> = io({ forceNew: true, reconnectionDelayMax: 2000 });
    // A phone that wakes up must not take back a seat that has been handed to the autopilot meanwhile.
    let isBack = false;
    socket.on('connect', () =>
      socket.emit('join', { secret, table, looking: looking || isBack }, (reply) => {
        if ('error' in reply) {
          // The server drops a connection that has no seat, and this one would come back for ever.
          socket.close();
          return setClosed(reply.error);
        }
        isBack = true;
        setState(reply.value.state);
        setOffer(reply.value.offer);
        setInvitations(reply.value.invitations);
        setClosed(undefined);
        setOnline(true);
      }),
    );
    socket.on('update', (update) => setState((before) => before && updated(before, update)));
    socket.on('invitations', setInvitations);
    socket.on('offer', setOffer);
    socket.on('closed', setClosed);
    socket.on('disconnect', () => setOnline(false));
    line.current = socket;
    return () => void socket.close();
  }, [secret, table, looking]);

  useEffect(() => {
    if (closed !== HACKER_ABSENT && closed !== MEMBER_ABSENT) return;
    const timer = setInterval(() => line.current?.connect(), RETRY_MS);
    return () => clearInterval(timer);
  }, [closed]);

  const { from: held = 0, lines } = state?.log ?? {};
  const fetchFrom = useCallback(
    (from: number): void => {
      if (!online || from >= held) return;
      // With a promise, the next update could be taken in before this reply.
      line.current?.emit('lines', { from, to: held }, (reply) => {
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
  const seatLog = useMemo(() => state && { ...state.log, fetchFrom }, [state, fetchFrom]);

  const send: Send = async (command) => {
    if (!line.current || !seen || !online || answering.current === seen.version) return false;
    // Half leaves ample room for the envelope.
    if (new Blob([JSON.stringify(command)]).size > LONGEST_READ / 2) {
      setRefusal(TOO_LONG);
      return false;
    }
    answering.current = seen.version;
    const reply = await line.current
      .timeout(PATIENCE_MS)
      .emitWithAck('order', { version: seen.version, command })
      .catch(() => ({ error: UNANSWERED }));
    if (answering.current === seen.version) answering.current = undefined;
    const why = 'error' in reply ? reply.error : reply.value === 'stale' ? STALE : undefined;
    setRefusal(why);
    return why === undefined;
  };

  const claim: Claim = async (request) =>
    online
      ? line.current
          ?.timeout(PATIENCE_MS)
          .emitWithAck('claim', request)
          .catch(() => undefined)
      : undefined;
  const dismissRefusal = (): void => setRefusal(undefined);

  return { seen, seatLog, invitations, offer, online, closed, refusal, send, claim, dismissRefusal };
}
