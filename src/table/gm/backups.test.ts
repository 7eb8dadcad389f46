import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { InputError } from '../../dice/input-error.js';
import { loadScenario } from '../../index.js';
import { LIMITS } from '../../model/limits.js';
import { isRestorable } from '../restorable.js';
import { checksumOf, PORTABLE } from '../table-file.js';
import { gmInMemory } from '../testing/memory-gm.js';
import { GM_SECRET } from '../testing/memory-host.js';
import { TWO_HACKERS } from '../testing/scenarios.js';
import { backupFileText } from './backup-file.js';

// Two tables, a catalog, a scenario that draws on it, and a hacker in the bin. It never changes.
const FORMAT_1 = readFileSync(new URL('../testing/format-1.backup.json', import.meta.url), 'utf8');

const FULL = new InputError('The disk is full.');
const RAIN = { type: 'narrate', text: 'Rain.' };

/** The backup with a change, and a checksum that fits it. */
function forged(change) {
  const file = JSON.parse(FORMAT_1);
  change(file.backup);
  return JSON.stringify({ ...file, checksum: checksumOf(file.backup, PORTABLE) });
}

test('a backup is told by how it starts', () => {
  expect(isRestorable(FORMAT_1.slice(0, 200))).toBe(true);
});

test('line ends, indentation and the order of keys are no damage, and make no duplicates', async () => {
  const { restore } = gmInMemory();
  await restore(FORMAT_1);
  const reversed = Object.fromEntries(Object.entries(JSON.parse(FORMAT_1)).reverse());
  const text = `\uFEFF${JSON.stringify(reversed, null, 2).replaceAll('\n', '\r\n')}`;
  expect(await restore(text)).toEqual({ tables: [], files: 0, known: 5, warnings: [] });
});

test.each([
  ['cut short', FORMAT_1.slice(0, -50), 'all.json is damaged, cut short or edited'],
  ['changed in one letter', FORMAT_1.replace('Hellhound', 'Hellhoond'), 'is damaged'],
  ['without its library', forged((backup) => delete backup.files), 'is damaged'],
  ['without contents', '{"paydata":"backup","format":1}', 'is damaged'],
  [
    'of a newer format',
    FORMAT_1.replace('"format":1', '"format":2'),
    'format 2, and this Paydata reads up to format 1',
  ],
  ['in UTF-16', Buffer.from(`\uFEFF${FORMAT_1}`, 'utf16le'), 'all.json is not UTF-8 text'],
  ['nested too deeply', `{"paydata":"backup","backup":${'['.repeat(20_000)}`, '64 levels'],
])('a backup that is %s is refused, and nothing changes', async (_, text, cause) => {
  const { restore, titles } = gmInMemory();
  await expect(restore(text)).rejects.toThrow(cause);
  expect(await titles()).toEqual([]);
});

test('a backup past the limit is not written', () => {
  const tools = { ...PORTABLE, byteLength: () => LIMITS.backupBytes + 1 };
  expect(() => backupFileText({ tables: [], files: [] }, tools)).toThrow('A backup holds up to 250 MB');
});

describe('restoring again', () => {
  test('adds nothing, even at the same moment', async () => {
    const { restore } = gmInMemory();
    const both = await Promise.all([restore(FORMAT_1), restore(FORMAT_1)]);
    expect(both.map(({ known }) => known)).toEqual([0, 5]);
  });

  test('leaves alone what has been played or edited since, and brings back what has been deleted', async () => {
    const { restore, gm, sit, idOf } = gmInMemory();
    const [played, deleted] = (await restore(FORMAT_1)).tables;
    await (await sit({ secret: GM_SECRET, table: played })).order(RAIN);
    await gm.deleteTable(deleted);
    const edited = await idOf('The Kennel');
    await gm.saveFile(edited, { text: `${(await gm.readFile(edited)).text}# mine`, revision: 1 });
    await gm.deleteFile(await idOf('House ICE'));
    const before = [await gm.exportTable(played), await gm.readFile(edited)];

    expect(await restore(FORMAT_1)).toMatchObject({ tables: [deleted], files: 1, known: 3 });
    expect([await gm.exportTable(played), await gm.readFile(edited)]).toEqual(before);
    expect(await gm.catalogs()).toMatchObject([{ name: 'House ICE' }]);
    expect(await restore(FORMAT_1)).toMatchObject({ known: 5 });
  });

  test('from a later backup adds a table that has moved on, beside the one that is here', async () => {
    const [home, away] = [gmInMemory(), gmInMemory()];
    const { gm } = await home.newTable(loadScenario(TWO_HACKERS).scenario);
    await away.restore(await home.gm.backUp());
    await gm.order(RAIN);
    const [later] = (await away.restore(await home.gm.backUp())).tables;
    expect(await away.titles()).toEqual(['Two Ways In', 'Two Ways In']);
    expect((await away.gm.crewView(later)).log.lines.at(-1).text).toBe('GM: Rain.');
  });
});

describe('a table that this release cannot open', () => {
  test.each([
    ['of a newer version', ({ stateVersion }) => Object.assign(stateVersion, { game: 99 })],
    ['of an unknown game', ({ scenario }) => Object.assign(scenario, { ruleset: 'lockpick' })],
  ])('is restored as it is if it is %s, and is in the next backup', async (_, change) => {
    const { restore, gm } = gmInMemory();
    const text = forged(({ tables }) => change(tables[0].table));
    const { tables, warnings } = await restore(text);
    expect(warnings).toEqual(['"Two Ways In" is kept as it is, and needs a newer Paydata to open it.']);
    await expect(gm.position(tables[0])).rejects.toThrow(InputError);
    const tablesIn = (file) => JSON.parse(file).backup.tables.map(({ table }) => table);
    expect(tablesIn(await gm.backUp())).toContainEqual(tablesIn(text)[0]);
  });

  test('is named and left out if it is damaged, and the rest is restored', async () => {
    const text = forged(({ tables }) => Object.assign(tables[0].table, { entries: [{ state: 7 }] }));
    expect(await gmInMemory().restore(text)).toEqual({
      tables: [expect.any(String)],
      files: 3,
      known: 0,
      warnings: ['"Two Ways In" was damaged before the backup was made, and is not restored.'],
    });
  });
});

test('if a failed restore cannot be taken back, it says so, and restoring again adds the rest', async () => {
  const { restore, store, files } = gmInMemory();
  vi.spyOn(files, 'write').mockRejectedValueOnce(FULL);
  vi.spyOn(store, 'delete').mockRejectedValueOnce(FULL);
  await expect(restore(FORMAT_1)).rejects.toThrow('restore the same file again');
  expect(await restore(FORMAT_1)).toMatchObject({ tables: [], files: 3, known: 2 });
});

test('a full disk does not keep the GM from the lobby, or from making a backup', async () => {
  const { restore, gm, files, titles } = gmInMemory();
  await restore(FORMAT_1);
  vi.spyOn(files, 'write').mockRejectedValue(FULL);
  expect(await titles()).toHaveLength(5);
  expect(await gmInMemory().restore(await gm.backUp())).toMatchObject({ files: 3 });
});
