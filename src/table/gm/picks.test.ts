import { describe, expect, test } from 'vitest';
import { loadScenario } from '../../index.js';
import { hackerText } from '../../prep/editing/network-edits.js';
import { RULE_SETS } from '../../rulesets/index.js';
import { shippedScenarios } from '../../server/testing/shipped.js';
import { gmInMemory } from '../testing/memory-gm.js';
import { GM_SECRET } from '../testing/memory-host.js';
import { castScenario, readScenario } from './read-scenario.js';

const VEX = 'format: 1\nruleset: savage\nname: Vex\nskills: { hacking: d12 }\n';

const JOB = `format: 1
ruleset: savage
title: Two Seats
hook: Tally owes Tallyman a favor.
notes: Tally wants the Tally Sheet. Wren keeps watch.
nodes: [{ name: Desk, files: [{ name: Tally Sheet }] }] # The only node.
objectives: [{ do: download, target: Tally Sheet }]
hackers: [{ name: Tally }, { name: Wren Adler }]
beats:
  - name: Briefing
    when: { round: 1 }
    then:
      - { tell: You wrote this firewall., to: Tally }
      - { modifier: { label: Old friend, value: 1, actions: [breach], for: Tally } }
`;

async function withVexPicked(text = JOB, seat = 'tally') {
  const host = gmInMemory();
  const [job, vex] = [await host.gm.addFile(text), await host.gm.addFile(VEX)];
  await host.gm.pick({ scenario: job, seat }, vex);
  return { ...host, job, vex };
}

const read = async (gm, scenario) => (await readScenario(RULE_SETS, gm, scenario)).scenario;
const download = async (gm, scenario) => (await castScenario(RULE_SETS, gm, scenario)).text;
const namesIn = async (gm, scenario) => (await read(gm, scenario)).hackers.map(({ name }) => name);
const start = async (gm, saved, table) => (await gm.startRun({ saved, acceptWarnings: true }, table)).id;
const hackersAt = async (gm, table) => (await gm.position(table)).scenario.hackers;

async function edit(gm, id, old, fresh) {
  const { text, revision } = await gm.readFile(id);
  await gm.saveFile(id, { text: text.replaceAll(old, fresh), revision });
}

test('an edit to the sheet, a rename too, reaches the scenario and not a table in mid-run', async () => {
  const { gm, job, vex } = await withVexPicked();
  const table = await start(gm, job);
  await edit(gm, vex, 'Vex\nskills: { hacking: d12', 'Hex\nskills: { hacking: d4');
  expect((await hackersAt(gm, table))[0]).toMatchObject({ name: 'Vex', skills: { hacking: 'd12' } });
  const [hex, wren] = await hackersAt(gm, await start(gm, job));
  expect([hex, wren]).toMatchObject([{ name: 'Hex', skills: { hacking: 'd4' } }, { name: 'Wren Adler' }]);
});

test("a hacker has one seat in a scenario, and a seat can go back to the scenario's own", async () => {
  const { gm, job, vex } = await withVexPicked();
  await gm.pick({ scenario: job, seat: 'wren-adler' }, vex);
  expect(await namesIn(gm, job)).toEqual(['Tally', 'Vex']);
  await gm.pick({ scenario: job, seat: 'wren-adler' });
  expect(await download(gm, job)).toBe(JOB);
});

test("a beat for the seat goes to the newcomer, and the story has their name, but not within another's", async () => {
  const { gm, job } = await withVexPicked();
  expect(await read(gm, job)).toMatchObject({
    hook: 'Vex owes Tallyman a favor.',
    notes: 'Vex wants the Tally Sheet. Wren keeps watch.',
  });
  const { log } = await gm.crewView(await start(gm, job));
  expect(log.lines.map(({ text }) => text)).toContainEqual(expect.stringMatching(/^Vex has Old friend/));
});

test('notes that use only part of the old name say who has taken their place', async () => {
  const { gm, job } = await withVexPicked(JOB, 'wren-adler');
  expect((await read(gm, job)).notes).toMatch(/Wren keeps watch\.\n\nVex takes the place of Wren Adler\.$/);
});

test('a download needs no library, and keeps its comments', async () => {
  const { gm, job } = await withVexPicked();
  const text = await download(gm, job);
  expect(text).toContain('# The only node.');
  expect(loadScenario(text).scenario.hackers[0]).toMatchObject({ name: 'Vex', skills: { hacking: 'd12' } });
});

test('a scenario that lists no hacker has the seat of the stock one', async () => {
  const { gm, job } = await withVexPicked(
    '{ format: 1, ruleset: savage, title: Bare, nodes: [{ name: A }] }',
    'netrunner',
  );
  expect(await namesIn(gm, job)).toEqual(['Vex']);
});

test("a pick follows a rename of the scenario's own hacker, and stays put when another is removed", async () => {
  const { gm, job } = await withVexPicked(JOB, 'wren-adler');
  await edit(gm, job, 'Wren Adler', 'Moth');
  expect(await namesIn(gm, job)).toEqual(['Tally', 'Vex']);
  await edit(gm, job, /\{ name: Tally \}, |beats:.*/gs, '');
  expect(await namesIn(gm, job)).toEqual(['Vex']);
});

test.each(shippedScenarios())('each seat of $name takes a stranger, where its own hacker starts', async (shipped) => {
  const { name, text, scenario } = shipped;
  const { gm } = gmInMemory({ [name]: text });
  const { stockHacker, localKeys } = RULE_SETS.find(({ id }) => id === scenario.ruleset).preparation;
  for (const [place, { id }] of scenario.hackers.entries()) {
    const hacker = await gm.addFile(hackerText(scenario.ruleset, { ...stockHacker, name: `Stranger ${place}` }));
    await gm.pick({ scenario: name, seat: id }, hacker);
  }
  const starts = (hackers) => hackers.map((hacker) => localKeys.map((key) => hacker[key]));
  const { hackers } = await read(gm, name);
  expect(hackers.map((hacker) => hacker.name)).toEqual(scenario.hackers.map((_, place) => `Stranger ${place}`));
  expect(starts(hackers)).toEqual(starts(scenario.hackers));
});

describe('a pick that cannot be played', () => {
  test.each([
    ['d12', 'd13', 'Vex, who is picked in place of Tally, is not ready to play Savage Worlds. Mend their sheet'],
    ['savage', 'gurps', 'is not ready to play Savage Worlds'],
    ['Vex', 'Wren Adler', 'cannot take Wren Adler: two players would be called "Wren Adler". Change the sheet'],
  ])('is refused while %s is %s, and is still there once that is mended', async (good, bad, message) => {
    const { gm, job, vex } = await withVexPicked();
    await edit(gm, vex, good, bad);
    await expect(start(gm, job)).rejects.toThrow(message);
    await edit(gm, vex, bad, good);
    expect(await namesIn(gm, job)).toEqual(['Vex', 'Wren Adler']);
  });

  test('is refused while the hacker is deleted, and is still there when they are brought back', async () => {
    const { gm, job, vex } = await withVexPicked();
    await gm.deleteFile(vex);
    await expect(start(gm, job)).rejects.toThrow('Vex, who is picked in place of Tally, has been deleted. Bring them');
    await gm.undeleteFile(vex);
    expect(await namesIn(gm, job)).toEqual(['Vex', 'Wren Adler']);
  });

  test("is not made for another game's hacker", async () => {
    const { gm, job } = await withVexPicked();
    const ada = await gm.addFile('format: 1\nruleset: gurps\nname: Ada');
    await expect(gm.pick({ scenario: job, seat: 'tally' }, ada)).rejects.toThrow('Ada is not a hacker for Savage');
  });

  test('is not blamed for a name in the scenario that is far too long', async () => {
    const { gm, job } = await withVexPicked(JOB.replace('Desk', 'x'.repeat(200_000)));
    await expect(read(gm, job)).rejects.toMatchObject({ name: 'InputError' });
  });

  test("is not blamed for the scenario's own errors, which do not stop a download", async () => {
    const { gm, job } = await withVexPicked(JOB.replace('name: Desk', 'name: Desk, rating: 99'));
    await expect(start(gm, job)).rejects.toThrow(/^scenario:\d+:\d+: "rating"/);
    expect(await download(gm, job)).toContain('name: Vex');
  });
});

describe('the next run', () => {
  const slicers = (title, hackers) =>
    `{ format: 1, ruleset: starwars, title: ${title}, nodes: [{ name: Till }, { name: Dock }], hackers: ${hackers} }`;

  async function afterARun() {
    const { gm, sit } = gmInMemory();
    const first = await gm.addFile(slicers('First', '[{ name: Ada }, { name: Bo }]'));
    const next = await gm.addFile(slicers('Next', '[{ name: Cy, terminal: Till }, { name: Di, terminal: Dock }]'));
    const vex = await gm.addFile('format: 1\nruleset: starwars\nname: Vex\ncomputers: 4');
    await gm.pick({ scenario: first, seat: 'ada' }, vex);
    await gm.pick({ scenario: next, seat: 'di' }, vex);
    const table = await start(gm, first);
    await (await sit({ secret: GM_SECRET, table })).order({ type: 'end' });
    return { gm, vex, next, goOn: async () => hackersAt(gm, await start(gm, next, table)) };
  }

  test("keeps the table's sheets, and seats a hacker where they are picked", async () => {
    const { gm, vex, goOn } = await afterARun();
    await edit(gm, vex, 'computers: 4', 'computers: 1');
    expect(await goOn()).toMatchObject([
      { name: 'Vex', computers: 4, terminal: 'dock' },
      { name: 'Bo', terminal: 'till' },
    ]);
  });

  test('is not held up by a pick that has been deleted', async () => {
    const { gm, vex, goOn } = await afterARun();
    await gm.deleteFile(vex);
    expect(await goOn()).toMatchObject([{ name: 'Vex' }, { name: 'Bo' }]);
  });
});

describe('a restore', () => {
  test('keeps the picks, whether the scenario and the hacker are new here or known', async () => {
    const backup = await (await withVexPicked()).gm.backUp();
    for (const known of [[], [JOB], [VEX], [JOB, VEX]]) {
      const { gm, restore, idOf } = gmInMemory();
      for (const text of known) await gm.addFile(text);
      expect(await restore(backup)).toMatchObject({ files: 2 - known.length });
      expect(await namesIn(gm, await idOf('Two Seats'))).toEqual(['Vex', 'Wren Adler']);
    }
  });

  test('leaves a pick that has been made since, unless its hacker is deleted', async () => {
    const { gm, job, vex, restore } = await withVexPicked();
    const backup = await gm.backUp();
    await edit(gm, vex, 'Vex', 'Hex');
    await restore(backup);
    expect(await namesIn(gm, job)).toEqual(['Hex', 'Wren Adler']);
    await gm.deleteFile(vex);
    await restore(backup);
    expect(await namesIn(gm, job)).toEqual(['Vex', 'Wren Adler']);
  });
});
