import { describe, expect, test } from 'vitest';
import { nextRun } from '../../campaign/next-run.js';
import { reviewSheet } from '../../edits/sheets.js';
import { logOf } from '../../run/history.js';
import { applyCommand } from '../../table/commands.js';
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
  upkeep,
  wait,
} from '../testing/campaigns.js';

const software = [{ kind: 'defensive', complexity: 4, released: '2094-11' }];
const scenario = scenarioOf('gurps', {
  nodes: [{ name: 'Bank', complexity: 5, software, files: [{ name: 'Ledger' }] }],
});
const harmed = (harm) => after(scenario, ({ condition }) => Object.assign(condition, harm));

test('Luck that a run used up is back once it is over', () => {
  const hackers = [{ name: 'Moth', skills: { hacking: 12 }, advantages: ['Luck'] }];
  const spent = after(scenarioOf('gurps', { nodes: [{ name: 'Bank' }], hackers }), (now) =>
    Object.assign(now, { luckUsed: 1 }),
  );
  const { meters } = viewOf(wait(spent, '1 hour'), 'hacker:moth').hackers[0];
  expect(meters.find(({ label }) => label === 'Luck').value).toBe(1);
});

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
    expect(report(found).at(-1)).toBe("Netrunner's account on Bank is found and closed, at the next audit.");
    expect(report(found, 'crew')).toHaveLength(1);
    expect(pageOf(found).status).toEqual(pageOf(wait(left, '2 week', '6 6 6', '6 6 6')).status);
    expect(hackerOnReturn(found).accounts).toEqual([]);
  });

  test('that was closed shows as such on the map, when the hacker comes back', () => {
    const seen = (...faces) => JSON.stringify(viewOf(back(wait(left, '1 week', ...faces)), 'hacker:netrunner'));
    expect(seen('1 1 1')).toContain('Account closed');
    expect(seen('6 6 6')).not.toContain('Account closed');
  });

  test('reaches the files of another job on the same network, and counts as its Penetration', () => {
    const nodes = [{ name: 'Bank', files: [{ name: 'Loans' }] }];
    const objectives = [
      { do: 'penetrate', target: 'Bank' },
      { do: 'download', target: 'Loans' },
    ];
    const next = nextRun(left, scenarioOf('gurps', { title: 'Other', network: 'Job', nodes, objectives }));
    expect(stateOf(applyCommand(next, { type: 'act', action: 'download', target: 'loans' })).done).toEqual([0, 1]);
  });

  test('counts toward an either-or objective, and toward one with needs only once those hold', () => {
    const objectives = [
      {
        any: [
          { do: 'finish', target: 'Lift' },
          { do: 'penetrate', target: 'Bank' },
        ],
      },
      { do: 'penetrate', target: 'Bank', needs: { round: 2 } },
    ];
    const job = {
      title: 'Other',
      network: 'Job',
      nodes: [{ name: 'Bank' }],
      tasks: [{ name: 'Lift', by: 'hacker' }],
      objectives,
    };
    const next = nextRun(left, scenarioOf('gurps', job));
    expect(stateOf(next).done).toEqual([0]);
    expect(stateOf(applyCommand(next, { type: 'act', action: 'wait' })).done).toEqual([0, 1]);
  });

  test("gives no sign to a player while the GM throws an audit's dice", () => {
    const paused = upkeep({ ...left, switches: ['dice'] }, 'pass-time', { unit: 'week' });
    expect(viewOf(paused, 'gm').prompt.label).toBe('Bank · Audit');
    expect(viewOf(paused, 'hacker:netrunner')).toEqual(viewOf(left, 'hacker:netrunner'));
  });

  test('is audited more often on a system that says so', () => {
    const strict = scenarioOf('gurps', { nodes: [{ name: 'Bank', audit: 2 }] });
    const run = after(strict, (now) => now.accounts.push({ system: 'bank', access: 'limited', rebuffs: 0 }));
    expect(report(wait(run, '1 week', '3 2 2', '3 2 2', '2 2 2')).at(-1)).toContain('after it passed 2 audits');
  });

  test('is audited once a week, however the time is cut up', () => {
    expect(report(wait(wait(left, '4 day'), '3 day', '6 6 6')).at(-1)).toContain('passes 1 audit');
  });
});

describe('software', () => {
  const aged = wait(after(scenario), '4 month');

  test("ages month by month, while the defenders' keeps its age", () => {
    expect(pageOf(aged).status[0]).toMatchObject({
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
    const shopped = doTask(doTask(aged, 'upgrade', { program: 'intrusion' }), 'buy', {
      kind: 'anti-system',
      complexity: '4',
    });
    expect(sheetOf(shopped).software.map(({ released }) => released.slice(5, 7))).toEqual(['05', '01', '01', '05']);
    expect(pageOf(shopped).status.at(-1)).toMatchObject({ label: 'Spent', value: '$2,600' });
  });

  test.each(['2060-03-15', '2120-07-04'])('keeps its age when the GM sets the date to %s', (date) => {
    const moved = upkeep(aged, 'set-date', { date });
    expect(pageOf(moved).status).toEqual(pageOf(aged).status);
    expect(pageOf(ended(back(moved))).status).toEqual(pageOf(aged).status);
    expect(pageOf(wait(doTask(moved, 'upgrade'), '1 month')).status.map(({ value }) => value)).toContain(
      '5 months old',
    );
  });

  test('that came with a new sheet ages too', () => {
    const changed = applyCommand(aged, {
      type: 'accept',
      hacker: 'netrunner',
      sheet: { name: 'Moth', skills: { hacking: 12 } },
    });
    expect(pageOf(wait(changed, '2 month')).status[0].value).toBe('2 months old');
  });

  test.each([
    [{ kind: 'zap', complexity: '4' }, 'Black ICE is illegal'],
    [{ kind: 'intrusion', complexity: '7' }, 'No shop stocks software above Complexity 6'],
  ])('such as %j is sold only while the GM has the black market open', (values, refusal) => {
    const hackers = [{ name: 'Moth', skills: { hacking: 12 }, deck: { complexity: 7 } }];
    const run = after(scenarioOf('gurps', { nodes: [{ name: 'Bank' }], hackers }));
    const open = upkeep(run, 'black-market');
    expect(() => doTask(run, 'buy', values)).toThrow(refusal);
    expect(report(doTask(open, 'buy', values)).at(-1)).toContain('Moth buys');
    expect(() => doTask(ended(back(open)), 'buy', values)).toThrow(refusal);
  });

  test('that was worn, and has since left the sheet, is not missed in the debrief', () => {
    const sheet = {
      name: 'Moth',
      skills: { hacking: 12 },
      software: [{ name: 'Pick', kind: 'intrusion', complexity: 3 }],
    };
    const worn = harmed({ wear: [{ program: 'intrusion', lost: 3 }] });
    const next = back(applyCommand(worn, { type: 'accept', hacker: 'netrunner', sheet }));
    expect(viewOf(ended(next), 'gm').debrief.notes).toEqual([]);
  });

  test('that the deck cannot run is refused', () => {
    expect(() => doTask(aged, 'upgrade', { complexity: '6' })).toThrow('That breaks a rule');
  });

  test('stays worn until it is reinstalled', () => {
    const worn = wait(harmed({ wear: [{ program: 'intrusion', lost: 3 }] }), '1 week');
    expect(hackerOnReturn(worn).condition.wear).toHaveLength(1);
    expect(hackerOnReturn(doTask(worn, 'reinstall')).condition.wear).toEqual([]);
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
  expect(hackerOnReturn(doTask(crashed, 'repair-deck')).exit).toBeUndefined();
});

test('Wipe wears off when its crippling does, and never if that is permanent', () => {
  const wiped = harmed({ wipes: ['temporary', 2, 'permanent'].map((lasts) => ({ points: 1, lasts })) });
  const left = (span) => hackerOnReturn(wait(wiped, span)).condition.wipes.map(({ lasts }) => lasts);
  expect([left('1 day'), left('58 day'), left('59 day')]).toEqual([[2, 'permanent'], [2, 'permanent'], ['permanent']]);
});

test("Program's points wait for the GM", () => {
  const waiting = wait(harmed({ disadvantages: 15 }), '1 year');
  expect(pageOf(waiting).status[0]).toMatchObject({ label: 'Program', value: '15 points' });
  expect(hackerOnReturn(doTask(waiting, 'assign', { chosen: 'Paranoia' })).condition.disadvantages).toBe(0);
});

test("a disadvantage of the GM's own takes its points, and its penalty lasts until it is cured", () => {
  const given = doTask(harmed({ disadvantages: 15 }), 'assign', { chosen: 'Tremor', points: '10', penalty: '-1' });
  const labels = (run) => pageOf(run).status.map(({ label, value }) => `${label} ${value}`);
  const modifiersOnReturn = (run) =>
    logOf(applyCommand(back(run), { type: 'act', action: 'penetrate', target: 'bank' }).history, 'gm').find(
      ({ roll }) => roll,
    ).roll.modifiers;
  expect(labels(given).slice(0, 2)).toEqual(['Program 5 points', 'Tremor 10 points']);
  expect(modifiersOnReturn(given)).toContainEqual({ label: 'Tremor', value: -1 });
  expect(modifiersOnReturn(doTask(given, 'cure-disadvantage'))).toEqual([{ label: 'Intrusion', value: 5 }]);
});

describe('an untreated coma', () => {
  const comatose = (lasts) => harmed({ wipes: [{ points: 12, lasts }], coma: { underCare: false } });
  const choose = (run, option) => applyCommand(run, { type: 'choose', option });

  test('takes an HT roll every 12 hours, and a failure kills unless the GM says that help comes', () => {
    const failing = wait(wait(comatose(2), '11 hour'), '13 hour', '3 3 4', '4 4 3');
    expect(viewOf(failing, 'gm').prompt.label).toContain('fails the HT roll by 1');
    const dead = wait(choose(failing, 'dies'), '1 year');
    expect(() => back(dead)).toThrow('Netrunner died in a coma');
    expect(hackerOnReturn(doTask(dead, 'cure-wipe')).exit).toBeUndefined();
    expect(hackerOnReturn(wait(choose(failing, 'care'), '2 month')).condition.coma).toBeUndefined();
  });

  test('takes no more rolls once the Wipe has worn off', () => {
    expect(report(wait(comatose('temporary'), '1 week', '3 3 3')).slice(-2)).toEqual([
      'Netrunner lives through 12 hours of coma.',
      'Wipe wears off, and Netrunner has 12 IQ and DX back.',
    ]);
  });

  test('takes none once the GM has given medical care', () => {
    const run = wait(doTask(comatose('permanent'), 'treat-coma'), '1 week');
    expect(report(run)).toHaveLength(2);
    expect(() => back(run)).toThrow('Netrunner is in a coma');
  });
});

test('Luck is whole again for the next run', () => {
  expect(hackerOnReturn(after(scenario, (now) => Object.assign(now, { luckUsed: 1 }))).luckUsed).toBeUndefined();
});

test('a system that is still down counts as crashed for the next job on it', () => {
  const job = scenarioOf('gurps', { nodes: [{ name: 'Bank' }], objectives: [{ do: 'crash', target: 'Bank' }] });
  const crashed = after(job, (_, { defenders }) => Object.assign(defenders[0].condition, { out: 'has crashed' }));
  expect([stateOf(back(crashed)).done, stateOf(back(upkeep(crashed, 'repair-system'))).done]).toEqual([[0], []]);
});

test('a temporary Wipe that has had its day ends with the last lost HP', () => {
  const waited = wait(harmed({ injury: 3, wipes: [{ points: 2, lasts: 'temporary' }] }), '2 day');
  expect(hackerOnReturn(waited).condition.wipes).toHaveLength(1);
  expect(hackerOnReturn(doTask(waited, 'heal-hp')).condition.wipes).toEqual([]);
});

test('only the GM can end a permanent coma', () => {
  const lost = wait(harmed({ wipes: [{ points: 12, lasts: 'permanent' }] }), '1 year');
  expect(() => back(lost)).toThrow('Netrunner is in a coma');
  expect(hackerOnReturn(doTask(lost, 'cure-wipe')).exit).toBeUndefined();
});

describe('when a later job leaves a system out', () => {
  test('an account on it is kept, and goes on being audited', () => {
    const account = { system: 'bank', access: 'full', rebuffs: 0 };
    const away = elsewhere(after(scenario, (now) => now.accounts.push(account)));
    const accountsAfter = (faces) => stateOf(nextRun(wait(away, '1 week', faces), scenario)).hackers[0].accounts;
    expect([accountsAfter('6 6 6'), accountsAfter('1 1 1')]).toEqual([[account], []]);
  });

  test('it stays crashed until it is repaired', () => {
    const away = elsewhere(
      after(scenario, (_, { defenders }) => Object.assign(defenders[0].condition, { out: 'has crashed' })),
    );
    const outOf = (run) => stateOf(nextRun(run, scenario)).defenders[0].condition.out;
    expect([outOf(away), outOf(upkeep(away, 'repair-system'))]).toEqual(['has crashed', undefined]);
  });
});

describe('several hits of Wipe', () => {
  const wiped = (...spans) => harmed({ wipes: spans.map((lasts) => ({ points: 1, lasts })) });

  test('are one total in the debrief', () => {
    const notesOf = (run) => viewOf(run, 'gm').debrief.notes;
    expect(notesOf(wiped('temporary', 'temporary'))).toEqual(['Netrunner is down 2 IQ and DX for now.']);
    expect(notesOf(wiped('temporary', 3, 'temporary', 'permanent'))).toEqual([
      'Netrunner is down 4 IQ and DX: 2 for now, 1 for 3 months and 1 for good.',
    ]);
  });

  test("are added up on the hacker's page, and as they wear off", () => {
    const twice = wiped('temporary', 'temporary');
    expect(pageOf(twice).status.filter(({ label }) => label === 'Wipe')).toMatchObject([{ value: '−2 IQ and DX' }]);
    expect(report(wait(twice, '1 day')).slice(1)).toEqual(['Wipe wears off, and Netrunner has 2 IQ and DX back.']);
  });
});

describe("a sheet is read on the table's date", () => {
  const upgraded = doTask(wait(after(scenario), '4 month'), 'upgrade', { program: 'intrusion' });
  const seen = (run) => viewOf(run, 'hacker:netrunner').hackers[0];
  const agesOf = (run) =>
    seen(run)
      .sheet.filter(({ label }) => ['Intrusion', 'Defensive'].includes(label))
      .map(({ value }) => value);
  const warningsOf = (run) =>
    reviewSheet(run.rules, seen(run).controls.written, seen(run).controls.setting).map(({ message }) => message);

  test.each([
    ['between runs', upgraded],
    ['in the next run', back(upgraded)],
    ['once the date has been set', upkeep(upgraded, 'set-date', { date: '2060-03-15' })],
  ])('%s, where a new purchase draws no warning', (_, run) => {
    expect([agesOf(run), warningsOf(run)]).toEqual([['5, $2,000', '5, 4 months old, $2,000'], []]);
  });

  test('so software that has become useless draws one', () => {
    expect(warningsOf(wait(upgraded, '6 month'))).toEqual([
      expect.stringContaining('Defensive is that old'),
      expect.stringContaining('Anti-Software is that old'),
    ]);
  });

  test('and a change to another field leaves the dates of its software alone', () => {
    const moved = upkeep(wait(upgraded, '20 day'), 'set-date', { date: '2060-03-15' });
    const changed = applyCommand(moved, {
      type: 'accept',
      hacker: 'netrunner',
      sheet: { ...seen(moved).controls.written, iq: 15 },
    });
    expect(sheetOf(changed)).toEqual({ ...sheetOf(moved), iq: 15 });
  });
});
