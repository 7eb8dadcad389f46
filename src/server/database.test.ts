import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from 'es-toolkit';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { InputError } from '../dice/input-error.js';
import { BREACH_LOBBY } from '../table/testing/scenarios.js';
import { Database, whyUnsaved } from './database.js';
import { serve, tempFolder } from './testing/servers.js';

const FORMAT_1 = readFileSync(new URL('testing/format-1.sql', import.meta.url), 'utf8');
const fileIn = (data) => join(data, 'paydata.sqlite');

function folderWith(sql) {
  const data = tempFolder();
  const sqlite = new Sqlite(fileIn(data));
  sqlite.exec(sql);
  sqlite.close();
  return data;
}

test('a table of format 1, paused in mid-prompt, opens whole and plays on', async () => {
  const { api, sit, gmSecret } = await serve({ data: folderWith(FORMAT_1) });
  expect(gmSecret).toBe('gm-secret');
  expect((await api('GET', '/lobby')).body.tables).toMatchObject([{ id: 'old', title: 'Two Ways In' }]);

  const ada = await sit({ secret: 'ada-secret' });
  const [{ version, view, log }] = ada.states;
  expect(version).toBe(3);
  expect(view.prompt).toMatchObject({ kind: 'choice', options: [{ id: 'benny' }, { id: 'keep' }] });
  expect(log.lines.at(-1).roll).toMatchObject({ dice: [{ face: 2 }, { face: 3 }], typed: true });

  await ada.order({ type: 'choose', option: 'benny' });
  await ada.order({ type: 'roll', faces: [5, 3] });
  expect(ada.states.at(-1).view.objectives).toMatchObject([{ done: true }]);

  const gm = await sit({ secret: gmSecret, table: 'old' });
  expect(gm.invitations.invites.map(({ secret }) => secret)).toEqual(['ada-secret', 'bo-secret', 'crew-secret']);
  for (let decisions = 4; decisions > 0; decisions--) await gm.order({ type: 'undo' });
  expect(gm.states.at(-1).view).toMatchObject({ notes: 'The butler did it.', canUndo: false });
});

test('a write that fails halfway stores nothing, and tells only its sender', async () => {
  const failing = `CREATE TRIGGER full BEFORE INSERT ON entries WHEN NEW.json LIKE '%"value":"keep"%'
    BEGIN SELECT RAISE(ABORT, 'disk is full'); END;`;
  const data = folderWith(FORMAT_1 + failing);
  const first = await serve({ data });
  const ada = await first.sit({ secret: 'ada-secret' });
  expect((await ada.order({ type: 'choose', option: 'keep' })).error).toMatch(/disk is full.*nothing has changed/);
  await first.close();
  expect((await (await serve({ data })).sit({ secret: 'ada-secret' })).states).toEqual(ada.states);
});

test.each([
  ['new', tempFolder],
  ['existing', () => folderWith(FORMAT_1)],
])('a second server on the same %s data is refused, and the first plays on', async (_, folder) => {
  const data = folder();
  const first = await serve({ data });
  await expect(serve({ data })).rejects.toThrow('Another Paydata is already using');
  expect(await (await first.newTable()).gm.order(BREACH_LOBBY)).toEqual({ value: 'done' });
  await first.close();
  expect((await serve({ data })).gmSecret).toBe(first.gmSecret);
});

test.each([
  ['of a newer format', (bytes) => bytes.fill(99, 63, 64), 'newer Paydata (format 99)'],
  ['that is no database', () => Buffer.from('My campaign notes. '.repeat(50)), 'is damaged'],
  ['cut short', (bytes) => bytes.subarray(0, 9000), 'is damaged'],
  ['with a ruined page', (bytes) => bytes.fill(0xff, 4096, 8192), 'is damaged'],
])('a file %s is refused and left untouched', async (_, spoil, message) => {
  const data = tempFolder();
  const bytes = spoil(readFileSync(fileIn(folderWith(FORMAT_1))));
  writeFileSync(fileIn(data), bytes);
  const refusal = await serve({ data }).catch((thrown) => thrown);
  expect(refusal).toBeInstanceOf(InputError);
  expect(refusal.message).toContain(message);
  expect(readFileSync(fileIn(data)).equals(bytes)).toBe(true);
});

test('a missing data folder is made, and a file in its place is refused', async () => {
  const data = join(tempFolder(), 'not', 'yet');
  await serve({ data });
  expect(existsSync(fileIn(data))).toBe(true);
  await expect(serve({ data: fileIn(data) })).rejects.toThrow('Pick a folder that you can write to');
});

test('a database of format 1 gains a library, and a copy of it as it was is kept', async () => {
  const data = folderWith(FORMAT_1);
  const { api } = await serve({ data });
  await api('POST', '/library', { text: 'format: 1\nruleset: gurps\nname: Ada' });
  expect((await api('GET', '/lobby')).body).toMatchObject({ library: [{ title: 'Ada' }], tables: [{ id: 'old' }] });
  const backup = new Sqlite(`${fileIn(data)}.format-1`);
  expect(backup.prepare('SELECT id FROM tables').all()).toEqual([{ id: 'old' }]);
  expect(backup.prepare('PRAGMA user_version').all()).toEqual([{ user_version: 1 }]);
  backup.close();
});

test('a library of format 2 opens whole', async () => {
  const { api } = await serve({
    data: folderWith(FORMAT_1 + readFileSync(new URL('testing/format-2.sql', import.meta.url), 'utf8')),
  });
  expect((await api('GET', '/lobby')).body.library).toMatchObject([
    { id: 'ada', kind: 'hacker', title: 'Ada', deleted: false },
  ]);
  expect((await api('GET', '/library/ada')).body).toEqual({
    text: 'format: 1\nruleset: gurps\nname: Ada # mine\n',
    revision: 3,
  });
});

test('a full disk is named as the cause, changes nothing, and is forgotten once there is room', () => {
  const database = Database.open(fileIn(tempFolder()));
  onTestFinished(() => database.close());
  const write = () =>
    database.transaction(() => {
      database.run("INSERT INTO settings VALUES ('small', '')");
      database.run("INSERT INTO settings VALUES ('large', ?)", 'x'.repeat(500_000));
    });
  database.all('PRAGMA max_page_count = 30');
  expect(whyUnsaved(attempt(write)[0])).toMatch(/^The disk .* is full, so nothing has changed/);
  expect(database.all('SELECT key FROM settings')).toEqual([]);
  database.all('PRAGMA max_page_count = 3000');
  write();
  expect(database.all('SELECT key FROM settings')).toHaveLength(2);
});

test('a commit waits for the drive itself, on macOS too', () => {
  const database = Database.open(fileIn(tempFolder()));
  onTestFinished(() => database.close());
  expect(database.all('PRAGMA fullfsync')).toMatchObject([{ fullfsync: 1 }]);
  expect(database.all('PRAGMA synchronous')).toMatchObject([{ synchronous: 2 }]);
});

test('a table of a newer version is refused by name and left untouched, and the others open', async () => {
  const data = folderWith(FORMAT_1);
  const first = await serve({ data });
  const { id } = await first.newTable();
  await first.close();
  const rowsAfter = (sql) => {
    const database = Database.open(fileIn(data));
    database.run(sql);
    const rows = database.all(
      "SELECT head, json, state_version FROM tables JOIN entries ON table_id = id WHERE id = 'old'",
    );
    database.close();
    return rows;
  };
  const before = rowsAfter(`UPDATE tables SET state_version = '{"engine":1,"game":99}' WHERE id = 'old'`);

  const { sit, gmSecret, close } = await serve({ data });
  await expect(sit({ secret: 'ada-secret' })).rejects.toThrow('newer Paydata (Savage Worlds version 99');
  expect((await sit({ secret: gmSecret, table: id })).states).toHaveLength(1);
  await close();
  expect(rowsAfter('DELETE FROM library')).toEqual(before);
});

test('a table with a ruined entry says so, and is in a backup as it was found, beside the others', async () => {
  const { api, sit, newTable } = await serve({
    data: folderWith(`${FORMAT_1} UPDATE entries SET json = '{"ruined' WHERE place = 1;`),
  });
  await expect(sit({ secret: 'ada-secret' })).rejects.toThrow('This table is damaged');
  const { id } = await newTable();
  const { tables } = JSON.parse((await api('GET', '/backup')).body.text).backup;
  expect(tables.map((table) => table.id).sort()).toEqual([id, 'old'].sort());
  expect(tables.find((table) => table.id === 'old').table.entries[1]).toBe('{"ruined');
});

test.each([
  ['tables', 'head'],
  ['tables', 'state_version'],
  ['scenarios', 'json'],
])('a table whose %s.%s is no longer JSON keeps no other from the lobby or a backup', async (rows, column) => {
  const data = folderWith(FORMAT_1);
  await (await serve({ data })).close();
  const database = Database.open(fileIn(data));
  database.run(`UPDATE ${rows} SET ${column} = '{"ruined'`);
  database.close();

  const { api, sit, newTable } = await serve({ data });
  await expect(sit({ secret: 'ada-secret' })).rejects.toThrow('This table is damaged');
  const { id } = await newTable();
  expect((await api('GET', '/lobby')).body.tables).toMatchObject([{ id }, { id: 'old', status: 'Damaged' }]);
  const { tables } = JSON.parse((await api('GET', '/backup')).body.text).backup;
  expect(tables.map((table) => table.id)).toEqual(['old', id]);
});

test.each([
  ['card', 'name: Ada'],
  ['json', '{"ruined'],
])('a file whose %s is no longer JSON stays in the lobby and in a backup', async (column, text) => {
  const data = tempFolder();
  const first = await serve({ data });
  await first.api('POST', '/library', { text: 'format: 1\nruleset: gurps\nname: Ada' });
  await first.close();
  const database = Database.open(fileIn(data));
  database.run(`UPDATE library SET ${column} = '{"ruined'`);
  database.close();

  const { api } = await serve({ data });
  expect((await api('GET', '/lobby')).body.library).toMatchObject([{ title: 'Ada' }]);
  const { files } = JSON.parse((await api('GET', '/backup')).body.text).backup;
  expect(files).toMatchObject([{ text: expect.stringContaining(text) }]);
});
