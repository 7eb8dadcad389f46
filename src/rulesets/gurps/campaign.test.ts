import { describe, expect, test } from 'vitest';
import { viewOf } from '../../engine/seat-view.js';
import {
  after,
  back,
  chore,
  hackerOnReturn,
  pageOf,
  report,
  scenarioOf,
  sheetOf,
  stateOf,
  upkeep,
  wait,
} from '../testing/campaigns.js';

const software = [{ kind: 'defensive', complexity: 4, released: '2094-11' }];
const scenario = scenarioOf('gurps', {
  nodes: [{ name: 'Bank', complexity: 5, software, files: [{ name: 'Ledger' }] }],
});
const harmed = (harm) => after(scenario, ({ condition }) => Object.assign(condition, harm));

describe('a bogus account', () => {
  const left = after(scenario, (now) => {
    now.accounts = [{ system: 'bank', access: 'full', rebuffs: 2 }];
    now.known.assets = ['ledger'];
  });

  test('that passes its weekly audits lets the hacker straight back to the files', () => {
    const next = back(wait(left, '20 day', '2 3 3', '6 6 6'));
    expect(stateOf(next).hackers[0].accounts).toEqual([{ system: 'bank', access: 'full', rebuffs: 0 }]);
    expect(viewOf(next, 'gm').actions.find(({ move }) => move.action === 'download')).toMatchObject({
      closed: undefined,
    });
  });

  test('is found on 3d at or under Complexity + 2, which the hacker learns only on coming back', () => {
    const found = wait(left, '2 week', '2 3 2');
    expect(report(found).at(-1)).toBe("Netrunner's account on Bank is found and closed, after it passed 0 audits.");
    expect(report(found, 'crew')).toHaveLength(1);
    expect(pageOf(found).standing).toEqual(pageOf(wait(left, '2 week', '6 6 6', '6 6 6')).standing);
    expect(hackerOnReturn(found).accounts).toEqual([]);
  });

  test('is audited once a week, however the time is cut up', () => {
    expect(report(wait(wait(left, '4 day'), '3 day', '6 6 6')).at(-1)).toContain('passes 1 audit');
  });
});

describe('software', () => {
  const aged = wait(after(scenario), '4 month');

  test("ages month by month, while the defenders' keeps its age", () => {
    expect(pageOf(aged).standing[0]).toMatchObject({
      label: 'Intrusion 5',
      value: '4 months old',
      help: '−5 against new software.',
    });
    const { date, nodes, hackers } = back(aged).scenario;
    expect([date, nodes[0].software[0].released, hackers[0].software[0].released]).toEqual([
      '2095-05-01',
      '2095-03-01',
      '2095-01-01',
    ]);
  });

  test('is upgraded and bought at its price, and is then new', () => {
    const shopped = chore(chore(aged, 'upgrade', { program: 'intrusion' }), 'buy', { kind: 'zap', complexity: '4' });
    expect(sheetOf(shopped).software.map(({ released }) => released.slice(5, 7))).toEqual(['05', '01', '01', '05']);
    expect(pageOf(shopped).standing.at(-1)).toMatchObject({ label: 'Spent', value: '$2,600' });
  });

  test('that the deck cannot run is refused', () => {
    expect(() => chore(aged, 'upgrade', { complexity: '6' })).toThrow('That breaks a rule');
  });

  test('stays worn until it is reinstalled', () => {
    const worn = wait(harmed({ wear: [{ program: 'intrusion', lost: 3 }] }), '1 week');
    expect(hackerOnReturn(worn).condition.wear).toHaveLength(1);
    expect(hackerOnReturn(chore(worn, 'reinstall')).condition.wear).toEqual([]);
  });
});

test('a crashed system stays down until it is repaired', () => {
  const crashed = wait(
    after(scenario, (_, { defenders }) => Object.assign(defenders[0].condition, { out: 'has crashed' })),
    '1 year',
  );
  expect(stateOf(back(crashed)).defenders[0].condition.out).toBe('has crashed');
  expect(stateOf(back(upkeep(crashed, 'repair-system'))).defenders[0].condition.out).toBeUndefined();
});

test('a crashed deck keeps its owner at home until it is repaired', () => {
  const crashed = harmed({ lostIq: 8, out: 'was thrown offline by a crashed deck' });
  expect(() => back(crashed)).toThrow('Netrunner has no working deck');
  expect(hackerOnReturn(chore(crashed, 'repair-deck')).exit).toBeUndefined();
});

test('Wipe wears off when its crippling does, and never if that is permanent', () => {
  const wiped = harmed({ wipes: ['temporary', 2, 'permanent'].map((lasts) => ({ points: 1, lasts })) });
  const left = (span) => hackerOnReturn(wait(wiped, span)).condition.wipes.map(({ lasts }) => lasts);
  expect([left('1 day'), left('58 day'), left('59 day')]).toEqual([[2, 'permanent'], [2, 'permanent'], ['permanent']]);
});

test("Program's points wait for the GM", () => {
  const waiting = wait(harmed({ disadvantages: 15 }), '1 year');
  expect(pageOf(waiting).standing[0]).toMatchObject({ label: 'Program', value: '15 points' });
  expect(hackerOnReturn(chore(waiting, 'assign', { chosen: 'Paranoia' })).condition.disadvantages).toBe(0);
});
