import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { WRONG_LINK } from '../src/table/protocol.js';
import { newSecret } from '../src/table/secrets.js';
import { DONE, NIGHT_SALE } from '../src/table/testing/heist-table.js';
import { BREACH_LOBBY, HOUSE_ICE, KENNEL, TWO_HACKERS } from '../src/table/testing/scenarios.js';
import { HOSTS } from './support/hosts/index.js';

// What a table promises, whichever host keeps it. No host is seeded, so the dice that matter are typed in.

const STALE = { value: 'stale' };
const DISK_FULL = /disk .*is full.* nothing has changed/;
const REAL_DICE = { type: 'use-dice', hacker: 'ada', real: true };
const FAILURE = { type: 'roll', faces: [2, 3] };
const SUCCESS = { type: 'roll', faces: [5, 3] };
const UNDO = { type: 'undo' };
const RAIN = { type: 'narrate', text: 'Rain.' };
const ADD_CY = { type: 'form', form: 'hacker', values: { name: 'Cy' } };
const VEX = 'format: 1\nruleset: savage\nname: Vex\n';
const JUNO = { scenario: 'savage/first-run', seat: 'juno' };
const HALF_DONE = 'format: 1\nruleset: savage\ntitle: Shop\nnodes: [{ name: Till, rating: 99 }]\n';

const source = (path) => readFileSync(new URL(`../src/${path}`, import.meta.url));
const released = (name) => String(brotliDecompressSync(source(`server/testing/release-0.1.0/${name}.br`)));
const BACKUP = String(source('table/testing/format-1.backup.json'));

const upload = (text, acceptWarnings = false) => ({ fileName: 'job.yaml', text, acceptWarnings });
const newsAt = ({ heard }) => heard.flatMap(([name]) => (name === 'reply' ? [] : name));
const textsIn = ({ log }) => log.lines.map(({ text }) => text);
const linkOf = (gm, name) => gm.invitations.invites.find((invite) => invite.name === name);
const closing = (page) => expect.poll(() => page.closed);

async function play(page, ...commands) {
  for (const command of commands) expect(await page.order(command)).toEqual(DONE);
}

describe.each(Object.entries(HOSTS))('the %s', (_, startHost) => {
  describe('links', () => {
    test("a player's opens their own seat, whatever table it names, and a wrong one opens none", async () => {
      const { sit, newTable } = await startHost();
      const { tickets } = await newTable();
      const other = await newTable(TWO_HACKERS.replace('Two Ways In', 'Another'));
      const page = await sit({ ...tickets.ada, table: other.id });
      expect(page.state.view).toMatchObject({ seat: 'hacker:ada', title: 'Two Ways In' });
      expect(page.invitations).toBeUndefined();
      await expect(sit({ secret: 'wrong', table: other.id })).rejects.toThrow(WRONG_LINK);
    });

    test('a connection gives orders from exactly one seat, from the moment that it asks for it', async () => {
      const { connect, newTable } = await startHost();
      const [{ tickets }, page] = [await newTable(), await connect()];
      expect(await page.order(BREACH_LOBBY, 0)).toEqual({ error: 'Join a table first.' });
      const [, refused] = await Promise.all([page.ask('join', tickets.bo), page.order(BREACH_LOBBY, 0)]);
      expect(refused).toEqual({ error: 'It is not your turn.' });
      expect(await page.ask('join', tickets.ada)).toEqual({ error: 'This connection already has a seat.' });
      expect(await page.order({ type: 'dance' })).toEqual({ error: expect.stringContaining('did not understand') });
    });

    test("revoking one closes that seat's pages, gives the new one to the GM alone, and lasts", async () => {
      const { api, sit, newTable, restart } = await startHost();
      const { id, gm, tickets } = await newTable();
      const [phone, tablet, bo] = [await sit(tickets.ada), await sit(tickets.ada), await sit(tickets.bo)];
      const [, ...others] = gm.invitations.invites;
      await api.revoke(id, 'hacker:ada');
      for (const page of [phone, tablet]) await closing(page).toContain('revoked');
      await Promise.all([gm.catchUp(), bo.catchUp()]);
      expect([phone, bo].map(newsAt)).toEqual([['closed'], []]);
      expect(gm.invitations.invites.slice(1)).toEqual(others);
      await expect(sit(tickets.ada)).rejects.toThrow(WRONG_LINK);

      await restart();
      await expect(sit(tickets.ada)).rejects.toThrow(WRONG_LINK);
      expect((await sit({ secret: linkOf(gm, 'Ada').secret })).state).toEqual(phone.state);
    });

    test('deleting a table sends its players away and voids theirs', async () => {
      const { api, sit, sitAsGm, newTable } = await startHost();
      const { id, tickets } = await newTable();
      const ada = await sit(tickets.ada);
      await api.deleteTable(id);
      await closing(ada).toContain('deleted');
      await expect(sit(tickets.ada)).rejects.toThrow(WRONG_LINK);
      await expect(sitAsGm(id)).rejects.toThrow('no longer exists');
    });

    test('a hacker whose arrival is undone keeps theirs for a redo, and a namesake gets a new one', async () => {
      const { sit, sitAsGm, newTable, restart } = await startHost();
      const { id, gm } = await newTable();
      await play(gm, ADD_CY);
      const { secret } = linkOf(gm, 'Cy');
      const phone = await sit({ secret });
      await play(gm, UNDO);
      await closing(phone).toContain('out of the run');
      expect(linkOf(gm, 'Cy')).toBeUndefined();

      await restart();
      await expect(sit({ secret })).rejects.toThrow('out of the run');
      const back = await sitAsGm(id);
      await play(back, { type: 'redo' });
      expect((await sit({ secret })).state.view).toEqual(phone.state.view);
      await play(back, UNDO, ADD_CY);
      await expect(sit({ secret })).rejects.toThrow(WRONG_LINK);
      expect((await sit({ secret: linkOf(back, 'Cy').secret })).state.view.seat).toBe('hacker:cy');
    });
  });

  describe('orders', () => {
    test('one that is sent twice is done once', async () => {
      const { gm } = await (await startHost()).newTable();
      expect(await Promise.all([gm.order(BREACH_LOBBY), gm.order(BREACH_LOBBY)])).toEqual([DONE, STALE]);
    });

    test('of two seats that answer the same moment at once, exactly one is obeyed', async () => {
      const { sit, newTable } = await startHost();
      const [{ gm, tickets }, calm] = [await newTable(), await newTable()];
      const ada = await sit(tickets.ada);
      for (const command of [REAL_DICE, BREACH_LOBBY, FAILURE, { type: 'choose', option: 'benny' }]) {
        const replies = await Promise.all([ada.order(command), gm.order(command)]);
        expect(replies.map(({ value }) => value).sort()).toEqual(['done', 'stale']);
        await play(calm.gm, command);
      }
      expect(gm.state).toEqual(calm.gm.state);
    });

    test('an undo brings back the prompt and the log, and leaves an order from before it stale', async () => {
      const { sit, newTable } = await startHost();
      const { gm, tickets } = await newTable();
      const ada = await sit(tickets.ada);
      await play(ada, REAL_DICE, BREACH_LOBBY);
      const { version, view, log } = ada.state;
      await play(await gm.catchUp(), SUCCESS, UNDO);
      const late = await sit(tickets.ada);
      expect(late.state).toMatchObject({ view, log });
      expect((await ada.catchUp()).state).toEqual(late.state);
      expect(await late.order(FAILURE, version)).toEqual(STALE);
      await play(late, FAILURE);
    });

    test('each seat is sent only what it knows, and nobody else anything', async () => {
      const { sit, connect, newTable } = await startHost();
      const [{ id, gm, tickets }, other] = [await newTable(), await newTable()];
      const [ada, bo, tv] = [await sit(tickets.ada), await sit(tickets.bo), await sit(tickets.crew)];
      const stranger = await connect();
      await play(ada, REAL_DICE, BREACH_LOBBY, SUCCESS);
      await play(await gm.catchUp(), { type: 'whisper', player: 'bo', text: 'Psst' }, UNDO);
      const pages = { gm, ada, bo, tv, stranger };
      await Promise.all([...Object.values(pages), other.gm].map((page) => page.catchUp()));
      const knowing = (word) => Object.keys(pages).filter((name) => JSON.stringify(pages[name].heard).includes(word));
      expect(['Vault', 'Psst', 'butler', 'All to the cat', tickets.ada.secret, id, '"random"'].map(knowing)).toEqual([
        ['gm', 'ada', 'tv'],
        ['gm', 'bo'],
        ['gm'],
        ['gm'],
        ['gm'],
        [],
        [],
      ]);
      expect([other.gm, stranger].map(newsAt)).toEqual([[], []]);
    });
  });

  describe('claiming a crew member', () => {
    test('works once, shuts out whoever had them, and never shows the shared screen the link', async () => {
      const { sit, newTable } = await startHost();
      const { gm, tickets } = await newTable(NIGHT_SALE);
      const [tv, looker] = [await sit(tickets.crew), await sit({ ...tickets['crew:rook'], looking: true })];
      const secret = newSecret();
      expect(await tv.ask('claim', { member: 'rook', secret, skills: { talk: 'd12' } })).toEqual({
        value: 'crew:rook',
      });
      expect(textsIn(tv.state).at(-1)).toContain('Rook now has Stealth d6, Persuasion d12, Athletics d10');
      expect((await tv.ask('claim', { member: 'rook', secret: newSecret() })).error).toContain('plays Rook already');
      await closing(looker).toContain('Another player has taken this seat');
      await expect(sit(tickets['crew:rook'])).rejects.toThrow(WRONG_LINK);
      expect(linkOf(await gm.catchUp(), 'Rook')).toEqual({ seat: 'crew:rook', name: 'Rook', secret });
      expect(JSON.stringify(tv.heard)).not.toContain(secret);
    });

    test('stores the seat and its link together or not at all, and can be repeated after a lost reply', async () => {
      const { sit, newTable, restart, fillDiskAt } = await startHost();
      const { tickets } = await newTable(NIGHT_SALE);
      const request = { name: 'Zed', best: 'talk', secret: newSecret() };
      const claim = async () => (await sit(tickets.crew)).ask('claim', request);
      const crew = async () => (await sit(tickets.crew)).state.view.heist.crew.map(({ name }) => name);
      await fillDiskAt(request.secret);
      expect((await claim()).error).toMatch(DISK_FULL);
      await fillDiskAt();
      await restart();
      expect(await crew()).toEqual(['Rook', 'Linnet']);
      await expect(sit({ secret: request.secret })).rejects.toThrow(WRONG_LINK);

      await claim();
      await restart();
      expect(await claim()).toEqual({ value: 'crew:zed' });
      expect(await crew()).toEqual(['Rook', 'Linnet', 'Zed']);
    });
  });

  describe('storage', () => {
    test('a restart keeps the links, a prompt, what was undone and any text', async () => {
      const { api, sit, sitAsGm, newTable, restart } = await startHost();
      const { id, gm, tickets } = await newTable(TWO_HACKERS.replace('Two Ways In', '"Nul\\0 \'); 窟 🐈"'));
      const ada = await sit(tickets.ada);
      await play(gm, REAL_DICE, BREACH_LOBBY, SUCCESS, UNDO);
      expect((await ada.catchUp()).state.view.prompt.kind).toBe('dice');

      await restart();
      const back = await sitAsGm(id);
      expect([back.state, (await sit(tickets.ada)).state]).toEqual([gm.state, ada.state]);
      expect((await api.lobby()).tables).toMatchObject([{ id, title: "Nul\0 '); 窟 🐈", status: 'Round 1' }]);
      await play(back, { type: 'redo' });
      expect(back.state.view.objectives).toMatchObject([{ done: true }]);
    });

    test('a write that fails half-way changes nothing, and only its sender is told', async () => {
      const { api, sit, newTable, fillDiskAt } = await startHost();
      const { id, gm, tickets } = await newTable();
      await play(gm, BREACH_LOBBY, UNDO);
      const [tv, before] = [await sit(tickets.crew), await api.exportTable(id)];
      await fillDiskAt('Rain.');
      expect((await gm.order(RAIN)).error).toMatch(DISK_FULL);
      await expect(api.addFile(`${HALF_DONE}# Rain.`)).rejects.toThrow(DISK_FULL);
      await expect(api.startRun(upload(TWO_HACKERS.replace('The butler did it.', 'Rain.')))).rejects.toThrow(DISK_FULL);
      expect(newsAt(await tv.catchUp())).toEqual([]);
      expect(await api.exportTable(id)).toBe(before);
      expect(await api.lobby()).toMatchObject({ tables: [{ id }], library: [] });
      await fillDiskAt();
      await play(gm, RAIN);
    });
  });

  describe('the lobby', () => {
    test('starts a shipped scenario, and one with warnings once the GM has accepted them', async () => {
      const { api } = await startHost();
      const text = TWO_HACKERS.replace('hacking: d6', 'hacking: d6, reserch: d6');
      expect(await api.startRun(upload(text))).toEqual({ warnings: [expect.stringMatching('reserch')] });
      const { scenarios, tables } = await api.lobby();
      expect([scenarios[0].name, tables]).toEqual(['savage/first-run', []]);
      expect(await api.startRun(upload(text, true))).toEqual({ id: expect.any(String) });
      const { id } = await api.startRun({ shipped: 'first-run' });
      expect((await api.position(id)).scenario).toEqual((await api.shipped('savage/first-run')).scenario);
    });

    test("starts a table's next run for those who sit at it, on a new network or an earlier one", async () => {
      const { api, sit, newTable } = await startHost();
      const { id, gm, tickets } = await newTable();
      const ada = await sit(tickets.ada);
      await play(gm, { type: 'end' });
      expect((await api.lobby()).tables).toMatchObject([{ title: 'Two Ways In', status: 'Lost' }]);
      expect(await api.decisions(id)).toMatchObject({ won: false, wasStopped: true, decisions: [] });
      expect(await api.startRun(upload(TWO_HACKERS.replace('Two Ways In', 'Another'), true), id)).toEqual({ id });
      expect((await ada.catchUp()).state.view.title).toBe('Another');
      expect((await api.lobby()).tables).toMatchObject([{ title: 'Another', status: 'Round 1' }]);
      await play(await gm.catchUp(), { type: 'end' });
      await api.startRun({ network: 'two-ways-in' }, id);
      expect((await api.crewView(id)).view.title).toBe('Two Ways In');
    });
  });

  describe('the library', () => {
    test('keeps a file with errors, counts them until they are mended, and refuses a newer format', async () => {
      const { api, restart } = await startHost();
      const id = await api.addFile(HALF_DONE);
      await expect(api.saveFile(id, { text: 'format: 2', revision: 1 })).rejects.toThrow('format 2 is newer');
      await restart();
      expect(await api.readFile(id)).toEqual({ text: HALF_DONE, revision: 1 });
      expect((await api.lobby()).library).toMatchObject([{ id, title: 'Shop', errors: 1 }]);
      await api.saveFile(id, { text: HALF_DONE.replace('99', '3'), revision: 1 });
      expect((await api.lobby()).library).toMatchObject([{ errors: 0 }]);
    });

    test('of two saves from one revision, one gets the other as a conflict, and a repeated save is none', async () => {
      const { api } = await startHost();
      const id = await api.addFile(HALF_DONE);
      const saves = ['# first', '# second'].map((comment) => ({ text: HALF_DONE + comment, revision: 1 }));
      const replies = await Promise.all(saves.map((save) => api.saveFile(id, save)));
      const won = saves[replies.findIndex(({ revision }) => revision === 2)];
      expect(replies).toContainEqual({ conflict: { text: won.text, revision: 2 } });
      expect(await api.saveFile(id, won)).toEqual({ revision: 2 });
    });

    test('keeps a deleted file for 30 days from its last deletion', async () => {
      const { api, passDays } = await startHost();
      const id = await api.addFile(HALF_DONE);
      const libraryAfter = (days) => passDays(days).then(async () => (await api.lobby()).library);
      await api.deleteFile(id);
      await libraryAfter(29);
      await api.undeleteFile(id);
      expect(await libraryAfter(40)).toMatchObject([{ deleted: false }]);
      await api.deleteFile(id);
      expect(await libraryAfter(29)).toMatchObject([{ deleted: true }]);
      expect(await libraryAfter(2)).toEqual([]);
      await expect(api.undeleteFile(id)).rejects.toThrow('That is no longer in the library.');
    });

    test("a shipped scenario starts with its picked hacker's sheet as it is now, after a restart too", async () => {
      const { api, restart } = await startHost();
      const id = await api.addFile(VEX);
      async function hackerNow() {
        const table = await api.startRun({ shipped: 'first-run', acceptWarnings: true });
        return (await api.position(table.id)).scenario.hackers[0].name;
      }
      await api.pick(JUNO, id);
      await api.saveFile(id, { text: VEX.replace('Vex', 'Hex'), revision: 1 });
      await restart();
      expect(await hackerNow()).toBe('Hex');
      await api.pick(JUNO);
      expect(await hackerNow()).toBe('Juno');
    });

    test('a catalog mends the scenarios that name it, the oldest of a name counts, and one in the bin does not', async () => {
      const { api } = await startHost();
      const kennel = await api.addFile(KENNEL);
      const isPlayable = async () => (await api.lobby()).library.find(({ id }) => id === kennel).errors === 0;
      expect(await isPlayable()).toBe(false);
      const oldest = await api.addFile(HOUSE_ICE);
      await api.addFile(HOUSE_ICE.replace('Hellhound', 'Poodle'));
      await api.saveFile(oldest, { text: `${HOUSE_ICE}# edited`, revision: 1 });
      expect(await isPlayable()).toBe(true);
      expect(await api.startRun(upload(KENNEL, true))).toHaveProperty('id');
      await api.deleteFile(oldest);
      expect(await isPlayable()).toBe(false);
      expect(await api.catalogs()).toEqual([
        { name: 'House ICE', ruleset: 'palladium', text: expect.stringContaining('Poodle') },
      ]);
    });
  });

  describe('restoring', () => {
    test('an export adds a table with new links, and the same dice to come as the first has after a restart', async () => {
      const { api, sitAsGm, newTable, restart } = await startHost();
      const { id, gm } = await newTable();
      await play(gm, REAL_DICE, BREACH_LOBBY);
      const text = await api.exportTable(id);
      await restart();
      await expect(api.restore(text.slice(0, -50), 'cut.json')).rejects.toThrow('cut.json is damaged');
      const [first, copy] = [await sitAsGm(id), await sitAsGm((await api.restore(text)).tables[0])];
      expect(copy.state).toEqual(gm.state);
      for (const { secret } of gm.invitations.invites) expect(text + JSON.stringify(copy.heard)).not.toContain(secret);
      for (const page of [first, copy]) await play(page, { type: 'roll' });
      expect(copy.state).toEqual(first.state);
    });

    test.each([
      'savage-finished',
      'combat-decker-mid-run',
      'gurps-campaign',
      'palladium-mid-prompt',
      'shadowrun-mid-run',
      'starwars-campaign',
    ])("release 0.1.0's export %s gives the same log, and can be undone", async (name) => {
      const { api, sitAsGm } = await startHost();
      const gm = await sitAsGm((await api.restore(released(`${name}.table.json`))).tables[0]);
      const [left, undone] = JSON.parse(released(`${name}.seen.json`)).seen.map((seats) => textsIn(seats.gm));
      expect(textsIn(gm.state)).toEqual(left);
      await play(gm, UNDO);
      expect(textsIn(gm.state)).toEqual(undone);
    });

    test('a backup in format 1 changes nothing if the disk fills half-way, and is whole once there is room', async () => {
      const { api, sitAsGm, fillDiskAt } = await startHost();
      await fillDiskAt('Zoë');
      await expect(api.restore(BACKUP)).rejects.toThrow(DISK_FULL);
      expect(await api.lobby()).toMatchObject({ tables: [], library: [] });
      await fillDiskAt();
      const { tables } = await api.restore(BACKUP);
      expect((await api.lobby()).library).toMatchObject([
        { title: 'Zoë 窟', deleted: true },
        { title: 'The Kennel', errors: 0 },
        { title: 'House ICE', kind: 'catalog' },
      ]);
      expect(tables).toHaveLength(2);
      await play(await sitAsGm(tables[0]), SUCCESS);
    });
  });
});

test.each([
  ['server', 'tab'],
  ['tab', 'server'],
])('a backup of the %s restores in the %s, and neither again nor back at home adds anything', async (from, to) => {
  const [home, away] = [await HOSTS[from](), await HOSTS[to]()];
  const { gm } = await home.newTable(NIGHT_SALE);
  await play(gm, RAIN, { type: 'act', action: 'ping' }, UNDO);
  for (const text of [HOUSE_ICE, KENNEL]) await home.api.addFile(text);
  await home.api.pick(JUNO, await home.api.addFile(VEX));
  const text = await home.api.backUp();
  for (const { secret } of gm.invitations.invites) expect(text).not.toContain(secret);

  const { tables, files } = await away.api.restore(text);
  expect([(await away.sitAsGm(tables[0])).state, files]).toEqual([gm.state, 3]);
  const cardsAt = async ({ api }) => (await api.lobby()).library.map(({ id: _, revision: __, ...card }) => card);
  expect(await cardsAt(away)).toEqual(await cardsAt(home));
  const nothingNew = { tables: [], files: 0, known: 4 };
  expect(await away.api.restore(text)).toMatchObject(nothingNew);
  expect(await home.api.restore(await away.api.backUp())).toMatchObject(nothingNew);
});
