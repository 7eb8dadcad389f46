import { withProposalBases } from '../campaign/proposals.js';
import type { Position } from '../forecast/tally.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { Line } from '../model/log.js';
import type { Scenario } from '../model/scenario.js';
import { type Seat, seatOf } from '../model/vocabulary.js';
import { logOf } from '../run/history.js';
import { isPlayCommand } from '../run/playing.js';
import type { Run } from '../run/run.js';
import { openRun, settingsOf, wholeHistory } from '../run/saved-run.js';
import { packEntries, unpackEntries } from '../storage/entries.js';
import type { Change, Head, StoredTable } from '../storage/stored-table.js';
import { seatLog } from '../views/seat-log.js';
import { viewOf } from '../views/seat-view.js';
import type { View } from '../views/view.js';
import { applyCommand } from './commands.js';
import { authorize } from './permissions.js';
import type { Order, Update } from './protocol.js';
import { isSameQuestion } from './same-question.js';

interface SeatState {
  readonly version: number;
  readonly asked: number;
  readonly view: View;
  readonly log: Line[];
}

export function playerSeats({ hackers }: Scenario): { seat: Seat; name: string }[] {
  return [...hackers.map(({ id, name }) => ({ seat: seatOf(id), name })), { seat: 'crew', name: 'The crew' }];
}

export function seatsOf(scenario: Scenario): Seat[] {
  return ['gm', ...playerSeats(scenario).map(({ seat }) => seat)];
}

function seated(run: Run, seat: Seat, version = 0): SeatState {
  return { version, asked: version, view: viewOf(run, seat), log: seatLog(run, seat) };
}

/** A run with people seated around it. */
export class Table {
  #run: Run;
  readonly #seats = new Map<Seat, SeatState>();

  constructor(run: Run, versions: Head['versions'] = {}) {
    this.#run = run;
    // A hacker whose arrival was undone keeps their seat, so that a redo finds them in it.
    for (const seat of new Set([...seatsOf(run.scenario), ...(Object.keys(versions) as Seat[])]))
      this.#seats.set(seat, seated(run, seat, versions[seat]));
  }

  /** The stored table has to be at today's version. */
  static open(rules: RuleSet, stored: Omit<StoredTable, 'stateVersion'>): Table {
    const { scenario, head } = stored;
    const run = openRun(rules, { ...head, scenario, entries: unpackEntries(stored) });
    return new Table(withProposalBases(run), head.versions);
  }

  get scenario(): Scenario {
    return this.#run.scenario;
  }

  /** What a forecast plays on from. It holds every secret, so it is for the GM alone. */
  get position(): Position {
    return { scenario: this.#run.scenario, from: this.#run.history.entry };
  }

  /** The whole table, for storing it the first time. */
  get opening(): Change {
    return this.#change(this.#run, 0, new Map());
  }

  /** Everything that a seat needs on joining. */
  catchUp(seat: Seat): Update {
    const { log, ...seen } = this.#seat(seat);
    return { ...seen, log: { from: 0, lines: [...log] } };
  }

  /**
   * Returns the update for each seat that sees a difference, or nothing if the order is stale.
   * The table changes only after `store` returns, so a failed write changes nothing.
   */
  order(from: Seat, { version, command }: Order, store: (change: Change) => void): Map<Seat, Update> | undefined {
    const seen = this.#seat(from);
    const oldest = isPlayCommand(command) ? seen.asked : seen.version;
    if (version < oldest || version > seen.version) return undefined;
    authorize(this.#run, from, command);
    return this.change(from, (run) => applyCommand(run, command), store);
  }

  /** For what is too large for an order, such as the next run's scenario. */
  change(from: Seat, make: (run: Run) => Run, store: (change: Change) => void): Map<Seat, Update> {
    const run = make(this.#run);
    const updates = new Map<Seat, Update>();
    for (const seat of this.#seats.keys()) {
      const update = this.#updateFor(seat, run);
      // The sender always moves on, which is what makes a repeat of this order stale.
      if (seat === from || this.#isNews(seat, update)) updates.set(seat, update);
    }

    // Undone entries stay in the store, for a redo, until something new takes their place.
    const whole = wholeHistory(this.#run);
    store(this.#change(run, wholeHistory(run) === whole ? whole.length : this.#run.history.length, updates));

    this.#run = run;
    for (const seat of seatsOf(run.scenario)) if (!this.#seats.has(seat)) this.#seats.set(seat, seated(run, seat));
    for (const [seat, update] of updates) {
      const { log } = this.#seat(seat);
      log.length = update.log.from;
      log.push(...update.log.lines);
      this.#seats.set(seat, { ...update, log });
    }
    return updates;
  }

  #updateFor(seat: Seat, run: Run): Update {
    const { version, asked, log } = this.#seat(seat);
    const before = this.#run.history;
    const undone = logOf(before, seat, run.history.length).length;
    const lines = seatLog(run, seat, before.length);
    return {
      version: version + 1,
      asked: isSameQuestion(this.#run, run, seat) ? asked : version + 1,
      view: viewOf(run, seat),
      log: { from: log.length - undone, lines },
    };
  }

  #isNews(seat: Seat, { view, log }: Update): boolean {
    const seen = this.#seat(seat);
    return log.lines.length > 0 || log.from !== seen.log.length || JSON.stringify(view) !== JSON.stringify(seen.view);
  }

  #change(run: Run, kept: number, updates: ReadonlyMap<Seat, Update>): Change {
    const { scenario } = run;
    const latest = (seat: Seat): SeatState | Update => updates.get(seat) ?? this.#seat(seat);
    const versions: Head['versions'] = Object.fromEntries(seatsOf(scenario).map((seat) => [seat, 0]));
    for (const seat of this.#seats.keys()) versions[seat] = latest(seat).version;
    return {
      head: {
        ...settingsOf(run),
        versions,
        title: scenario.title,
        status: statusOf(latest('gm').view),
      },
      kept,
      added: packEntries(wholeHistory(run), kept),
    };
  }

  #seat(seat: Seat): SeatState {
    const state = this.#seats.get(seat);
    if (!state) throw new Error(`This table has no seat "${seat}".`);
    return state;
  }
}

function statusOf({ debrief, clock, campaign }: View): string {
  if (!debrief) return campaign ? 'Between runs' : `${clock.unit} ${clock.now}`;
  return debrief.won ? 'Won' : 'Lost';
}
