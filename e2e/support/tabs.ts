import { expect } from 'vitest';
import { button, openFile } from './game-night.js';
import { siteNight } from './site.js';

const JOB = `
format: 1
ruleset: savage
title: The Back Room
nodes: [{ name: Office, entry: cabled, files: [{ name: Rota, text: Nobody works Sundays. }] }]
hackers: [{ name: Juno, plugs: cabled, bennies: 0, skills: { hacking: d8 } }]
`;

export const log = (page) => page.getByRole('log');

/** The GM at a new table on the static site, where Juno rolls real dice. */
export async function backRoom() {
  const night = await siteNight();
  await openFile(night.gm, 'job.yaml', JOB);
  await button(night.gm, 'Sheet and dice').click();
  await night.gm.getByRole('checkbox', { name: 'I roll real dice' }).click();
  await night.gm.getByRole('checkbox', { name: 'I roll real dice', checked: true }).waitFor();
  await button(night.gm, 'Close').click();
  return night;
}

/** A seat's link for another window of this browser. */
export async function localLink(gm, name) {
  await button(gm, 'Invite').click();
  const link = await gm.getByLabel(`Link for ${name}`).inputValue();
  await button(gm, 'Close').click();
  return link;
}

/** The browser's id for the page that holds the host's lock. */
export function hostOf(page) {
  return page.evaluate(
    async () => (await navigator.locks.query()).held.find(({ name }) => name.endsWith(' host'))?.clientId,
  );
}

/** Once there is a host other than `before`, and this page has had to take its seat again. */
export async function takenOver(page, before) {
  await expect.poll(async () => ((await hostOf(page)) ?? before) !== before, { timeout: 60_000 }).toBe(true);
  await page.getByText('Offline.').waitFor({ state: 'hidden' });
}

export function databaseName({ url }) {
  return `paydata:${new URL(url).pathname}`;
}

/** Every store's shape and rows, read without any of the app's code. */
export function dumpDatabase(page, name) {
  return page.evaluate(async (name) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open(name));
    const stores = {};
    for (const each of database.objectStoreNames) {
      const store = database.transaction(each).objectStore(each);
      const indexes = [...store.indexNames]
        .map((index) => store.index(index))
        .map(({ name, keyPath, unique }) => ({ name, keyPath, unique }));
      const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      const rows = keys.map((key, place) => [key, values[place]]).filter(([key]) => key !== 'writer');
      stores[each] = { keyPath: store.keyPath, indexes, rows };
    }
    database.close();
    return { version: database.version, stores };
  }, name);
}

/** Puts a dump in the place of whatever database has this name. */
export function loadDatabase(page, name, dump) {
  return page.evaluate(
    ([name, { version, stores }]) =>
      new Promise((resolve) => {
        indexedDB.deleteDatabase(name);
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
          for (const [each, { keyPath, indexes, rows }] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(each, { keyPath });
            for (const { name, keyPath, unique } of indexes) store.createIndex(name, keyPath, { unique });
            for (const [key, value] of rows) store.put(value, keyPath ? undefined : key);
          }
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    [name, dump],
  );
}
