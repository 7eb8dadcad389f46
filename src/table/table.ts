import { memoize } from 'es-toolkit';
import { ledgerOf } from '../campaign/downtime.js';
import { withProposalBases } from '../campaign/proposals.js';
import type { Position } from '../forecast/tally.js';
import { factsOf } from '../kit/debrief.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { Scenario } from '../model/scenario.js';
import type { Seat } from '../model/vocabulary.js';
import { logOf, sharedLength } from '../run/history.js';
import { awaited, type Run, worldOf } from '../run/run.js';
import { openRun, settingsOf, wholeHistory } from '../run/saved-run.js';
import { packEntries, unpackEntries } from '../storage/entries.js';
import type { Change, Head, StoredTable } from '../storage/stored-table.js';
import type { SeatLine } from '../views/earlier-runs.js';
import { seatLog } from '../views/seat-log.js';
import { viewOf, viewsOf } from '../views/seat-view.js';
import type { View } from '../views/view.js';
import { applyCommand } from './commands.js';
import { authorized } from './permissions.js';
import { type LogPart, type Order, RECENT_LINES, type SeatState, type Update } from './protocol.js';
import { isStillOpen, looksDifferent, putTo, type Question, questionsIn } from './question.js';
import { seatsOf } from './seats.js';
import { isStale } from './staleness.js';
import { type Shown, shownAfter, type ViewChange, viewChanges } from './updates.js';

type Versions = Pick<SeatState, 'version' | 'asked'>;

/** Its log is changed in place, so that a command costs the same however long the table has been going. */
interface Taken {
  shown: Shown;
  readonly log: { readonly from: 0; readonly lines: SeatLine[]; runStart?: number };
}

/** One command's effect. */
interface Outcome {
  readonly sender: Seat;
  readonly run: Run;
  readonly viewFor: (seat: Seat) => View;
  readonly changeFor: (shown: Shown, view: View) => ViewChange;
  readonly questions: readonly [before: Question[], after: Question[]];
}

/** A change that has been worked out, and has not happened yet. Nothing else may change the table in between. */
export interface Pending {
  readonly run: Run;
  /** What to store first. If that fails, the table is as it was. */
  readonly change: Change;
  /** Returns the update for each taken seat that sees a difference. */
  commit(): Map<Seat, Update>;
}

/** A run with people seated around it. Views are built only for the seats that somebody sits in. */
export class Table {
  #run: Run;
  #versions: ReadonlyMap<Seat, Versions>;
  /** The version that each seat's own latest order gave it. */
  readonly #ordered: Map<Seat, number>;
  /** The same for its latest whisper. */
  readonly #whispered: Map<Seat, number>;
  /** Each seat that is taken, with its whole log. */
  readonly #taken = new Map<Seat, Taken>();

  constructor(run: Run, versions: Head['versions'] = {}) {
    this.#run = run;
    // A hacker whose arrival was undone keeps their seat, so that a redo finds them in it.
    const seats = [...seatsOf(run.scenario), ...(Object.keys(versions) as Seat[])];
    this.#versions = new Map(seats.map((seat) => [seat, startingAt(versions[seat])]));
    this.#ordered = new Map(seats.map((seat) => [seat, versions[seat] ?? 0]));
    this.#whispered = new Map(this.#ordered);
  }

  /** The stored table has to be at today's version. */
  static open(rules: RuleSet, stored: Omit<StoredTable, 'stateVersion'>): Table {
    const { scenario, head } = stored;
    const run = openRun(rules, { ...head, scenario, entries: unpackEntries(stored) });
    return new Table(withProposalBases(run), head.versions);
  }

  get run(): Run {
    return this.#run;
  }

  get scenario(): Scenario {
    return this.#run.scenario;
  }

  get isEmpty(): boolean {
    return this.#taken.size === 0;
  }

  /** What a forecast plays on from. It holds every secret, so it is for the GM alone. */
  get position(): Position {
    return { scenario: this.#run.scenario, from: this.#run.history.entry };
  }

  /** The whole table, for storing it the first time. */
  get opening(): Change {
    return changeTo(this.#run, 0, this.#versions);
  }

  /** All that a seat knows, with its whole log. */
  catchUp(seat: Seat): SeatState {
    const taken = this.#taken.get(seat);
    const lines = taken ? [...taken.log.lines] : seatLog(this.#run, seat);
    const log = { from: 0, lines, runStart: runStartIn(lines) };
    return { ...this.#versionsOf(seat), view: taken?.shown.view ?? viewOf(this.#run, seat), log };
  }

  /** From now on the seat gets updates. Gives what they start from, with only the recent lines. */
  sit(seat: Seat): SeatState {
    const state = this.catchUp(seat);
    // The new page has set nothing aside, whatever the seat's other pages have.
    this.#taken.set(seat, { shown: { view: state.view }, log: { ...state.log, from: 0, lines: [...state.log.lines] } });
    const from = Math.max(0, state.log.lines.length - RECENT_LINES);
    return { ...state, log: { ...state.log, from, lines: state.log.lines.slice(from) } };
  }

  leave(seat: Seat): void {
    this.#taken.delete(seat);
  }

  /** Gives nothing if the order is stale. */
  order(from: Seat, order: Order): Pending | undefined {
    const marks = {
      ordered: this.#ordered.get(from) ?? 0,
      whispered: this.#whispered.get(from) ?? 0,
      ...this.#versionsOf(from),
    };
    if (isStale(order, marks, this.#run)) return undefined;
    const allowed = authorized(this.#run, from, order.command);
    const latest = allowed.type === 'whisper' ? this.#whispered : this.#ordered;
    return this.#pending(from, applyCommand(this.#run, allowed), latest);
  }

  /** For what is too large for an order, such as the next run's scenario. */
  change(sender: Seat, run: Run): Pending {
    return this.#pending(sender, run, this.#ordered);
  }

  #pending(sender: Seat, run: Run, latest: Map<Seat, number>): Pending {
    const before = this.#run;
    const outcome: Outcome = {
      sender,
      run,
      viewFor: memoize(viewsOf(run)),
      changeFor: viewChanges(),
      questions: [questionsIn(before), questionsIn(run)],
    };
    const versions = new Map([
      ...seatsOf(run.scenario).map((seat) => [seat, startingAt(0)] as const),
      ...this.#versions,
    ]);
    const updates = new Map<Seat, Update>();
    for (const seat of this.#versions.keys()) {
      const news = this.#newsFor(seat, outcome);
      if (news) versions.set(seat, { version: news.version, asked: news.asked });
      if (news && 'log' in news) updates.set(seat, news);
    }

    return {
      run,
      // Undone entries stay in the store, for a redo, until something new takes their place.
      change: changeTo(run, sharedLength(wholeHistory(before), wholeHistory(run)), versions),
      commit: () => {
        this.#run = run;
        this.#versions = versions;
        latest.set(sender, this.#versionsOf(sender).version);
        for (const [seat, update] of updates) keepUp(this.#taken.get(seat) as Taken, outcome.viewFor(seat), update);
        return updates;
      },
    };
  }

  /**
   * A seat's version moves on only for what it can see, or it would count the secrets. An empty seat has no view to
   * compare, so there its log and its question decide. The sender always moves on, which makes a repeat stale.
   */
  #newsFor(seat: Seat, { sender, run, viewFor, changeFor, questions }: Outcome): Update | Versions | undefined {
    const { history } = this.#run;
    const [wasAsked, isAsked] = questions.map((question) => putTo(seat, question));
    const { version, asked } = this.#versionsOf(seat);
    const next = { version: version + 1, asked: isStillOpen(wasAsked, isAsked) ? asked : version + 1 };
    const kept = sharedLength(history, run.history);
    const undone = logOf(history, seat, kept).length;
    const lines = seatLog(run, seat, kept);
    const isNews = seat === sender || undone > 0 || lines.length > 0;

    const taken = this.#taken.get(seat);
    if (!taken) return isNews || looksDifferent(wasAsked, isAsked) ? next : undefined;
    const { recall, patch } = changeFor(taken.shown, viewFor(seat));
    return isNews || recall || patch ? { recall, patch, log: logChange(taken.log, undone, lines), ...next } : undefined;
  }

  #versionsOf(seat: Seat): Versions {
    const versions = this.#versions.get(seat);
    if (!versions) throw new Error(`This table has no seat "${seat}".`);
    return versions;
  }
}

function keepUp(taken: Taken, view: View, update: Update): void {
  const { log } = update;
  taken.shown = shownAfter(taken.shown, view, update);
  taken.log.lines.length = log.from;
  for (const line of log.lines) taken.log.lines.push(line);
  taken.log.runStart = log.runStart;
}

function startingAt(version = 0): Versions {
  return { version, asked: version };
}

function logChange(whole: LogPart, undone: number, lines: readonly SeatLine[]): LogPart {
  const from = whole.lines.length - undone;
  const isSameRun = (whole.runStart ?? -1) < from && runStartIn(lines) === undefined;
  return { from, lines, runStart: isSameRun ? whole.runStart : runStartIn([...whole.lines.slice(0, from), ...lines]) };
}

function runStartIn(lines: readonly SeatLine[]): number | undefined {
  const place = lines.findLastIndex(({ opensRun }) => opensRun);
  return place < 0 ? undefined : place;
}

function changeTo(run: Run, kept: number, seats: ReadonlyMap<Seat, Versions>): Change {
  const versions = Object.fromEntries([...seats].map(([seat, { version }]) => [seat, version]));
  const head = { versions, title: run.scenario.title, status: statusOf(run), ...settingsOf(run) };
  return { head, kept, added: packEntries(wholeHistory(run), kept) };
}

function statusOf(run: Run): string {
  const { rules, history } = run;
  if (!awaited(run)) return factsOf(rules, worldOf(run)).won ? 'Won' : 'Lost';
  return ledgerOf(run) ? 'Between runs' : `${rules.display.round} ${history.entry.state.round}`;
}
