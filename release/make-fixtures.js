// Freezes what the present build stores, for every later release to open: node release/make-fixtures.js FOLDER

import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { nextRun } from '../dist/campaign/next-run.js';
import { RULE_SETS } from '../dist/rulesets/index.js';
import { shippedFile } from '../dist/server/shipped.js';
import { Store } from '../dist/server/store.js';
import { readTableFile, tableFileText } from '../dist/server/table-file.js';
import { Backups } from '../dist/table/gm/backups.js';
import { scenarioCard } from '../dist/table/gm/shipped.js';
import { Tables } from '../dist/table/tables.js';

/** The first scenario is played in every stage, and the second is the campaign's next job. */
const GAMES = {
  savage: ['double-booking', 'cold-chain'],
  'combat-decker': ['rooftop-delivery', 'first-run'],
  gurps: ['lights-out', 'the-quiet-ward'],
  palladium: ['deep-water', 'paper-trail'],
  shadowrun: ['red-tide', 'second-opinion'],
  starwars: ['prisoner-transfer', 'docking-bay'],
  heist: ['dead-air', 'first-run'],
};

const HACKER = 'format: 1\nruleset: savage\nname: Wren\nskills: { hacking: d10 }\n';
const CATALOG = 'format: 1\nruleset: palladium\nname: House ICE\ncatalog: { ice: [{ name: tracer, bonus: 5 }] }\n';
const SITE = 'format: 1\nsite: Lighthouse\n';
const FEED = { webhook: { id: '1', token: 'fixture' }, progress: { next: { entry: 1, part: 0 } } };

const STAGES = {
  async 'mid-run'(table) {
    const [{ id: hacker, controls }] = table.view().hackers;
    await table.step();
    await table.order({ type: 'narrate', text: 'Rain on the windows.' });
    await table.until(({ prompt }) => !prompt);
    await table.order({ type: 'form', form: 'file', values: { name: 'Memo', text: 'Lunch is at one.', known: 'no' } });
    await table.step();
    await table.until(({ prompt }) => !prompt);
    await table.order({
      type: 'form',
      form: 'modifier',
      values: { hacker, action: 'any', label: 'Coffee', value: '1' },
    });
    await table.order({ type: 'propose', hacker, sheet: { ...controls.written, name: 'Understudy' } });
    await table.step();
    await table.order({ type: 'undo' });
  },
  async 'mid-prompt'(table) {
    await table.order({ type: 'switch', which: 'dice', on: true });
    for (const { id } of table.view().hackers) await table.order({ type: 'use-dice', hacker: id, real: true });
    await table.until(({ prompt }) => prompt);
    await table.step();
    await table.until(({ prompt, debrief }) => prompt || debrief);
    if (table.view().debrief) while (!table.view().prompt) await table.order({ type: 'undo' });
  },
  async finished(table) {
    await table.until(({ debrief }) => debrief);
    await table.order({ type: 'release' });
  },
  async campaign(table, job) {
    const pass = (amount, unit) => table.order({ type: 'form', form: 'pass-time', values: { amount, unit } });
    await table.order({ type: 'quick-resolve' });
    await pass('3', 'month');
    const [{ id: hacker, controls }] = table.view().hackers;
    await table.order({ type: 'accept', hacker, sheet: { ...controls.written, name: 'Veteran' } });
    await table.change((run) => nextRun(run, job));
    await table.order({ type: 'quick-resolve' });
    await pass('2', 'hour');
    await pass('1', 'week');
    await table.order({ type: 'undo' });
  },
};

const [folder] = process.argv.slice(2);
const data = mkdtempSync(join(tmpdir(), 'paydata-'));
const store = new Store(RULE_SETS, data);
const tables = new Tables(RULE_SETS, store, () => 'fixture');
const write = (name, content) =>
  writeFileSync(
    join(folder, `${name}.br`),
    brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  );

async function sitAt(id) {
  // Nothing else uses these tables, so one may be played outside its turn.
  const open = await tables.at(id, (opened) => opened);
  const view = () => open.table.catchUp('gm').view;
  const joinCrew = (name) => open.claim({ name, best: 'notice', secret: `a-crew-link-at-${id}` });
  const order = (command) => open.order('gm', { version: open.table.catchUp('gm').version, command });
  const step = () => {
    const { hint, prompt } = view();
    return order(
      hint?.command ?? (prompt.kind === 'dice' ? { type: 'roll' } : { type: 'choose', option: prompt.options[0].id }),
    );
  };
  const until = async (reached) => {
    while (!reached(view())) await step();
  };
  const seats = () => ['gm', ...open.invites.map(({ seat }) => seat)];
  const seen = () => Object.fromEntries(seats().map((seat) => [seat, open.table.catchUp(seat)]));
  const change = (make) => open.change(make);
  return { id, view, order, step, until, seen, joinCrew, change, invites: () => open.invites };
}

/** What every seat sees now, and after each undo back to the start. */
async function rewind(text) {
  const copy = await sitAt(await tables.restore(readTableFile(RULE_SETS, text, 'the export')));
  const seen = [copy.seen()];
  while (copy.view().canUndo) {
    await copy.order({ type: 'undo' });
    seen.push(copy.seen());
  }
  await tables.delete(copy.id);
  return seen;
}

/** One file of each kind besides scenarios: a hacker with a pick, a catalog and a site. */
async function stockLibrary({ library }) {
  const heist = scenarioCard(RULE_SETS, shippedFile(RULE_SETS, 'dead-air'));
  await library.pick({ scenario: heist.name, seat: 'marrow' }, await library.add(HACKER, 'hacker'), [heist]);
  await library.add(CATALOG, 'catalog');
  await library.add(SITE, 'site');
}

mkdirSync(folder, { recursive: true });
await stockLibrary(store);
write('library.backup.json', await new Backups(tables, store.library).make());
for (const [game, names] of Object.entries(GAMES)) {
  const [first, job] = names.map((name) => shippedFile(RULE_SETS, name));
  await store.library.add(first.text, first.name);
  for (const [stage, play] of Object.entries(STAGES)) {
    const table = await sitAt(await tables.create(first.scenario));
    if (game === 'heist') await table.joinCrew('Zed');
    await play(table, job.scenario);
    const text = tableFileText(await tables.stored(table.id));
    write(`${game}-${stage}.table.json`, text);
    write(
      `${game}-${stage}.seen.json`,
      JSON.stringify({ id: table.id, invites: table.invites(), seen: await rewind(text) }),
    );
    console.log(`${game}, ${stage}: ${(await tables.cards()).find(({ id }) => id === table.id).status}`);
  }
}
const [{ id: posting }] = await tables.cards();
await store.feeds.write(posting, FEED);
store.close();
write('paydata.sqlite', readFileSync(join(data, 'paydata.sqlite')));
