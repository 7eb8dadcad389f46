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
import { Tables } from '../dist/table/tables.js';

/** The first scenario is played in every stage, and the second is the campaign's next job. */
const GAMES = {
  savage: ['double-booking', 'cold-chain'],
  'combat-decker': ['rooftop-delivery', 'first-run'],
  gurps: ['lights-out', 'the-quiet-ward'],
  palladium: ['deep-water', 'paper-trail'],
  shadowrun: ['red-tide', 'second-opinion'],
  starwars: ['prisoner-transfer', 'docking-bay'],
};

const STAGES = {
  'mid-run'(table) {
    const [{ id: hacker, controls }] = table.view().hackers;
    table.step();
    table.order({ type: 'narrate', text: 'Rain on the windows.' });
    table.until(({ prompt }) => !prompt);
    table.order({ type: 'form', form: 'file', values: { name: 'Memo', text: 'Lunch is at one.', known: 'no' } });
    table.step();
    table.until(({ prompt }) => !prompt);
    table.order({ type: 'form', form: 'modifier', values: { hacker, action: 'any', label: 'Coffee', value: '1' } });
    table.order({ type: 'propose', hacker, sheet: { ...controls.written, name: 'Understudy' } });
    table.step();
    table.order({ type: 'undo' });
  },
  'mid-prompt'(table) {
    table.order({ type: 'switch', which: 'dice', on: true });
    for (const { id } of table.view().hackers) table.order({ type: 'use-dice', hacker: id, real: true });
    table.until(({ prompt }) => prompt);
    table.step();
    table.until(({ prompt, debrief }) => prompt || debrief);
    if (table.view().debrief) while (!table.view().prompt) table.order({ type: 'undo' });
  },
  finished(table) {
    table.until(({ debrief }) => debrief);
    table.order({ type: 'release' });
  },
  campaign(table, job) {
    const pass = (amount, unit) => table.order({ type: 'form', form: 'pass-time', values: { amount, unit } });
    table.order({ type: 'quick-resolve' });
    pass('3', 'month');
    const [{ id: hacker, controls }] = table.view().hackers;
    table.order({ type: 'accept', hacker, sheet: { ...controls.written, name: 'Veteran' } });
    tables.change(table.id, (run) => nextRun(run, job));
    table.order({ type: 'quick-resolve' });
    pass('2', 'hour');
    pass('1', 'week');
    table.order({ type: 'undo' });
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

function sitAt(id) {
  const gm = { id, seat: 'gm' };
  const view = () => tables.catchUp(gm).view;
  const order = (command) => tables.order(gm, { version: tables.catchUp(gm).version, command });
  const step = () => {
    const { hint, prompt } = view();
    order(
      hint?.command ?? (prompt.kind === 'dice' ? { type: 'roll' } : { type: 'choose', option: prompt.options[0].id }),
    );
  };
  const until = (reached) => {
    while (!reached(view())) step();
  };
  const seats = () => ['gm', ...tables.invites(id).map(({ seat }) => seat)];
  const seen = () => Object.fromEntries(seats().map((seat) => [seat, tables.catchUp({ id, seat })]));
  return { id, view, order, step, until, seen };
}

/** What every seat sees now, and after each undo back to the start. */
function rewind(text) {
  const copy = sitAt(tables.restore(readTableFile(RULE_SETS, text, 'the export')));
  const seen = [copy.seen()];
  while (copy.view().canUndo) {
    copy.order({ type: 'undo' });
    seen.push(copy.seen());
  }
  tables.delete(copy.id);
  return seen;
}

mkdirSync(folder, { recursive: true });
for (const [game, names] of Object.entries(GAMES)) {
  const [first, job] = names.map((name) => shippedFile(RULE_SETS, name));
  store.library.add(first.text, first.name);
  for (const [stage, play] of Object.entries(STAGES)) {
    const table = sitAt(tables.create(first.scenario));
    play(table, job.scenario);
    const text = tableFileText(tables.stored(table.id));
    write(`${game}-${stage}.table.json`, text);
    write(
      `${game}-${stage}.seen.json`,
      JSON.stringify({ id: table.id, invites: tables.invites(table.id), seen: rewind(text) }),
    );
    console.log(`${game}, ${stage}: ${tables.cards().find(({ id }) => id === table.id).status}`);
  }
}
store.close();
write('paydata.sqlite', readFileSync(join(data, 'paydata.sqlite')));
