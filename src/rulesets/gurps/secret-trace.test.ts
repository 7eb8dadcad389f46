import { describe, expect, test } from 'vitest';
import { Random } from '../../dice/random.js';
import { startRun } from '../../run/step.js';
import { applyCommand } from '../../table/commands.js';
import { Table } from '../../table/table.js';
import { scenarioFor } from '../testing/rehearsal.js';
import { gurps } from './index.js';
import { ADA, access, BO, effects, FUMBLE, fields, outside, penetrate, wait } from './testing/runs.js';

const PLAYERS = ['hacker:ada', 'hacker:bo', 'crew'];
const PENETRATE = { type: 'act', action: 'penetrate', target: 'lab' };
const scenario = scenarioFor(gurps, fields({ hackers: [ADA, BO] }));

/** A fresh run in which Ada's first Penetration gives public access, with or without a secret trace. */
function runWhere(traced) {
  for (let seed = 0; seed < 5000; seed++) {
    const run = startRun(gurps, scenario, String(seed), ['ada']);
    const [ada] = applyCommand(run, PENETRATE).history.entry.state.hackers;
    if (ada.accounts[0].access === 'public' && ada.secretlyTracedBy.length > 0 === traced) return run;
  }
  throw new Error('No seed gives that result.');
}

/** Plays a run at a table, and keeps the JSON of all that the players are sent. */
function watched(run) {
  let table = new Table(run);
  const sit = () => PLAYERS.map((player) => table.sit(player));
  sit();
  let stored = { head: table.opening.head, entries: table.opening.added };
  const store = ({ head, kept, added }) => {
    stored = { head, entries: [...stored.entries.slice(0, kept), ...added] };
  };
  return {
    catchUp: (seat) => table.catchUp(seat),
    order(command) {
      const seat = PLAYERS.find((player) => table.catchUp(player).view.awaiting?.you);
      const from = command.type === 'end' ? 'gm' : seat;
      const { change, commit } = table.order(from, { version: table.catchUp(from).version, command });
      store(change);
      const updates = commit();
      return JSON.stringify(PLAYERS.map((player) => [updates.get(player), table.catchUp(player)]));
    },
    /** Reopens the table from its store, so that both runs can go on with the same dice. */
    reseed(seed) {
      table = Table.open(gurps, { ...stored, scenario, head: { ...stored.head, random: Random.seeded(seed).state } });
      sit();
    },
  };
}

/** Any open move that keeps the run going, or nothing once it waits on the GM or is over. */
function nextCommand(table, step) {
  const view = PLAYERS.map((seat) => table.catchUp(seat).view).find(({ awaiting }) => awaiting?.you);
  if (!view) return undefined;
  if (view.prompt)
    return view.prompt.kind === 'dice' ? { type: 'roll' } : { type: 'choose', option: view.prompt.options[0].id };
  const moves = view.actions.filter(
    ({ closed, move }) => !closed && !['leave', 'something-else'].includes(move.action),
  );
  return { type: 'act', ...moves[step % moves.length].move };
}

describe('a critical failure on Penetration', () => {
  const runs = [runWhere(true), runWhere(false)];

  test.each(['a', 'b', 'c'])('sends the players the very bytes of a near miss, until the debrief (dice %s)', (seed) => {
    const [traced, missed] = runs.map(watched);
    expect(traced.order(PENETRATE)).toBe(missed.order(PENETRATE));
    expect(JSON.stringify(traced.catchUp('gm'))).toContain('Traced in secret');
    for (const table of [traced, missed]) table.reseed(seed);

    let steps = 0;
    for (let command = nextCommand(traced, 0); command && steps < 16; command = nextCommand(traced, ++steps)) {
      expect(traced.order(command)).toBe(missed.order(command));
    }
    expect(steps).toBeGreaterThan(7);

    expect(traced.order({ type: 'end' })).not.toBe(missed.order({ type: 'end' }));
    for (const seat of ['hacker:ada', 'crew']) {
      const revealed = (table) => table.catchUp(seat).view.debrief.notes.some((note) => note.includes('near miss'));
      expect([traced, missed].map(revealed)).toEqual([true, false]);
    }
  });

  test('is rolled behind the screen, even for a player with real dice', () => {
    const table = watched(runs[1]);
    table.order(PENETRATE);
    const { view, log } = table.catchUp('hacker:ada');
    expect(view.prompt).toBeUndefined();
    expect(log.lines.filter(({ roll }) => roll)).toEqual([]);
  });

  test('starts no countdown, and shows its cost in the debrief', () => {
    const run = penetrate(outside(), FUMBLE);
    for (let turn = 0; turn < 7; turn++) wait(run);
    expect(access(run)).toBe('public');
    expect(run.act('leave').debrief).toMatchObject({ noticed: true, located: true });
  });
});

describe('with open Penetration', () => {
  const setting = { houseRules: { openPenetration: true } };

  test('the player throws their own dice', () => {
    const run = applyCommand(startRun(gurps, scenarioFor(gurps, fields(setting)), 'open', ['ada']), PENETRATE);
    expect(new Table(run).catchUp('hacker:ada').view.prompt).toMatchObject({ kind: 'dice' });
  });

  test('a critical failure has the same effect, but the player is told the truth', () => {
    const run = penetrate(outside(setting), FUMBLE);
    expect(run.said.join(' ')).not.toContain('suspects nothing');
    expect(effects(run)).toEqual({ 'Traced in secret': true });
    expect(access(run)).toBe('public');
  });
});
