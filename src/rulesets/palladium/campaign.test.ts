import { describe, expect, test } from 'vitest';
import { nextRun } from '../../campaign/next-run.js';
import { quoteFor } from '../../campaign/tasks.js';
import { oddsOf } from '../../referees/odds.js';
import { viewOf } from '../../views/seat-view.js';
import {
  after,
  back,
  doTask,
  elsewhere,
  ended,
  hackerOnReturn,
  pageOf,
  report,
  scenarioOf,
  sheetOf,
  stateOf,
  wait,
} from '../testing/campaigns.js';
import { STOCK_HACKER } from './sheet.js';

const scenario = scenarioOf('palladium', { nodes: [{ name: 'Vault' }] });
const ailing = (kind, minutes) => after(scenario, (now) => Object.assign(now, { ailment: { kind, minutes } }));

test('Link Shock goes with the cyberjacker until its hours are up', () => {
  const shocked = (span) => back(wait(ailing('dazed', 180), span)).scenario.hackers[0].linkShock;
  expect([shocked('179 minute'), shocked('3 hour')]).toEqual([true, false]);
});

test('a coma gives a save each hour, and ends in death when the hours run out', () => {
  const coma = ailing('coma', 120);
  expect(() => back(coma)).toThrow('is in a coma');
  expect(report(wait(coma, '1 day', '99', '99', '1', '1')).at(-1)).toContain('wakes from the coma');
  expect(report(wait(coma, '1 day', '99', '99', '99', '99')).at(-1)).toBe(
    'Cyberjacker fails 2 saves, and dies in the coma.',
  );
});

test("V.D.C. comes back by the next run, and a deck's D.T.C. does not", () => {
  expect(
    hackerOnReturn(after(scenario, (now) => Object.assign(now.damage, { vdc: 9, dtc: 7, tdc: 5 }))).damage,
  ).toEqual({ vdc: 0, dtc: 7, tdc: 0 });
});

test("the Security Total resets after 24 hours, and ghosthacking's results stay", () => {
  const ghosts = [{ victim: 'vault', change: 'memories' }];
  const left = after(scenario, (_, state) =>
    Object.assign(state, { ghosts, systems: [{ ...state.systems[0], total: 2 }] }),
  );
  expect(stateOf(back(wait(left, '23 hour'))).systems[0].total).toBe(2);
  expect(stateOf(back(wait(left, '24 hour')))).toMatchObject({ ghosts, systems: [{ total: 0 }] });
});

describe('the workshop', () => {
  const run = after(scenario);
  const gun = { dice: '4', sides: '6', name: 'Zapper', way: 'write' };
  const names = (from) => sheetOf(from).programs.map(({ name }) => name);

  test('a design shows its penalty, odds, time, payload and price', () => {
    const bench = run.rules.campaign.tasks.find(({ id }) => id === 'ranged');
    const { facts, attempt } = quoteFor(run.rules, bench, sheetOf(run), gun);
    expect(facts.map(({ value }) => value)).toEqual(['−15%', '14 days', '$24,000', '15 shots', '48']);
    expect(oddsOf(attempt).exact).toBe('9/20');
  });

  test('writing takes its days, and then one Programming roll', () => {
    const working = wait(doTask(run, 'ranged', gun), '13 day');
    expect(pageOf(working).status).toMatchObject([{ label: 'At work', value: '1 day to go' }]);
    expect(names(wait(working, '1 day', '45'))).toContain('Zapper');
    expect(names(wait(working, '1 day', '46'))).not.toContain('Zapper');
    expect(() => doTask(working, 'melee')).toThrow('is at work on something else');
  });

  test.each([
    ['decryption', { percent: '10' }, 7, 50],
    ['stealth', { percent: '30' }, 7, 60],
    ['stealth', { percent: '50' }, 7, 50],
    ['ranged', { sides: '8' }, 14, 15],
    ['melee', { dice: '6', sides: '6' }, 3, 60],
    ['melee', { dice: '6', sides: '10' }, 3, 30],
  ])('writing %s %j takes %i days, and at 60 in Programming needs %i', (kind, design, days, needed) => {
    const working = doTask(run, kind, { ...design, name: 'Opus', way: 'write' });
    const works = (face) => names(wait(working, `${days} day`, String(face))).includes('Opus');
    expect([needed, needed + 1].map(works)).toEqual([true, false]);
    expect(pageOf(wait(working, `${days - 1} day`)).status).toMatchObject([{ value: '1 day to go' }]);
  });

  test.each([
    ['decryption', { percent: '10' }, '$40,000'],
    ['ranged', { dice: '4', sides: '6' }, '$24,000'],
    ['melee', { dice: '8', sides: '6' }, '$14,400'],
  ])('buying %s %j costs %s', (kind, design, value) => {
    expect(pageOf(doTask(run, kind, { ...design, way: 'buy' })).status).toMatchObject([{ label: 'Spent', value }]);
  });

  test('a bought program is there at once, at its price, and is the one that the deck runs', () => {
    const bought = doTask(run, 'stealth', { percent: '70%', name: 'Cloak', way: 'buy' });
    expect(pageOf(bought).status).toMatchObject([{ label: 'Spent', value: '$105,000' }]);
    expect(hackerOnReturn(bought).loaded).toEqual(['cloak', 'decryption', 'melee-weapon']);
  });

  test('a ranged weapon can do one die × 10, which counts as ten dice', () => {
    const bought = doTask(run, 'ranged', { sides: '6x10', way: 'buy' });
    expect(viewOf(bought, 'gm').hackers[0].sheet).toContainEqual({
      label: 'Ranged weapon',
      value: '1D6×10, 10 of 10 shots, $60,000',
    });
  });

  test('ghosthacking software costs $50,000 or more', () => {
    const bought = doTask(run, 'ghosthack', { price: '$80,000' });
    expect([pageOf(bought).status[0].value, hackerOnReturn(bought).loaded[0]]).toEqual(['$80,000', 'ghosthacking']);
    expect(() => doTask(run, 'ghosthack', { price: '49999' })).toThrow('The price');
  });

  test('a miscellaneous program does what its owner and the GM have agreed', () => {
    expect(
      sheetOf(doTask(run, 'miscellaneous', { name: 'Flare', text: 'Lights up a node.' })).programs[0],
    ).toMatchObject({ kind: 'miscellaneous', text: 'Lights up a node.' });
  });

  test('it is closed to someone who is not conscious', () => {
    expect(pageOf(ailing('coma', 120)).tasks).toEqual([]);
  });

  test("a design past the rules' limits is refused", () => {
    expect(() => doTask(run, 'decryption', { percent: '61' })).toThrow('from 1 to 60');
    expect(() => doTask(run, 'stealth', { percent: '93' })).toThrow('from 1 to 92');
    expect(() => doTask(run, 'melee', { dice: '7' })).toThrow("one die for each 10% of its author's Programming");
  });
});

test('the GM can move someone in a coma to better care, which stays with them', () => {
  const moved = doTask(ailing('coma', 120), 'care', { care: 'hospital' });
  expect(report(wait(moved, '1 hour', '66', '66')).at(-1)).toBe('Cyberjacker wakes from the coma.');
});

test('a program in a downloaded file is on the deck from the next run, and only once', () => {
  const files = [{ name: 'Gift', program: { name: 'Sling', kind: 'ranged', damage: '2d6' } }];
  const take = (now) => now.known.read.push('gift');
  const once = after(scenarioOf('palladium', { nodes: [{ name: 'Board', files }] }), take);
  expect(hackerOnReturn(once).loaded).toContain('sling');
  expect(sheetOf(ended(back(once), take)).programs).toHaveLength(4);
});

test("a cyberjacker keeps their own theme, and does not get that of the next job's hacker", () => {
  const themed = (theme) =>
    scenarioOf('palladium', { nodes: [{ name: 'Vault' }], hackers: [{ ...STOCK_HACKER, theme }] });
  expect(nextRun(after(themed('reef')), themed('castle')).scenario.hackers[0].theme).toBe('reef');
});

test('a victim stays changed through a job on the same network that leaves them out', () => {
  const ghosts = [{ victim: 'vault', change: 'memories' }];
  const between = ended(
    nextRun(
      after(scenario, (_, state) => Object.assign(state, { ghosts })),
      scenarioOf('palladium', { nodes: [{ name: 'Annex' }] }),
    ),
  );
  expect(viewOf(between, 'gm').campaign.networks[0].facts).toEqual([{ label: 'Vault has new memories' }]);
  expect(stateOf(nextRun(between, scenario)).ghosts).toEqual(ghosts);
});

test('a system that a later job leaves out keeps its Security Total for the 24 hours, and its ghosts', () => {
  const ghosts = [{ victim: 'vault', change: 'memories' }];
  const left = after(scenario, (_, state) =>
    Object.assign(state, { ghosts, systems: [{ ...state.systems[0], total: 2 }] }),
  );
  const away = elsewhere(wait(left, '20 hour'));
  const stateAfter = (span) => stateOf(nextRun(wait(away, span), scenario));
  expect(stateAfter('3 hour')).toMatchObject({ ghosts, systems: [{ total: 2 }] });
  expect(stateAfter('4 hour')).toMatchObject({ ghosts, systems: [{ total: 0 }] });
  expect(viewOf(away, 'gm').campaign.networks[0].facts).toHaveLength(2);
});

test("the Security Total holds in a job that leaves out its system's first node", () => {
  const whole = scenarioOf('palladium', { nodes: [{ name: 'Gate', links: ['Vault'] }, { name: 'Vault' }] });
  const left = after(whole, (_, { systems }) => Object.assign(systems[0], { total: 2 }));
  expect(stateOf(nextRun(left, scenario)).systems).toMatchObject([{ id: 'vault', total: 2 }]);
});
