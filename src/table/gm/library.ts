import { attempt, attemptAsync, difference, orderBy, partition, sortBy } from 'es-toolkit';
import { InputError } from '../../dice/input-error.js';
import type { RuleSets } from '../../kit/rule-sets.js';
import { LIMITS } from '../../model/limits.js';
import type { PickedHacker } from '../../prep/cast-file.js';
import { type CatalogText, type FindCatalog, finderAmong } from '../../prep/catalog-file.js';
import { type Card, cardOf } from '../../prep/library-card.js';
import type { FileRecord, LibraryStore, StoredFile } from '../host.js';
import type { LibraryCard, LibraryFile, Role, Saved, ScenarioCard } from '../protocol.js';
import { Queues } from '../queues.js';
import { withRole, withSeatsRenamed } from './roles.js';

const A_DAY = 86_400_000;

/** A file as it moves from one library to another. */
export type MovedFile = Omit<StoredFile, 'place' | 'revision'>;

/** The GM's scenarios, hackers, catalogs and sites, each kept as the very text of its file. */
export class Library {
  readonly #queue = new Queues<this>();

  constructor(
    private readonly ruleSets: RuleSets,
    private readonly store: LibraryStore,
  ) {}

  /** The latest edited first. */
  cards(): Promise<LibraryCard[]> {
    return this.#inTurn(async (records) =>
      orderBy(await this.#withErrors(records), ['editedAt', 'place'], ['desc', 'desc']).map(
        ({ id, card, revision, deletedAt, roles }) => ({
          ...card,
          id,
          revision,
          deleted: deletedAt !== undefined,
          roles,
        }),
      ),
    );
  }

  add(text: string, fileName: string): Promise<string> {
    return this.#inTurn(async (records) => {
      const card = cardOf(this.ruleSets, text, fileName, await this.#finder(records));
      const id = crypto.randomUUID();
      await this.#write(placedAfter(records, [{ id, card, text, editedAt: Date.now() }]), records);
      return id;
    });
  }

  read(id: string): Promise<LibraryFile> {
    return this.#inTurn(async () => {
      const { text, revision } = await this.#file(id);
      return { text, revision };
    });
  }

  /** Saving undeletes. */
  save(id: string, { text, revision }: LibraryFile): Promise<Saved> {
    return this.#inTurn(async (records) => {
      const stored = await this.#file(id);
      // A save whose reply was lost is sent again, and is no conflict.
      if (stored.text === text) return { revision: stored.revision };
      if (stored.revision !== revision) return { conflict: { text: stored.text, revision: stored.revision } };
      const card = cardOf(this.ruleSets, text, 'the file', await this.#finder(records));
      const saved = { ...stored, card, text, revision: revision + 1, editedAt: Date.now(), deletedAt: undefined };
      const recast = withSeatsRenamed(records, id, stored.card.hackers, card.hackers);
      await this.#write([saved, ...(await this.#files(difference(recast, records)))], records);
      return { revision: revision + 1 };
    });
  }

  setDeleted(id: string, deleted: boolean): Promise<void> {
    return this.#inTurn(async (records) =>
      this.#write([{ ...(await this.#file(id)), deletedAt: deleted ? Date.now() : undefined }], records),
    );
  }

  /** The seat is not looked for, since the edit that adds it may not be saved yet. */
  pick(role: Role, hacker: string | undefined, shipped: readonly ScenarioCard[]): Promise<void> {
    return this.#inTurn(async (records) => {
      if (hacker !== undefined) {
        const { ruleset } =
          shipped.find(({ name }) => name === role.scenario) ?? (await this.#file(role.scenario)).card;
        const { card } = await this.#file(hacker);
        if (card.kind !== 'hacker' || card.ruleset.id !== ruleset.id)
          throw new InputError(`${card.title} is not a hacker for ${ruleset.name}.`);
      }
      await this.store.write(await this.#files(difference(withRole(records, role, hacker), records)));
    });
  }

  /** Those in the bin too, so that nobody else plays their seat unannounced. */
  picks(scenario: string): Promise<PickedHacker[]> {
    return this.#inTurn(async (records) => {
      const picks: PickedHacker[] = [];
      for (const { id, card, deletedAt, roles } of await this.#withErrors(records)) {
        const seat = roles?.find((role) => role.scenario === scenario)?.seat;
        if (seat === undefined) continue;
        const state = deletedAt !== undefined ? 'deleted' : card.errors ? 'broken' : 'ready';
        picks.push({ seat, name: card.title, text: (await this.#file(id)).text, state });
      }
      return picks;
    });
  }

  /** The oldest first, so that a later one of the same name takes nothing from the scenarios that use it. */
  catalogs(): Promise<CatalogText[]> {
    return this.#inTurn((records) => this.#catalogs(records));
  }

  /** The oldest first, and those in the bin too. */
  files(): Promise<StoredFile[]> {
    return this.#inTurn((records) => this.#files(records));
  }

  /** Stores, in one write, what `change` makes of the files that are here. Gives the number of new ones. */
  merge(change: (here: readonly StoredFile[]) => readonly (StoredFile | MovedFile)[]): Promise<number> {
    return this.#inTurn(async (records) => {
      const here = await this.#files(records);
      const files = difference(change(here), here);
      const [changed, added] = partition(files, (file) => 'place' in file);
      if (files.length > 0) await this.#write([...changed, ...placedAfter(records, added)], records);
      return added.length;
    });
  }

  /** Resolves once all that has been asked is done. */
  settled(): Promise<void> {
    return this.#queue.settled();
  }

  /** Gives the work every record, the oldest first. The bin is emptied at every use, since a host can run for months. */
  #inTurn<Result>(work: (records: readonly FileRecord[]) => Promise<Result>): Promise<Result> {
    return this.#queue.run(this, async () => {
      const oldest = Date.now() - LIMITS.daysInTheBin * A_DAY;
      const records = sortBy(await this.store.list(), ['place']);
      const [expired, kept] = partition(records, ({ deletedAt = Infinity }) => deletedAt < oldest);
      if (expired.length === 0) return work(records);
      // A full disk must not shut the library.
      const [failure] = await attemptAsync(() => this.store.delete(expired.map(({ id }) => id)));
      return work(failure ? records : kept);
    });
  }

  async #file(id: string): Promise<StoredFile> {
    const file = await this.store.read(id);
    if (!file) throw new InputError('That is no longer in the library.');
    return file;
  }

  async #files(records: readonly FileRecord[]): Promise<StoredFile[]> {
    const files: StoredFile[] = [];
    for (const record of records) files.push({ ...record, text: (await this.#file(record.id)).text });
    return files;
  }

  async #catalogs(records: readonly FileRecord[]): Promise<CatalogText[]> {
    const files = await this.#files(records.filter((record) => isCatalog(record) && record.deletedAt === undefined));
    return files.map(({ card, text }) => ({ name: card.title, ruleset: card.ruleset.id, text }));
  }

  async #finder(records: readonly FileRecord[]): Promise<FindCatalog> {
    return finderAmong(this.ruleSets, await this.#catalogs(records));
  }

  /** A change to a catalog can mend or break the scenarios that name it, so their errors are left to be counted again. */
  async #write(files: readonly StoredFile[], records: readonly FileRecord[]): Promise<void> {
    const [replaced, others] = partition(records, ({ id }) => files.some((file) => file.id === id));
    const counted = [...files, ...replaced].some(isCatalog) ? others.filter(isCounted) : [];
    const affected = (await this.#files(counted)).filter(({ text }) => text.includes('catalogs'));
    await this.store.write([...files, ...affected.map((file) => ({ ...file, card: uncounted(file.card) }))]);
  }

  /** Counts them once for a card that does not say. A file that can no longer be read at all has one. */
  async #withErrors(records: readonly FileRecord[]): Promise<readonly FileRecord[]> {
    const [counted, others] = partition(records, isCounted);
    if (others.length === 0) return records;
    const find = await this.#finder(records);
    const files = (await this.#files(others)).map((file) => {
      const [, fresh] = attempt(() => cardOf(this.ruleSets, file.text, file.card.title, find));
      return { ...file, card: fresh ?? { ...file.card, errors: 1 } };
    });
    // If the counts cannot be kept, they are only made again.
    await attemptAsync(() => this.store.write(files));
    return [...counted, ...files];
  }
}

function placedAfter(records: readonly FileRecord[], files: readonly MovedFile[]): StoredFile[] {
  const next = (records.at(-1)?.place ?? 0) + 1;
  return files.map((file, index) => ({ ...file, place: next + index, revision: 1 }));
}

function uncounted({ errors: _, ...card }: Card): Card {
  return card;
}

function isCounted({ card }: FileRecord): boolean {
  return card.errors !== undefined;
}

function isCatalog({ card }: FileRecord): boolean {
  return card.kind === 'catalog';
}
