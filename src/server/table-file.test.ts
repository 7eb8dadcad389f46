import { once } from 'node:events';
import { mkdtempSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../model/limits.js';
import { RULE_SETS } from '../rulesets/index.js';
import { Tables } from '../table/tables.js';
import { heistTable, WAIT, WORK_DOOR } from '../table/testing/heist-table.js';
import { Store } from './store.js';
import { checksumOf, readTableFile, tableFileText } from './table-file.js';
import { serve } from './testing/servers.js';

// Two runs and the downtime between them, with an undone week at the end.
const FORMAT_1 = readFileSync(new URL('./testing/format-1.table.json', import.meta.url), 'utf8');

let tables: Tables;
beforeEach(() => {
  const store = new Store(RULE_SETS, mkdtempSync(join(tmpdir(), 'paydata-')));
  onTestFinished(() => store.close());
  tables = new Tables(RULE_SETS, store);
});

const restore = async (text) => tables.restore(readTableFile(RULE_SETS, text, 'file'));
const exported = async (id) => tableFileText(await tables.stored(id));
const seen = (id) => tables.at(id, ({ table }) => table.catchUp('gm'));
const invites = (id) => tables.at(id, (open) => open.invites);
const order = (id, command) =>
  tables.at(id, (open) => open.order('gm', { version: open.table.catchUp('gm').version, command }));

test('an export in format 1 opens whole, and play goes on from it', async () => {
  const id = await restore(FORMAT_1);
  const { view } = await seen(id);
  expect(view.campaign.hackers[0].runs.map(({ title }) => title)).toEqual([view.title, 'Fresh Bread']);
  await order(id, { type: 'redo' });
  expect((await seen(id)).log.lines.some(({ text }) => text.startsWith('1 week passes'))).toBe(true);
});

test('line ends, indentation and the order of keys are no damage', async () => {
  const file = JSON.parse(FORMAT_1);
  const table = Object.fromEntries(Object.entries(file.table).reverse());
  const text = `\uFEFF${JSON.stringify({ ...file, table }, null, 2).replaceAll('\n', '\r\n')}`;
  expect((await seen(await restore(text))).view.title).toBe('Lights Out');
});

test.each([
  ['cut short', FORMAT_1.slice(0, -50), 'is damaged'],
  ['changed in one digit', FORMAT_1.replace('"minutes":1260', '"minutes":1261'), 'is damaged'],
  [
    'of a newer format',
    FORMAT_1.replace('"format":1', '"format":3'),
    'is in format 3, and this Paydata reads up to format 2',
  ],
  ['nested too deeply', `{"paydata":"table","table":${'['.repeat(20_000)}`, '64 levels'],
  ['of another kind', 'format: 1', 'is not a table'],
  ['empty', '', 'is not a table'],
])('a file that is %s is refused, and nothing changes', async (_, text, cause) => {
  await expect(restore(text)).rejects.toThrow(cause);
  expect(await tables.cards()).toEqual([]);
});

/** An export with a change, and a checksum that fits it. */
async function forged(change) {
  const file = JSON.parse(await exported(await restore(FORMAT_1)));
  change(file.table);
  return JSON.stringify({ ...file, checksum: checksumOf(file.table) });
}

test.each([
  ['engine', 'newer Paydata (engine version 99'],
  ['game', 'newer Paydata (GURPS version 99'],
])('an export with a newer %s version is refused by name', async (part, message) => {
  const text = await forged(({ stateVersion }) => Object.assign(stateVersion, { [part]: 99 }));
  await expect(restore(text)).rejects.toThrow(message);
});

test('an export whose present state does not fit its game is refused', async () => {
  const text = await forged(({ head, entries }) => {
    head.undone = [];
    entries.at(-1).state = { keys: { round: { to: 'soon' } } };
  });
  await expect(restore(text)).rejects.toThrow('is damaged');
});

test('an upload is restored or refused by name, and one past the limit is refused before it is sent', async () => {
  const { origin, gmSecret, api } = await serve();
  const url = `${origin}/api/restore?fileName=mine.json`;
  const headers = { authorization: `Bearer ${gmSecret}`, 'content-type': 'application/octet-stream' };
  const upload = async (body) => (await fetch(url, { method: 'POST', headers, body })).json();
  expect((await upload('['.repeat(20_000))).error).toMatch(/^mine.json: .*64 levels/);

  const huge = request(url, { method: 'POST', headers: { ...headers, 'content-length': LIMITS.tableBytes + 1 } });
  huge.flushHeaders();
  const [response] = await once(huge, 'response');
  expect(await json(response)).toEqual({ error: 'mine.json is over the limit of 536 MB for a table.' });
  huge.destroy();

  const { id } = await upload(FORMAT_1);
  expect((await api('GET', '/lobby')).body.tables).toMatchObject([{ id, title: 'Lights Out' }]);
});

test('an export keeps the crew, who is seated, and the moves that wait for a prompt', async () => {
  const from = await heistTable();
  const [rook, zed] = [await from.join({ member: 'rook' }), await from.join({ name: 'Zed', best: 'talk' })];
  await rook.order({ type: 'use-dice', hacker: 'crew:rook', real: true });
  await rook.order(WORK_DOOR);
  await zed.order(WAIT);

  const id = await restore(tableFileText(await from.store.read(from.id)));
  expect((await seen(id)).view).toEqual(from.gm.state.view);
  expect((await invites(id)).map(({ name }) => name)).toEqual(['Marrow', 'Rook', 'Linnet', 'Zed', 'The crew']);
  await order(id, { type: 'roll', faces: [3, 5] });
  expect((await seen(id)).log.lines.at(-1).text).toBe('Zed waits.');
});
