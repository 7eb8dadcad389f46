import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { identity, pick } from 'es-toolkit';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { latestChapter } from '../model/log.js';
import { RULE_SETS } from '../rulesets/index.js';
import { Library } from '../table/gm/library.js';
import { Tables } from '../table/tables.js';
import { gmInMemory } from '../table/testing/memory-gm.js';
import { Store } from './store.js';
import { readTableFile } from './table-file.js';

// Each folder was written by release/make-fixtures.js with that release's own build, and never changes.
const FIXTURES = new URL('testing/', import.meta.url);
const RELEASES = readdirSync(FIXTURES).filter((name) => name.startsWith('release-'));
const STAGES = ['mid-run', 'mid-prompt', 'finished', 'campaign'];

const frozen = (release, name) => brotliDecompressSync(readFileSync(new URL(`${release}/${name}.br`, FIXTURES)));

const gamesOf = (release) =>
  readdirSync(new URL(release, FIXTURES)).flatMap((file) => file.match(/.*(?=-finished\.table)/) ?? []);

/** A data folder that holds a release's database. */
function dataOf(release) {
  const data = mkdtempSync(join(tmpdir(), 'paydata-'));
  writeFileSync(join(data, 'paydata.sqlite'), frozen(release, 'paydata.sqlite'));
  return data;
}

/** Moves that a release offered or rolled against the rules, and so whose odds are not compared. */
const CORRECTED = [
  'seize @vi',
  // Its Deflection did nothing against a Bolt.
  'cast heavy-drone',
];

/** The facts in a seat's view. Wording that is worked out afresh may improve from one release to the next. */
function facts({ view, log }) {
  const { title, clock, awaiting, objectives, nodes, links, hackers, actions, prompt, debrief, campaign } = view;
  // Until downtime begins, the meters and notes are part of the debrief, which release 0.1.0 told less fully.
  const hasJustEnded = debrief && !latestChapter(log.lines).some(({ between }) => between);
  return {
    log: log.lines.map(({ recap: _, ...line }) => line),
    title,
    round: clock.now,
    awaiting,
    canUndo: view.canUndo,
    canRedo: view.tools?.canRedo,
    objectives: objectives.map(({ done }) => done),
    nodes: nodes.map(({ id, name, undiscovered, occupants, foes, assets }) => ({
      id,
      name,
      undiscovered,
      occupants,
      foes,
      assets: assets.map((asset) => [asset.id, asset.state, asset.text, asset.undiscovered]),
    })),
    links,
    hackers: hackers.map(({ id, name, exit, meters, controls }) => ({
      id,
      name,
      exit,
      meters: !hasJustEnded && meters.map(({ value }) => value),
      realDice: controls?.realDice,
      proposed: controls?.proposal !== undefined,
    })),
    odds: Object.fromEntries(
      actions
        .flatMap(({ move, odds }) => (odds ? [[`${move.action} ${move.target}`, odds.exact ?? odds]] : []))
        .filter(([move]) => !CORRECTED.includes(move)),
    ),
    prompt: prompt && [prompt.kind, prompt.options?.map(({ id }) => id), prompt.dice?.map(({ sides }) => sides)],
    debrief: debrief && [debrief.won, debrief.noticed, debrief.located],
    secrets: view.secrets,
    date: campaign?.date,
    runs: campaign?.hackers.map(({ runs }) =>
      runs.map((run) => [run.title, run.date, run.won, !hasJustEnded && run.notes, run.loot]),
    ),
  };
}

// The latest release may need no upgrade, and so no copy. The first always does.
test('a database is copied once before it is upgraded', async () => {
  const data = dataOf('release-0.1.0');
  onTestFinished(() => rmSync(data, { recursive: true }));
  const store = new Store(RULE_SETS, data);
  await new Tables(RULE_SETS, store).upgradeAll();
  store.close();
  expect(readdirSync(data).filter((file) => /\.(format|before)-/.test(file))).toHaveLength(1);
}, 60_000);

describe.each(RELEASES.filter((release) => release !== 'release-0.1.0'))('beside its tables, %s', (release) => {
  async function expectLibrary(library) {
    const kinds = (await library.files()).map(({ card }) => card.kind);
    expect(kinds).toEqual(expect.arrayContaining(['hacker', 'catalog', 'site']));
    expect(await library.picks('savage/dead-air')).toMatchObject([{ seat: 'marrow' }]);
  }

  test('keeps a pick, a catalog, a site and a webhook in its database', async () => {
    const data = dataOf(release);
    const store = new Store(RULE_SETS, data);
    onTestFinished(() => {
      store.close();
      rmSync(data, { recursive: true });
    });
    await expectLibrary(store.library);
    const [[, feed]] = await store.feeds.all();
    expect(feed).toMatchObject({ webhook: { id: '1', token: 'fixture' }, progress: { next: { entry: 1, part: 0 } } });
  });

  test('keeps a pick, a catalog and a site in its backup', async () => {
    const { restore, files } = gmInMemory();
    await restore(frozen(release, 'library.backup.json'));
    await expectLibrary(new Library(RULE_SETS, files));
  });
});

describe.each(RELEASES)('%s', (release) => {
  const fixture = (name) => frozen(release, name);
  const games = gamesOf(release);
  const data = dataOf(release);
  let store: Store;
  let tables: Tables;

  beforeAll(async () => {
    store = new Store(RULE_SETS, data);
    tables = new Tables(RULE_SETS, store);
    await tables.upgradeAll();
  }, 60_000);
  afterAll(() => {
    store.close();
    rmSync(data, { recursive: true });
  });

  const gmOf = ({ table }) => table.catchUp('gm');
  const order = (open, command) => open.order('gm', { version: gmOf(open).version, command });

  function expectSeen(open, seats, where) {
    for (const [seat, update] of Object.entries(seats)) {
      const now = JSON.parse(JSON.stringify(open.table.catchUp(seat)));
      const [current, released] = [facts(now), facts(update)];
      // A later release may offer more moves.
      const odds = pick(current.odds, Object.keys(released.odds));
      expect({ ...current, odds }, `${seat}, ${where}`).toEqual(released);
    }
  }

  /** Undoes to the start, comparing at each step, and then comes back and plays to the end. */
  async function replay(open, seen) {
    expectSeen(open, seen[0], 'as it was left');
    for (const [index, seats] of seen.slice(1).entries()) {
      await order(open, { type: 'undo' });
      expectSeen(open, seats, `after ${index + 1} undos`);
    }
    for (const _ of seen.slice(1)) await order(open, { type: 'redo' });

    const lines = gmOf(open).log.lines.length;
    if (!gmOf(open).view.debrief) await order(open, { type: 'quick-resolve' });
    await order(open, { type: 'form', form: 'pass-time', values: { amount: '1', unit: 'minute' } });
    const played = gmOf(open);
    const news = played.log.lines.slice(lines).map(({ text }) => text);
    expect(news.join('\n')).toContain('1 minute passes');
    expect(news.join('\n')).not.toContain('answers were dropped');
    return played;
  }

  async function expectWhole(id, seen) {
    const played = await tables.at(id, (open) => replay(open, seen));
    expect(await tables.at(id, gmOf)).toEqual(played);
  }

  test('opening the database upgrades every table, and leaves the library whole', async () => {
    const versions = await store.stateVersions();
    expect(versions.filter(({ stateVersion }) => stateVersion)).toHaveLength(games.length * STAGES.length);
    const scenarios = (await store.library.files()).filter(({ card }) => card.kind === 'scenario');
    expect(scenarios.filter(({ text }) => text.includes('format: 1'))).toHaveLength(games.length);
  });

  test.each(games)("in %s, a player's waiting sheet can be accepted, and keeps a change made since", async (game) => {
    const id = await tables.restore(readTableFile(RULE_SETS, String(fixture(`${game}-mid-run.table.json`)), game));
    const open = await tables.at(id, identity);
    const hackerOf = () =>
      gmOf(open).view.hackers.find(({ controls }) => controls.proposal) ?? gmOf(open).view.hackers[0];
    const { id: hacker, controls } = hackerOf();
    const modifiers = [{ label: 'Luck', value: 1, actions: [] }];
    await order(open, { type: 'end' });
    await order(open, { type: 'accept', hacker, sheet: { ...controls.written, modifiers }, unasked: true });
    await order(open, { type: 'accept', hacker, sheet: hackerOf().controls.proposal.sheet });
    expect(hackerOf().controls.written).toMatchObject({
      name: 'Understudy',
      modifiers: expect.arrayContaining(modifiers),
    });
  });

  describe.each(games.flatMap((game) => STAGES.map((stage) => `${game}-${stage}`)))('%s', (name) => {
    const recorded = () => JSON.parse(String(fixture(`${name}.seen.json`)));

    test('the database keeps its links, shows each seat the same, undoes to the start, and plays on', async () => {
      const { id, invites, seen } = recorded();
      for (const { seat, secret } of invites) expect(await tables.placeFor({ secret })).toEqual({ id, seat });
      await expectWhole(id, seen);
    });

    test('the export shows each seat the same, undoes to the start, and plays on', async () => {
      await expectWhole(
        await tables.restore(readTableFile(RULE_SETS, String(fixture(`${name}.table.json`)), name)),
        recorded().seen,
      );
    });
  });
});
