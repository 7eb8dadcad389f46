import { describe, expect, test } from 'vitest';
import { startRun } from '../../run/step.js';
import { applyCommand } from '../../table/commands.js';
import { after, doTask, pageOf, scenarioOf, sheetOf, upkeep } from '../testing/campaigns.js';
import { gurps } from './index.js';
import {
  access,
  armed,
  by,
  dice,
  effects,
  facts,
  hunted,
  meters,
  outside,
  penetrate,
  sheet,
  wait,
} from './testing/runs.js';

const FLATLINE = { name: 'Flatline', kind: 'wipe', complexity: 2 };
const chanceOf = (run) => run.offered('penetrate', 'lab').odds.exact;

test("a program of the GM's own strikes as its kind does", () => {
  const run = hunted({ catalog: { programs: [FLATLINE] }, system: armed({ kind: 'Flatline' }) });
  expect(wait(run, by(3, 2), dice(5)).modifiers()).toEqual({ Flatline: 2 });
  expect(effects(run).Wiped).toBe('−2');
});

test('a change to a stock program reaches stock software, and the odds', () => {
  const run = outside({ catalog: { programs: [{ name: 'defensive', released: '2095-10' }] } });
  expect(chanceOf(run)).toBe(chanceOf(outside({ system: { operation: 8 } })));
  expect(access(penetrate(run, by(1)))).toBe('limited');
});

test.each([
  ['a new kind of system', { name: 'Bank', type: 'megacorp', iq: 5 }, 'Bank'],
  ['a changed stock one', { name: 'local', complexity: 8, iq: 5 }, 'local'],
])('%s sets the odds and the roll', (_, entry, type) => {
  const run = outside({ catalog: { systems: [entry] }, system: { type } });
  expect(chanceOf(run)).toBe(chanceOf(outside({ system: { operation: 7 } })));
  expect(access(penetrate(run, by(0)))).toBe('limited');
  expect(run.modifiers(1)).toEqual({ Defensive: 8 });
});

test("a deck of the GM's own gives its name, its IQ and stock software at its Complexity", () => {
  const decks = [{ name: 'Kestrel', complexity: 7, iq: 12 }];
  const run = outside({ catalog: { decks }, hacker: { deck: { model: 'Kestrel' } } });
  expect([sheet(run).Kestrel, meters(run)['Deck health (IQ)']]).toEqual(['Complexity 7, neural interface', 12]);
  expect(access(penetrate(run, by(2)))).toBe('limited');
});

test.each([
  ['Flatline', { Flatline: 'Wipe 2, Black ICE' }],
  ['zap', { Zap: '3, Black ICE' }],
  ['wipe', { Wipe: '6, Black ICE' }],
])('the GM arms a system in play with %s, as the catalog has it', (kind, shown) => {
  const start = outside({ catalog: { programs: [FLATLINE, { name: 'zap', complexity: 3 }] } });
  const command = { type: 'form', form: 'ice', values: { kind } };
  const { scenario, history } = applyCommand(startRun(gurps, start.scenario, 'ice'), command);
  expect(facts({ scenario, state: history.entry.state })).toMatchObject(shown);
});

describe('the shop between runs', () => {
  const valet = { name: 'Valet', kind: 'utility', complexity: 3, skill: 'driving', attribute: 'dx' };
  const programs = [FLATLINE, valet, { name: 'Latchkey', kind: 'intrusion' }];
  const run = after(scenarioOf('gurps', { nodes: [{ name: 'Lab' }], catalog: { programs } }));
  const listed = (shop) =>
    pageOf(shop)
      .tasks.find(({ id }) => id === 'buy')
      .fields[0].options.flatMap(({ label, sets }) => (sets ? [label] : []));

  test("sells the catalog's programs as they are written, at the price of their Complexity", () => {
    const shopped = doTask(run, 'buy', { kind: 'Valet', complexity: '1' });
    expect(sheetOf(shopped).software.at(-1)).toMatchObject(valet);
    expect(pageOf(shopped).status.at(-1)).toMatchObject({ label: 'Spent', value: '$200' });
  });

  test('names its Black ICE to the players only while the black market is open', () => {
    expect(listed(run)).toEqual(['Valet (Utility 3)', 'Latchkey (Intrusion 5)']);
    expect(listed(upkeep(run, 'black-market'))).toContain('Flatline (Wipe 2)');
  });
});
