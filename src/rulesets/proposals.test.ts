import { describe, expect, test } from 'vitest';
import { presentWorld } from '../campaign/downtime.js';
import { sheetChanges } from '../prep/sheet-facts.js';
import { applyCommand } from '../table/commands.js';
import { authorized } from '../table/permissions.js';
import { viewOf } from '../views/seat-view.js';
import { after, back, doTask, scenarioOf, sheetOf } from './testing/campaigns.js';

const hacker = 'cyberjacker';
const done = after(scenarioOf('palladium', { nodes: [{ name: 'Vault' }] }));

const controlsOf = (run) => viewOf(run, `hacker:${hacker}`).hackers[0].controls;
const changesIn = (run) => sheetChanges(run.rules, controlsOf(run).written, controlsOf(run).proposal.sheet);
const propose = (run, change) =>
  applyCommand(run, { type: 'propose', hacker, sheet: { ...controlsOf(run).written, ...change } });
const accept = (run) => applyCommand(run, { type: 'accept', hacker, sheet: controlsOf(run).proposal.sheet });
const decline = (run) => applyCommand(run, { type: 'decline', hacker });
const undo = (run) => applyCommand(run, { type: 'undo' });
const buy = (run) => doTask(run, 'stealth', { percent: '70', name: 'Watchdog', way: 'buy' });
const programsOf = ({ programs }) => programs.map(({ name }) => name);

const proposed = propose(done, { skills: { ...sheetOf(done).skills, hacking: 70 } });
const HACKING = { label: 'Computer Hacking', value: '60 → 70' };

describe('a proposal is the fields that changed', () => {
  test('so a program that is bought while it waits is still there once it is accepted', () => {
    const bought = buy(proposed);
    expect(changesIn(bought)).toEqual([HACKING]);
    expect(sheetOf(accept(bought))).toEqual({ ...sheetOf(bought), skills: { ...sheetOf(done).skills, hacking: 70 } });
    expect(programsOf(sheetOf(accept(bought)))).toContain('Watchdog');
  });

  test('also once it has been declined', () => {
    expect(changesIn(buy(decline(proposed)))).toEqual([HACKING]);
  });

  test('so one program can be dropped while another is bought', () => {
    const dropping = propose(done, { programs: sheetOf(done).programs.slice(0, 2) });
    expect(programsOf(sheetOf(accept(buy(dropping))))).toEqual(['Watchdog', 'Decryption', 'Stealth']);
  });

  test('so the deck goes on running a program that is bought while another is changed', () => {
    const [first, ...others] = sheetOf(done).programs;
    const bought = buy(propose(done, { programs: [{ ...first, percent: 15 }, ...others] }));
    const loadedIn = (run) => presentWorld(run).state.hackers[0].loaded;
    expect(loadedIn(accept(bought))).toEqual(loadedIn(bought));
    expect(loadedIn(accept(bought))).toContain('watchdog');
  });

  test('so it does not bring back a purchase that was undone', () => {
    expect(programsOf(sheetOf(accept(undo(propose(buy(done), { iq: 15 })))))).not.toContain('Watchdog');
  });

  test("so it waits through the GM's own change, and keeps that", () => {
    const changed = applyCommand(proposed, {
      type: 'accept',
      hacker,
      sheet: { ...controlsOf(proposed).written, iq: 9 },
      unasked: true,
    });
    expect(sheetOf(accept(changed))).toMatchObject({ iq: 9, skills: { hacking: 70 } });
  });
});

describe('undoing Accept', () => {
  const accepted = accept(proposed);

  test('brings the proposal back, and a redo accepts it again', () => {
    expect(controlsOf(undo(accepted))).toEqual(controlsOf(proposed));
    expect(controlsOf(applyCommand(undo(accepted), { type: 'redo' }))).toEqual(controlsOf(accepted));
  });

  test('keeps what the player has sent in since, and so does a redo', () => {
    const undone = undo(propose(accepted, { iq: 15 }));
    const iq = { label: 'I.Q.', value: '14 → 15' };
    expect(changesIn(undone)).toEqual([iq, HACKING]);
    expect(changesIn(applyCommand(undone, { type: 'redo' }))).toEqual([iq]);
  });
});

describe('a declined proposal', () => {
  const declined = decline(proposed);
  const withdraw = { type: 'withdraw', hacker };

  test('goes when its player dismisses it, which no other player can', () => {
    expect(controlsOf(applyCommand(declined, withdraw)).proposal).toBeUndefined();
    expect(() => authorized(declined, `hacker:${hacker}`, withdraw)).not.toThrow();
    expect(() => authorized(declined, 'hacker:other', withdraw)).toThrow('only your own');
  });

  test('goes with the next run, while one that has had no answer stays', () => {
    expect(controlsOf(back(declined)).proposal).toBeUndefined();
    expect(changesIn(back(proposed))).toEqual([HACKING]);
  });
});

describe('the review of a list', () => {
  const owner = buy(done);
  const { programs } = sheetOf(owner);
  const review = (changed) =>
    changesIn(propose(owner, { programs: changed })).map(({ label, value }) => `${label}: ${value}`);

  test('names the entry that is removed, and no other', () => {
    expect(review(programs.filter(({ name }) => name !== 'Watchdog'))).toEqual(['Programs: Removes Watchdog']);
  });

  test('gives the numbers of a new entry, and the one that differs in a changed entry', () => {
    const raised = programs.map((program) => (program.name === 'Watchdog' ? { ...program, percent: 75 } : program));
    expect(review([...raised, { name: 'Pike', kind: 'melee', damage: '4d6' }])).toEqual([
      'Programs: Watchdog: Percent 70 → 75',
      'Programs: Adds Pike (melee, damage 4d6, loaded)',
    ]);
  });

  test('tells of a new order, which decides what the deck runs', () => {
    expect(review(programs.toReversed())).toEqual(['Programs: Puts them in another order']);
  });
});
