import { describe, expect, test } from 'vitest';
import { amend } from '../../edits/amend.js';
import { viewOf } from '../../views/seat-view.js';
import { after, doTask, pageOf, scenarioOf, sheetOf } from '../testing/campaigns.js';
import { ScriptedHeist } from '../testing/scripted-heist.js';
import { palladium } from './index.js';
import {
  act,
  chance,
  enter,
  FAIL,
  FOE,
  failTo,
  fields,
  fighting,
  foeKinds,
  inside,
  meters,
  onMap,
  outside,
  PASS,
  STEALTH,
  sheet,
  spotted,
  wait,
} from './testing/runs.js';

const HOUND = { name: 'Hell Hound', kind: 'combat', vdc: 7, bonus: 9, damage: '1d4' };
const entered = (catalog) => new ScriptedHeist(palladium, fields({ catalog })).act('ada', 'enter', 'lab', PASS);

describe("the GM's own ICE", () => {
  const catalog = { ice: [HOUND] };

  test('fights with its numbers, which the odds against it show', () => {
    const run = fighting('Hell Hound', { catalog });
    expect(chance(run, 'strike', FOE)).toBeLessThan(chance(fighting(), 'strike', FOE));
    expect(wait(run, 10, 15, 4).said).toContain('Ada takes 4 damage: their health is down to 26.');
  });

  test('can be sent by the GM, and by an effect', () => {
    const sent = amend(entered(catalog).run, 'defender', { kind: 'Hell Hound' }).history.entry.state;
    const summoned = entered(catalog).happen({ defender: 'hell hound', at: 'Lab' }).state;
    expect([sent.foes, summoned.foes]).toMatchObject([[HOUND], [HOUND]]);
  });
});

describe('an override of stock ICE', () => {
  const catalog = {
    ice: [
      { name: 'combat', vdc: 3 },
      { name: 'administrator', vdc: 4 },
    ],
  };

  test('reaches the stock steps and stock resident ICE', () => {
    const resident = enter(outside({ catalog, node: { color: 'purple' } }), 'lab', PASS, FAIL);
    expect([failTo(9, inside({ catalog })), resident].map((run) => run.state.foes[0].vdc)).toEqual([3, 3]);
  });

  test('reaches an administrator whom an effect or the operators send', () => {
    const alerted = inside({ catalog, steps: [{ at: 1, do: 'alert' }] });
    alerted.act('search', { target: 'lab', choices: ['jack-in'], faces: [FAIL] });
    const named = entered(catalog).happen({ defender: 'Mr Pell', at: 'Lab' });
    expect([alerted.state.foes, named.state.foes]).toMatchObject([[{ vdc: 4 }], [{ name: 'Mr Pell', vdc: 4 }]]);
  });
});

test("the GM's own program adds to the odds and the roll, under its name", () => {
  const catalog = { programs: [{ name: 'Crowbar', kind: 'decryption', percent: 25 }] };
  const run = outside({ catalog, hacker: { programs: [{ kind: 'Crowbar' }, STEALTH] } });
  expect(chance(run, 'enter', 'lab')).toBe(75);
  expect(enter(run, 'lab', 75).modifiers()).toEqual({ Crowbar: 25, Green: -10 });
});

describe("between runs, the catalog's programs", () => {
  const catalog = { programs: [{ name: 'Crowbar', kind: 'decryption', percent: 25 }] };
  const run = after(scenarioOf('palladium', { catalog, nodes: [{ name: 'Lab' }] }));

  test('are named to the GM alone', () => {
    const isNamed = (seat) => JSON.stringify(viewOf(run, seat)).includes('Crowbar');
    expect(['gm', 'hacker:cyberjacker', 'crew'].map(isNamed)).toEqual([true, false, false]);
  });

  test("go on the deck at the GM's price", () => {
    const sold = doTask(run, 'catalog-program', { kind: 'Crowbar', price: '$9,000' });
    expect(sheetOf(sold).programs[0]).toMatchObject(catalog.programs[0]);
    expect(pageOf(sold).status).toMatchObject([{ label: 'Spent', value: '$9,000' }]);
  });
});

test.each([
  ['Shiva', 'Shiva'],
  ['standard', undefined],
])('a deck called %s gives its D.T.C., speed and storage', (name, deck) => {
  const run = spotted({}, { catalog: { decks: [{ name, dtc: 80, speed: 10, storage: 90 }] }, hacker: { deck } });
  expect([meters(run).Deck, sheet(run).Storage]).toEqual([80, '84 of 90']);
  expect(act(run, 'shoot', FOE, 1, 20, 1).modifiers()['V.P.P.']).toBe(4);
});

describe('a color', () => {
  test.each([
    [{ name: 'Jade', color: 'green', penalty: '-35%' }, 'Jade'],
    [{ name: 'green', penalty: -35 }, 'green'],
  ])('with a penalty of its own changes the map, the odds and the roll: %j', (entry, color) => {
    const run = outside({ catalog: { nodes: [entry] }, node: { color } });
    expect([onMap(run, 'lab').caption, chance(run, 'enter', 'lab')]).toEqual(['Green −35%', 35]);
    expect(enter(run, 'lab', 36).rolls[0].verdict).toBe('Failure');
  });

  test('with a penalty of its own worsens by as much as the stock one would', () => {
    expect(onMap(failTo(12, inside({ node: { penalty: -35 } })), 'lab').caption).toBe('Orange −40%');
  });
});

test('a node can have ICE of a milder color than its own', () => {
  expect(spotted({}, { node: { iceColor: 'white' } }).state.foes).toMatchObject([{ vdc: 10, bonus: 0 }]);
});

test.each([
  ['Paranoid', 'Paranoid'],
  ['standard', undefined],
])('a table called %s gives the Security Steps', (name, table) => {
  const catalog = {
    ice: [{ name: 'Gremlin', kind: 'wrecker' }],
    tables: [{ name, steps: [{ at: 1, ice: 'Gremlin' }] }],
  };
  expect(foeKinds(act(inside({ catalog, table }), 'search', 'lab', FAIL))).toEqual(['wrecker']);
});
