import type { LibraryStore } from '../../table/host.js';
import type { Database } from './database.js';

export function libraryStoreIn(database: Database): LibraryStore {
  return {
    list: () => database.read((all) => all.objectStore('files').getAll()),

    read: (id) =>
      database.read(async (all) => {
        const [record, text] = await Promise.all([all.objectStore('files').get(id), all.objectStore('texts').get(id)]);
        return record && text !== undefined ? { ...record, text } : undefined;
      }),

    write: (files) =>
      database.write((all) =>
        Promise.all(
          files.flatMap(({ text, ...record }) => [
            all.objectStore('files').put(record),
            all.objectStore('texts').put(text, record.id),
          ]),
        ),
      ),

    delete: (ids) =>
      database.erase((all) =>
        Promise.all(ids.flatMap((id) => [all.objectStore('files').delete(id), all.objectStore('texts').delete(id)])),
      ),
  };
}
