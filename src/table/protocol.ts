import type { Named, Seat } from '../model/vocabulary.js';
import type { Card } from '../prep/library-card.js';
import type { Patch } from '../storage/patch.js';
import type { SeatLine } from '../views/earlier-runs.js';
import type { View } from '../views/view.js';
import type { Command } from './commands.js';
import type { CrewOffer, SeatRequest } from './crew-seats.js';

// What passes between the server and a page.

/** In bytes, from a page to the server. */
export const LONGEST_MESSAGE = 16_000;

/** The server reads this much in order to refuse it with a reason. More ends the connection, so a page never sends it. */
export const LONGEST_READ = 1_000_000;

export const TOO_LONG = `That is over the limit of ${LONGEST_MESSAGE / 1000} kB, so nothing was done. Shorten it.`;

/** These two reasons for a closed seat can pass by themselves, so a page that is given one keeps trying. */
export const HACKER_ABSENT = 'The GM has taken this hacker out of the run. If that is reversed, this page opens again.';

export const MEMBER_ABSENT =
  'This crew member is not in the run now. If the GM reverses that, this page opens again. Or scan the code to join anew.';

export const WRONG_LINK = 'This link does not open any seat. Ask the GM for a new one.';

export const NO_TABLE = 'This table no longer exists.';

/** How much of its log a page is sent on joining. It asks for the rest when somebody wants to read it. */
export const RECENT_LINES = 200;

/** A stretch of a seat's log, and the place of its first line. Places count that seat's own lines, from 0. */
export interface Lines {
  readonly from: number;
  readonly lines: readonly SeatLine[];
}

/** A seat's log, from some line to its end. */
export interface LogPart extends Lines {
  /** The place of the latest run's first line, unless that run is the table's first. */
  readonly runStart?: number;
}

/** All that a seat is ever told of a run. */
export interface SeatState {
  /** Counts this seat's own updates, so that it says nothing of what others see. */
  readonly version: number;
  /** The version since which this seat has had the same question before it. An answer to any of those counts. */
  readonly asked: number;
  readonly view: View;
  readonly log: LogPart;
}

/** What has changed since the version before. The lines before `log.from` stay. */
export interface Update extends Omit<SeatState, 'view'> {
  /** The patch starts from the list of actions that was set aside under this name, in place of the view's own. */
  readonly recall?: string;
  readonly patch?: Patch;
}

/** A command, and the version of the view that it answers. */
export interface Order {
  readonly version: number;
  readonly command: Command;
}

export interface Invite {
  readonly seat: Seat;
  readonly name: string;
  readonly secret: string;
}

/** The GM's secret opens any table, and has to name one. A player's opens one seat. */
export interface Ticket {
  readonly secret: string;
  readonly table?: string;
  /** Without this, opening a crew member's link takes them over from the autopilot. */
  readonly looking?: boolean;
}

/** For the GM alone. */
export interface Invitations extends Reach {
  readonly invites: readonly Invite[];
}

export interface Reach {
  /** Where other devices can reach the server. Absent while it listens on loopback only. */
  readonly address?: string;
  /** What a link needs in order to lead to the GM's tab. Present while remote play is open. */
  readonly route?: string;
  /** How the GM's tab stands with each relay that remote play uses. */
  readonly contacts?: Contacts;
  /** Why some players may not get through by remote play. */
  readonly remoteTroubles?: readonly string[];
  /** Present while "Let phones join" is on. */
  readonly phones?: Phones;
}

export type Contact = 'trying' | 'reached' | 'failed';

/** By each server's address. */
export type Contacts = Readonly<Record<string, Contact>>;

export interface Phones {
  /** Why they cannot join even so. */
  readonly trouble?: string;
}

export interface Welcome {
  readonly state: SeatState;
  readonly invitations?: Invitations;
  /** For the GM alone: the seats that have a page open. */
  readonly connections?: readonly Seat[];
  /** For the shared screen alone. */
  readonly offer?: CrewOffer;
}

export type Reply<Value> = { readonly value: Value } | { readonly error: string };

export interface ClientEvents {
  join(ticket: Ticket, reply: (reply: Reply<Welcome>) => void): void;
  /** `stale` means that the order answered an old view, and nothing was done. */
  order(order: Order, reply: (reply: Reply<'done' | 'stale'>) => void): void;
  /** From the shared screen. It answers no view, so it is never stale. */
  claim(request: SeatRequest, reply: (reply: Reply<Seat>) => void): void;
  /** Earlier lines of the seat's own log, up to but not including `to`. */
  lines(range: { readonly from: number; readonly to: number }, reply: (reply: Reply<Lines>) => void): void;
}

export interface ServerEvents {
  update(update: Update): void;
  /** To the GM, when a link or the server's address has changed. */
  invitations(invitations: Invitations): void;
  /** To the shared screen, when the server's address has changed. */
  offer(offer: CrewOffer): void;
  /** To the GM, when a player's seat gains its first page or loses its last. */
  connections(seats: readonly Seat[]): void;
  closed(reason: string): void;
}

export interface ScenarioCard {
  readonly name: string;
  readonly title: string;
  readonly hook?: string;
  readonly difficulty?: string;
  readonly ruleset: View['ruleset'];
  readonly hackers: readonly Named[];
  /** How many crew members it is written for. */
  readonly crew: number;
}

export interface TableCard {
  readonly id: string;
  readonly title: string;
  /** Such as `Round 4` or `Won`. */
  readonly status: string;
  /** In milliseconds since 1970. */
  readonly playedAt: number;
}

export interface LibraryCard extends Card {
  readonly id: string;
  readonly revision: number;
  readonly deleted: boolean;
  readonly roles?: readonly Role[];
}

/** A seat that a library hacker is picked for. */
export interface Role {
  /** A shipped scenario's name, or the id of a file in the library. */
  readonly scenario: string;
  /** The id of the scenario's own hacker. */
  readonly seat: string;
}

export interface LibraryFile {
  readonly text: string;
  readonly revision: number;
}

/** A conflict holds what somebody else saved in the meantime, which is left as it is. */
export type Saved = { readonly revision: number } | { readonly conflict: LibraryFile };

export interface Lobby {
  readonly library: readonly LibraryCard[];
  readonly scenarios: readonly ScenarioCard[];
  readonly tables: readonly TableCard[];
}

/** A shipped scenario by its name, one in the library by its id, or the text of a file. */
export type NewTable = { readonly acceptWarnings?: boolean } & (
  | { readonly shipped: string }
  | { readonly saved: string }
  | { readonly fileName: string; readonly text: string }
);

/** Another job for a table's hackers, or one of their earlier networks again. */
export type NextRun = NewTable | { readonly network: string };

/** A scenario with warnings is played only once the GM has accepted them. */
export type NewTableReply = { readonly id: string } | { readonly warnings: readonly string[] };
