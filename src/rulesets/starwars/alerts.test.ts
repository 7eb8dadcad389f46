import { describe, expect, test } from 'vitest';
import {
  ADA,
  against,
  alerted,
  BO,
  effects,
  FAIL,
  lettersOf,
  outside,
  slice,
  status,
  tick,
  viFails,
  viPasses,
  wait,
} from './testing/runs.js';

function located(points, setting = {}) {
  const run = alerted(points, setting);
  run.hacker.trace = 2;
  return wait(run, viPasses(points));
}

describe('the alert', () => {
  test('is White, Grey, Blue and Black at 1 to 4 points, and goes no higher', () => {
    const names = [0, 1, 2, 3, 4, 9].map((points) => effects(alerted(points)).join());
    expect(names).toEqual(['', 'White Alert', 'Grey Alert', 'Blue Alert', 'Black Alert', 'Black Alert']);
  });

  test("stops at the network's own ceiling", () => {
    expect(effects(alerted(9, { highestAlert: 'gray' }))).toEqual(['Grey Alert']);
  });

  test('under `pointsPerAlert`, rises a level for each so many points', () => {
    const names = [1, 2, 5].map((points) => effects(alerted(points, { houseRules: { pointsPerAlert: 2 } })).join());
    expect(names).toEqual(['', 'White Alert', 'Grey Alert']);
  });

  test("shows the crew each level's measures once reached, and they stay in force", () => {
    const run = alerted(0, { measures: { white: 'Sirens', grey: 'Blast doors', blue: 'Shields' } });
    slice(run, 'search office', { good: '-', bad: 'tt', vi: viFails(2) });
    expect(effects(run, 'crew')).toEqual(['Grey Alert', 'Measures']);
    slice(run, 'spoof', { good: 'ss' });
    expect(effects(run, 'crew')).toEqual(['Spoof', 'Measures']);
    expect(run.view('crew').hackers[0].effects[1]).toMatchObject({
      value: '2',
      help: expect.stringMatching(/Sirens Blast doors$/),
    });
  });
});

describe('the VI', () => {
  const viPool = (run) => lettersOf(run.rolls.at(-1).dice.map((one) => one.die ?? one));

  test('rolls nothing without an alert', () => {
    expect(wait(alerted(0)).rolls).toEqual([]);
  });

  test("rolls two Ability dice, upgraded by the points, against the slicer's ranks in Computers", () => {
    expect([1, 2, 3].map((points) => viPool(wait(alerted(points), viFails(points))))).toEqual([
      'YGPP',
      'YYPP',
      'YYGPP',
    ]);
  });

  test('gives way to a rival slicer, who rolls their own pool', () => {
    const run = wait(alerted(1, { vi: { name: 'Sull', intellect: 4, computers: 1 } }), Array(6).fill('-'));
    expect([viPool(run), run.rolls[0].label]).toEqual(['YYGGPP', expect.stringContaining('Sull')]);
  });

  test('checks once for each slicer who has made a check', () => {
    const run = outside({ highestAlert: 'black', hackers: [ADA, BO] });
    wait(slice(run, 'decrypt till', FAIL), viPasses(1));
    slice(wait(run), 'decrypt till', { vi: [...viFails(1), ...viPasses(1)] });
    expect(run.state.hackers.map(({ trace }) => trace)).toEqual([1, 1]);
  });

  test('spends neither its Triumph nor its advantage', () => {
    const run = wait(alerted(1), ['triumph', 'aa', '-', '-']);
    expect([run.state.points, run.said]).toEqual([1, ['Ada waits.', 'The VI closes in on Ada: 1 of 3.']]);
  });

  test.each([
    [1, 'Till', 'It takes a level 4 terminal to control it.'],
    [3, 'Office', 'It takes a level 4 terminal to control it.'],
    [3, 'Barracks', 'open'],
    [4, 'Barracks', 'It takes a level 5 terminal to control it.'],
    [5, 'Vault', 'open'],
  ])('of level %i, to be seized from the %s: %s', (level, at, verdict) => {
    expect(status(alerted(1, { at, vi: { level } }), 'seize @vi')).toBe(verdict);
  });

  test('can be seized in the same check as the bridge that gives control of it', () => {
    const run = tick(alerted(1, { vi: { level: 3 } }), 'seize barracks');
    expect(slice(run, 'seize @vi').state.seized).toBe(1);
  });

  test("is seized at the network's top level, and loses two turns", () => {
    const run = alerted(1, { at: 'Vault' });
    expect(against(run, 'seize @vi')).toBe('RPPPP');
    wait(slice(run, 'seize @vi'));
    expect(wait(run, viPasses(1)).hacker.trace).toBe(1);
  });
});

describe('White Alert', () => {
  test('locates the terminal with three passed checks, and does no harm', () => {
    const run = alerted(1);
    for (const faces of [viPasses(1), viFails(1), viPasses(1)]) wait(run, faces);
    expect(effects(run)).not.toContain('Guards');
    expect(wait(run, viPasses(1)).said).toContain('The VI locates Ada. Guards arrive in 5 rounds.');
    expect(run.act('disconnect').debrief).toMatchObject({ noticed: true, located: true, harmed: false });
  });

  test('brings guards five rounds later, and the GM says whether they catch the slicer', () => {
    const due = (choice) => wait(wait(wait(wait(located(1)))), [], [choice]);
    expect([due('caught').state.round, due('caught').hacker.exit.how]).toEqual([7, 'was caught by the guards']);
    expect([due('held-off').debrief, due('held-off').hacker.guardsAt]).toEqual([undefined, 12]);
  });
});

describe('Grey Alert', () => {
  test('adds one Setback to slicing, as the higher alerts do', () => {
    expect([1, 2, 3].map((points) => against(alerted(points), 'search office'))).toEqual(['RPP', 'RRPS', 'RRRS']);
  });

  test('neither harms nor isolates', () => {
    const run = located(2);
    expect([run.hacker.strain, status(run, 'seize barracks')]).toEqual([0, 'open']);
  });
});

describe('Blue Alert', () => {
  test('deals 2 strain with each passed check, before and after locating', () => {
    expect(wait(alerted(3), viPasses(3)).hacker).toMatchObject({ strain: 2, wounds: 0, trace: 1 });
    expect(wait(wait(located(3), viFails(3)), viPasses(3)).hacker.strain).toBe(4);
  });

  test('isolates a located terminal, which bridges no further but keeps what it holds', () => {
    expect(status(alerted(3), 'seize barracks')).toBe('open');
    expect(['seize barracks', 'acquire plans'].map((move) => status(located(3), move))).toEqual([
      'Your terminal has been isolated.',
      'open',
    ]);
  });
});

describe('Black Alert', () => {
  test('deals wounds in place of strain', () => {
    expect(located(4).hacker).toMatchObject({ strain: 0, wounds: 2 });
  });

  const isPursued = (run) => run.debrief.notes.join().includes('pursued');

  test('alone pursues, and only a located slicer', () => {
    const runs = [located(4), located(3), alerted(4)];
    expect(runs.map((run) => effects(run).includes('Pursued'))).toEqual([true, false, false]);
    expect(runs.slice(1).map((run) => run.act('disconnect').rolls)).toEqual([[], []]);
  });

  test.each([
    ['follows', true, true],
    ['drawn-off', true, false],
    ['caught', false, false],
  ])('has the VI roll as the slicer leaves, and asks the GM if it passes: "%s"', (choice, won, pursued) => {
    const run = located(4, { objectives: [] }).act('disconnect', { faces: viPasses(4), choices: [choice] });
    expect([run.rolls[0].label, run.debrief.won, isPursued(run)]).toEqual(['The VI · Pursue Ada', won, pursued]);
  });

  test('loses the trail if the VI fails that roll, or is tied up', () => {
    const tiedUp = located(4);
    tiedUp.state.seized = 1;
    for (const run of [located(4).act('disconnect', { faces: viFails(4) }), tiedUp.act('disconnect')])
      expect([run.said.at(-1), isPursued(run)]).toEqual(['The VI loses the trail of Ada.', false]);
  });
});

test.each([
  ['strain', 3],
  ['wounds', 4],
])('%s above the threshold, and not at it, incapacitates', (track, points) => {
  const run = located(points, { hacker: { [track]: 2 } });
  expect(run.hacker.exit).toBeUndefined();
  expect(wait(run, viPasses(points)).hacker.exit.how).toBe(`was incapacitated by ${track}`);
});
