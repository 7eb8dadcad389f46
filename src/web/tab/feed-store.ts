import type { FeedStore } from '../../table/host.js';
import type { Database } from './database.js';

export function feedStoreIn(database: Database): FeedStore {
  return {
    all: async () =>
      (await database.read((all) => all.objectStore('feeds').getAll())).map(({ table, feed }) => [table, feed]),

    write: (table, feed) =>
      database.write(async (all) => {
        if (await all.objectStore('tables').getKey(table)) await all.objectStore('feeds').put({ table, feed });
      }),

    delete: (table) => database.erase((all) => all.objectStore('feeds').delete(table)),
  };
}
