import { describe, expect, test } from 'vitest';
import { FAIL, inside, networkWith, pool, slice, status, wait } from './testing/runs.js';

const office = (setting = {}) => inside({ at: 'Office', ...setting });
function choosy() {
  const run = office();
  run.hacker.preferences.advantage = 'ask';
  return run;
}

const STAKE = { target: 'stake' };

describe('a Triumph', () => {
  const triumph = (run, choice, bad = '-') =>
    slice(run, 'record office', { good: 'triumph', bad, choices: choice.split(' ') });

  test('can remove an Intrusion Point, even on a failed check', () => {
    expect(triumph(office({ points: 2 }), 'point').state.points).toBe(1);
    expect(triumph(office(), 'point', 'ff').state.points).toBe(0);
  });

  test('can reveal a hidden file, or else a hidden terminal', () => {
    expect(triumph(office(), 'reveal').said).toContain('The Triumph reveals Diary.');
    const nodes = networkWith('Office', { files: [{ name: 'Plans' }] }).concat({ name: 'Attic', hidden: true });
    expect(triumph(office({ nodes }), 'reveal').said).toContain('The Triumph reveals Attic.');
  });

  test.each([
    ['aloud', 'The GM tells the table what comes of it.'],
    ['nothing', 'Nothing comes of it.'],
  ])('can be left to the GM, whose answer "%s" is logged', (answer, line) => {
    const run = triumph(office({ points: 2 }), `other ${answer}`);
    expect(run.said.slice(-2)).toEqual(["Ada's Triumph is left to the GM.", line]);
    expect([run.state.points, status(run, 'acquire diary')]).toEqual([2, 'absent']);
  });
});

describe('a Despair', () => {
  test.each([
    ['point', 2, 0],
    ['trace', 1, 1],
    ['other aloud', 1, 0],
  ])('spent on "%s" leaves %i points and a trace of %i, even on a success', (choice, points, trace) => {
    const run = slice(office({ points: 1 }), 'acquire plans', {
      good: 'ss',
      bad: 'despair',
      choices: choice.split(' '),
    });
    expect([run.state.points, run.hacker.trace, run.state.done]).toEqual([points, trace, [0]]);
  });

  test('and a Triumph in one throw are both spent', () => {
    const throws = { good: 'triumph s', bad: 'despair', choices: ['point', 'trace'] };
    const run = slice(office({ points: 1 }), 'acquire plans', throws);
    expect([run.state.points, run.hacker.trace]).toEqual([0, 1]);
  });
});

describe('spare advantage', () => {
  const withThree = () => slice(choosy(), 'record office', { good: 'sa aa' });

  test('buys a Boost for 2, with no turn spent, on the next check only', () => {
    const run = withThree().act('boost');
    expect([pool(run, 'acquire plans'), status(run, 'boost'), run.state.round]).toEqual(['YYGGBPPP', 'absent', 3]);
    expect(pool(slice(run, 'acquire plans'), 'erase plans')).toBe('YYGGPPP');
  });

  test('heals a strain for 1', () => {
    const run = withThree();
    expect(status(run, 'recover')).toBe('absent');
    run.hacker.strain = 4;
    expect(run.act('recover').act('recover').hacker).toMatchObject({ strain: 2, spare: 1 });
  });

  test.each([
    ['buys a Boost for an unstrained slicer', 0, 'sa aa', { boosts: 1, strain: 0, spare: 1 }],
    ['heals a strain when it is too little for a Boost', 2, 'sa', { boosts: 0, strain: 1, spare: 0 }],
    ['is left to the player when it could do either', 2, 's aa', { boosts: 0, strain: 2, spare: 2 }],
  ])('with no tap, %s', (_, strain, good, after) => {
    const run = office();
    run.hacker.strain = strain;
    expect(slice(run, 'record office', { good }).hacker).toMatchObject(after);
  });

  test('lapses with the next check', () => {
    expect(status(slice(withThree(), 'acquire plans'), 'boost')).toBe('absent');
  });
});

describe('Destiny Points', () => {
  test("a light one upgrades the slicer's pool once, and then changes sides", () => {
    const run = office().act('destiny', STAKE);
    expect(pool(run, 'acquire plans')).toBe('YYYGPPP');
    expect(slice(run, 'acquire plans', FAIL).state.destiny).toEqual({ light: 0, dark: 2 });
    expect(status(run, 'destiny stake')).toBe('No light side points are left.');
  });

  test('a dark one upgrades the difficulty once, and then changes sides', () => {
    const run = office().act('dark-destiny', STAKE);
    expect(pool(run, 'acquire plans')).toBe('YYGGRPP');
    expect(slice(run, 'acquire plans').state.destiny).toEqual({ light: 2, dark: 0 });
  });

  test('each side may spend one on a check, and no second', () => {
    const run = office({ destiny: { light: 3, dark: 2 } })
      .act('destiny', STAKE)
      .act('dark-destiny', STAKE);
    expect(() => run.act('destiny', STAKE)).toThrow('not on the list');
    expect(pool(run, 'acquire plans')).toBe('YYYGRPP');
    expect(slice(run, 'acquire plans').state.destiny).toEqual({ light: 3, dark: 2 });
  });

  test('with no green die left, one adds a green', () => {
    expect(pool(office({ hacker: { intellect: 2 } }).act('destiny', STAKE), 'acquire plans')).toBe('YYGPPP');
  });

  test('one that is taken back, or meets no check, is not spent', () => {
    const takenBack = slice(office().act('destiny', STAKE).act('destiny', { target: 'withdraw' }), 'acquire plans');
    for (const { state } of [takenBack, wait(office().act('destiny', STAKE))])
      expect(state.destiny).toEqual({ light: 1, dark: 1 });
  });
});

describe('the log', () => {
  const withTwo = () => slice(choosy(), 'record office', { good: 's aa' });

  test('tells what advantage is spent on', () => {
    const strained = withTwo();
    strained.hacker.strain = 1;
    expect([withTwo().act('boost').said, strained.act('recover').said]).toEqual([
      ['Ada spends 2 advantage on a Boost for the next check.'],
      ['Ada spends 1 advantage to recover a strain.'],
    ]);
  });

  test.each([
    [{ good: 'triumph' }, 'point', 'Ada lowers the Intrusion Points to 0, for the Triumph.'],
    [{ good: 'ss', bad: 'despair' }, 'point', 'Ada raises the Intrusion Points to 2, for the Despair.'],
    [{ good: 'ss', bad: 'despair' }, 'trace', "The VI gets a lead from Ada's Despair."],
  ])('tells of %j spent on "%s"', (throws, choice, line) => {
    expect(slice(office({ points: 1 }), 'record office', { ...throws, choices: [choice] }).said).toContain(line);
  });

  test('tells of each Destiny Point once the dice are thrown', () => {
    const run = office().act('destiny', STAKE).act('dark-destiny', STAKE);
    expect(slice(run, 'record office').said.slice(0, 2)).toEqual([
      'Ada spends a Destiny Point, which goes to the dark side.',
      'The GM spends a Destiny Point against Ada, and it goes to the light side.',
    ]);
  });
});
