import { orderBy } from 'es-toolkit';
import { InputError } from '../../dice/input-error.js';
import type { StoredEntry, StoredTable } from '../../storage/stored-table.js';
import { parseTable } from '../../storage/table-json.js';
import type { Link, TableStore } from '../../table/host.js';
import { NO_TABLE } from '../../table/protocol.js';
import { type Database, keysOf } from './database.js';
import type { Schema, Transaction } from './migrations.js';
import { GM_HERE } from './site-name.js';

type Reading = Transaction<'readonly'> | Transaction<'readwrite'>;
type Writing = Transaction<'readwrite'>;
type Row = Schema['tables']['value'];

export function tableStoreIn(database: Database): TableStore {
  const rows = (): Promise<Row[]> => database.read((all) => all.objectStore('tables').getAll());
  return {
    isGmSecret: async (secret) => secret === GM_HERE,

    cards: async () =>
      orderBy(await rows(), ['playedAt'], ['desc']).map(({ id, title, status, playedAt }) => ({
        id,
        title,
        status,
        playedAt,
      })),

    stateVersions: async () => (await rows()).map(({ id, ruleset, stateVersion }) => ({ id, ruleset, stateVersion })),

    read: (id) => database.read((all) => tableIn(all, id)),

    links: async (id) =>
      (await database.read((all) => all.objectStore('links').getAll(keysOf(id)))).map(({ seat, secret }) => ({
        seat,
        secret,
      })),

    async placeOf(secret) {
      const link = await database.read((all) => all.objectStore('links').index('secret').get(secret));
      return link && { id: link.id, seat: link.seat };
    },

    create: (id, table, links) =>
      database.write((all) => Promise.all([putTable(all, id, table, Date.now()), putLinks(all, id, links)])),

    write: (id, { head, kept, added }, links) =>
      database.write(async (all) => {
        const row = await rowIn(all, id);
        const { title = row.title, status } = head;
        await Promise.all([
          all.objectStore('tables').put({ ...row, title, status, head: JSON.stringify(head), playedAt: Date.now() }),
          putEntries(all, id, kept, added),
          putLinks(all, id, links),
        ]);
      }),

    replace: (id, table) =>
      database.write(async (all) => {
        const [{ stateVersion, playedAt }, original] = await Promise.all([rowIn(all, id), tableIn(all, id)]);
        await Promise.all([
          all.objectStore('originals').put(JSON.stringify(original), [id, stateVersion.engine, stateVersion.game]),
          putTable(all, id, table, playedAt),
        ]);
      }),

    replaceSecret: (old, secret) =>
      database.write(async (all) => {
        const link = await all.objectStore('links').index('secret').get(old);
        if (link) await all.objectStore('links').put({ ...link, secret });
      }),

    delete: (id) =>
      database.erase((all) =>
        Promise.all([
          ...(['tables', 'scenarios', 'feeds'] as const).map((name) => all.objectStore(name).delete(id)),
          ...(['entries', 'links', 'originals'] as const).map((name) => all.objectStore(name).delete(keysOf(id))),
        ]),
      ),
  };
}

async function rowIn(all: Writing, id: string): Promise<Row> {
  const row = await all.objectStore('tables').get(id);
  if (!row) throw new InputError(NO_TABLE);
  return row;
}

async function tableIn(all: Reading, id: string): Promise<StoredTable | undefined> {
  const [row, scenario, entries] = await Promise.all([
    all.objectStore('tables').get(id),
    all.objectStore('scenarios').get(id),
    all.objectStore('entries').getAll(keysOf(id)),
  ]);
  if (!row || !scenario) return undefined;
  return { stateVersion: row.stateVersion, ...parseTable({ scenario, head: row.head, entries }) };
}

function putTable(all: Writing, id: string, table: StoredTable, playedAt: number): Promise<unknown> {
  const { stateVersion, scenario, head, entries } = table;
  const { title = scenario.title, status } = head;
  const row = { id, title, status, playedAt, ruleset: scenario.ruleset, stateVersion, head: JSON.stringify(head) };
  return Promise.all([
    all.objectStore('tables').put(row),
    all.objectStore('scenarios').put(JSON.stringify(scenario), id),
    putEntries(all, id, 0, entries),
  ]);
}

function putEntries(all: Writing, id: string, kept: number, added: readonly StoredEntry[]): Promise<unknown> {
  const entries = all.objectStore('entries');
  return Promise.all([
    entries.delete(keysOf(id, kept)),
    ...added.map((entry, index) => entries.put(JSON.stringify(entry), [id, kept + index])),
  ]);
}

function putLinks(all: Writing, id: string, links: readonly Link[]): Promise<unknown> {
  return Promise.all(links.map(({ seat, secret }) => all.objectStore('links').put({ id, seat, secret })));
}
