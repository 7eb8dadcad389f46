import { attemptAsync, isEqual } from 'es-toolkit';
import { InputError } from '../dice/input-error.js';
import { freshSeed } from '../dice/random.js';
import { type RuleSets, rulesOf } from '../kit/rule-sets.js';
import type { Scenario } from '../model/scenario.js';
import { startRun } from '../run/step.js';
import type { StoredTable } from '../storage/stored-table.js';
import { stateVersionOf, upgraded } from '../storage/upgrade.js';
import type { Place, TableStore } from './host.js';
import { missingLinks, OpenTable } from './open-table.js';
import { NO_TABLE, type TableCard, type Ticket, WRONG_LINK } from './protocol.js';
import { Queues } from './queues.js';
import { newSecret } from './secrets.js';
import { Table } from './table.js';

/** All the tables in a store. Each has a queue of its own, and stays in memory only while somebody sits at it. */
export class Tables {
  readonly #open = new Map<string, OpenTable>();
  readonly #queues = new Queues<string>();

  constructor(
    private readonly ruleSets: RuleSets,
    private readonly store: TableStore,
    private readonly newSeed: () => string = freshSeed,
  ) {}

  /** For a host that is starting. Otherwise each table is upgraded when it is first opened. */
  async upgradeAll(): Promise<void> {
    for (const { id, stateVersion, ...game } of await this.store.stateVersions()) {
      // One table that cannot be upgraded must not keep the others shut. Whoever comes to it is told why.
      await attemptAsync(async () => {
        if (!isEqual(stateVersion, stateVersionOf(rulesOf(this.ruleSets, game))))
          await this.inTurn(id, () => this.#upgraded(id));
      });
    }
  }

  isGm(secret: string): Promise<boolean> {
    return this.store.isGmSecret(secret);
  }

  cards(): Promise<TableCard[]> {
    return this.store.cards();
  }

  async placeFor({ secret, table }: Ticket): Promise<Place> {
    if (table !== undefined && (await this.isGm(secret))) return { id: table, seat: 'gm' };
    const place = await this.store.placeOf(secret);
    if (!place) throw new InputError(WRONG_LINK);
    return place;
  }

  async create(scenario: Scenario): Promise<string> {
    const rules = rulesOf(this.ruleSets, scenario);
    const { head, added: entries } = new Table(startRun(rules, scenario, this.newSeed())).opening;
    return this.restore({ stateVersion: stateVersionOf(rules), scenario, head, entries });
  }

  /** Always as a new table, with new links, so that nothing is ever overwritten. No table may have the id yet. */
  async restore(table: StoredTable, id = newSecret()): Promise<string> {
    await this.inTurn(id, () => this.store.create(id, table, missingLinks(table.head, [])));
    return id;
  }

  /** `onDeleted` is called in the same turn. */
  delete(id: string, onDeleted?: () => void): Promise<void> {
    return this.inTurn(id, async () => {
      await this.store.delete(id);
      this.#open.delete(id);
      onDeleted?.();
    });
  }

  /** As it is stored, whether or not this release can open it. Nothing if there is no such table. */
  find(id: string): Promise<StoredTable | undefined> {
    return this.inTurn(id, () => this.store.read(id));
  }

  stored(id: string): Promise<StoredTable> {
    return this.inTurn(id, () => this.#read(id));
  }

  /** Opens a table, for work in its turn. */
  at<Result>(id: string, work: (open: OpenTable) => Result | Promise<Result>): Promise<Result> {
    return this.inTurn(id, async () => work(this.#open.get(id) ?? (await this.#load(id))));
  }

  /** After all that was asked of this table before, and with nothing else happening at it meanwhile. */
  inTurn<Result>(id: string, work: () => Result | Promise<Result>): Promise<Result> {
    return this.#queues.run(id, async () => {
      try {
        return await work();
      } finally {
        if (this.#open.get(id)?.table.isEmpty) this.#open.delete(id);
      }
    });
  }

  settled(): Promise<void> {
    return this.#queues.settled();
  }

  async #load(id: string): Promise<OpenTable> {
    const stored = await this.#upgraded(id);
    const table = Table.open(rulesOf(this.ruleSets, stored.scenario), stored);
    const open = new OpenTable(id, table, await this.store.links(id), this.store);
    this.#open.set(id, open);
    return open;
  }

  async #upgraded(id: string): Promise<StoredTable> {
    const stored = await this.#read(id);
    const table = upgraded(rulesOf(this.ruleSets, stored.scenario), stored, 'This table');
    if (table !== stored) await this.store.replace(id, table);
    return table;
  }

  async #read(id: string): Promise<StoredTable> {
    const stored = await this.store.read(id);
    if (!stored) throw new InputError(NO_TABLE);
    return stored;
  }
}
