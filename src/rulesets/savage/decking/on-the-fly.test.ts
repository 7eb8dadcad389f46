import { describe, expect, test } from 'vitest';
import { odds } from '../../../index.js';
import { effects, rollLabels, sides } from '../testing/runs.js';
import { aim, cast, FUMBLE, fight, HIT, MISS, points, RAISE, running } from './testing/fights.js';

const NOTHING = ['2C', '5D', '9H', 'JS', 'KC'];
const PAIR = ['2C', '2D', '9H', 'JS', 'KC'];
const FLUSH = ['2C', '5C', '9C', 'JC', 'KC'];

/** A Novice who knows only Bolt, and is never asked about a reroll. */
function novice({ hacker = {}, ...setting } = {}) {
  const run = fight({ ...setting, hacker: { rank: 'novice', programs: ['bolt'], bennies: 2, ...hacker } });
  run.hacker.preferences.rerolls = 'never';
  return run;
}

function hack(run, program, target, faces, plan = {}) {
  return cast(run, program, target, faces.flat(), { ...plan, onTheFly: true });
}

/** Blind costs 2. */
const blind = (run, ...faces) => hack(run, 'blind', 'drone', faces);

describe('the ante', () => {
  test('a Benny runs a program that she does not know, in one action and with none of her own points', () => {
    const run = blind(novice(), MISS, PAIR, HIT);
    expect([running(run, 'drone'), run.hacker.bennies, points(run), run.state.round]).toEqual([['blind'], 1, 10, 2]);
  });

  test('a hacker who is no Combat Decker cannot hack on the fly', () => {
    const offers = (hacker) =>
      novice({ hacker })
        .view()
        .actions.filter(({ move }) => move.action === 'improvise');
    expect([offers({}).length, offers({ programs: [], edges: [] }).length]).toEqual([26, 0]);
  });

  test('it is refused without a Benny', () => {
    expect(novice({ hacker: { bennies: 0 } }).offered('improvise', 'any').closed).toContain('you have none');
  });

  test('it can be tried once a turn', () => {
    const run = blind(novice().act('multi-action', { target: '2' }), MISS, PAIR, MISS);
    expect(run.offered('improvise', 'any').closed).toBe('Only once a turn.');
    expect(run.offered('prepare', 'bolt').closed).toBeUndefined();
  });

  test('a failure loses the ante, and no Program Point', () => {
    const run = blind(novice(), MISS, PAIR, MISS);
    expect([running(run, 'drone'), run.hacker.bennies, points(run)]).toEqual([[], 1, 10]);
  });

  test('a Joker returns the ante, even on a failure', () => {
    expect(blind(novice(), MISS, ['joker', ...NOTHING.slice(1)], MISS).hacker.bennies).toBe(2);
  });

  test('an illegal target is refused before the ante', () => {
    const run = aim(novice(), 'bolt', { onTheFly: true });
    expect(() => run.act('cast', { target: 'guard' })).toThrow('only against drones and synths');
    expect(run.hacker.bennies).toBe(2);
  });
});

describe('the hand', () => {
  test.each([
    ['a failure', 5, MISS],
    ['a success', 6, HIT],
    ['a raise', 7, RAISE],
  ])('%s on Science draws %i cards', (_, size, science) => {
    const run = blind(novice(), science, [...PAIR, '4H', '7S'].slice(0, size), HIT);
    expect(run.rolls[1].dice).toHaveLength(size);
  });

  test('the best hand among the cards sets the points, and a Joker is wild', () => {
    const surplus = (...cards) => blind(novice(), RAISE, cards, HIT).modifiers(2).Surplus;
    expect(surplus('2C', '2D', '9H', '9S', 'KC', '4H', '7S')).toBe(3);
    expect(surplus('2C', '2D', '9H', '9S', 'KC', '4H', 'joker')).toBe(10);
  });

  test('no Benny rerolls Science, though one can reroll Hacking', () => {
    const run = novice();
    run.hacker.preferences.rerolls = 'failures';
    hack(run, 'blind', 'drone', [MISS, PAIR, MISS, HIT], { choices: ['benny'] });
    expect(rollLabels(run).filter((label) => label.includes('reroll'))).toEqual(['Sparks · Blind on Drone, reroll']);
  });

  test('each point short is −1, counting modifiers, and her own pool cannot make it up', () => {
    const run = hack(novice(), 'blind', 'drone', [MISS, NOTHING, RAISE], { modifiers: ['large'] });
    expect([run.modifiers(2), points(run)]).toEqual([{ 'Points short': -4 }, 10]);
  });

  test('each Rank above hers is −2', () => {
    const puppet = (rank) => hack(novice({ hacker: { rank } }), 'puppet', 'drone', [MISS, PAIR, MISS]).modifiers(2);
    expect(['novice', 'seasoned', 'heroic'].map((rank) => puppet(rank)['Above your Rank'])).toEqual([
      -4,
      -2,
      undefined,
    ]);
  });

  test('a surplus goes whole to the roll or to the pool, as she decides before rolling', () => {
    const spare = (choice) => {
      const run = novice();
      run.hacker.spent = 9;
      hack(run, 'blind', 'drone', [MISS, FLUSH, MISS], { choices: [choice] });
      return [run.modifiers(2), points(run)];
    };
    expect(spare('roll')).toEqual([{ Surplus: 8 }, 1]);
    expect(spare('pool')).toEqual([{}, 9]);
  });

  test('with a full pool, the surplus goes to the roll unasked', () => {
    expect(blind(novice(), MISS, FLUSH, MISS).modifiers(2)).toEqual({ Surplus: 8 });
  });

  test('a scenario can replace the points table', () => {
    expect(blind(novice({ hands: { pair: 7 } }), MISS, PAIR, MISS).modifiers(2)).toEqual({ Surplus: 5 });
  });

  test('the odds shown before the ante cover Science, the cards and Hacking', () => {
    const shown = aim(novice(), 'puppet', { onTheFly: true }).offered('cast', 'drone').odds;
    const whole = odds('savage.hack-on-the-fly', { science: 6, hacking: 8, cost: 2, ranksAbove: 2, firewall: 5 });
    expect(shown.outcomes.map(({ exact }) => exact)).toEqual(whole.map(({ exact }) => exact));
  });
});

describe('Backfire', () => {
  const backfired = (...faces) => blind(novice({ hacker: { bennies: 1 } }), FUMBLE, PAIR, HIT, faces);

  test('a Critical Failure on Science draws five cards, and backfires after the program is resolved', () => {
    const run = backfired(18);
    expect(rollLabels(run).at(-1)).toBe('Sparks · Backfire');
    expect([running(run, 'drone'), run.hacker.fatigue]).toEqual([['blind'], 0]);
  });

  test('a Critical Failure on Hacking brings Backlash and Backfire, whatever the surplus', () => {
    const run = blind(novice(), MISS, FLUSH, FUMBLE, 18);
    expect(run.hacker).toMatchObject({ fatigue: 1, backfires: ['madness'], spent: 0 });
    expect(running(run, 'drone')).toEqual([]);
  });

  test('two Critical Failures backfire twice', () => {
    expect(blind(novice(), FUMBLE, PAIR, FUMBLE, 1, 17).hacker.backfires).toEqual(['die-for-good', 'madness']);
  });

  test.each([
    [1, 6],
    [2, 8],
    [3, 8],
  ])('a %i drops Hacking a die type, and after a rest it is a d%i', (face, later) => {
    const run = backfired(face).act('end-effect', { target: '1/drone' });
    expect(sides(cast(run, 'bolt', 'drone', MISS))).toEqual([6, 6]);
    expect(sides(cast(run.act('rest'), 'bolt', 'drone', MISS))).toEqual([later, 6]);
  });

  const reversed = (program, target, choices, ...after) =>
    hack(novice({ hacker: { bennies: 1, rank: 'veteran' } }), program, target, [FUMBLE, PAIR, ...after], { choices });

  test.each([4, 8])('a roll of %i takes a hostile program off its victim, and puts it on whom the GM says', (face) => {
    const run = reversed('blind', 'drone', ['on/sparks'], HIT, face);
    expect([running(run, 'drone'), running(run, 'sparks')]).toEqual([[], ['blind']]);
    expect(running(reversed('blind', 'drone', ['on/brick'], HIT, face), 'brick')).toEqual(['blind']);
  });

  test('a reversed Bolt hits its caster, though she is no drone', () => {
    expect(reversed('bolt', 'drone', ['on/sparks'], [1, 2], 4, 5, 4, MISS).hacker.wounds).toBe(1);
  });

  test('a reversed Boost Trait boosts a foe, and she cannot lift it', () => {
    const run = reversed('boost-lower-trait', 'sparks', ['hacking', 'on/drone'], HIT, 4);
    expect(run.said.at(-1)).toBe('Drone runs Boost Trait for 5 rounds: Hacking up one die type.');
    expect([running(run, 'sparks'), run.offered('lift', '2/drone')]).toEqual([[], undefined]);
  });

  test('a reversed program that has no other side ends, and the GM narrates the rest', () => {
    const run = reversed('puppet', 'drone', ['aloud'], HIT, 1, 4);
    expect([running(run, 'drone'), run.said.at(-1)]).toEqual([[], 'The GM says what comes of it.']);
  });

  test.each([9, 12])('a %i leaves her Stunned until a Vigor roll, and Distracted for a turn', (face) => {
    const run = backfired(face, 5, 2, 1, 5, 2);
    expect(run.modifiers(4)).toEqual({ Distracted: -2 });
    expect([run.state.round, run.hacker.stunned]).toEqual([3, false]);
  });

  test.each([13, 16])('a %i deals 2d6 plus the points needed', (face) => {
    const run = backfired(face, 4, 3, ...MISS);
    expect(run.modifiers(4)).toEqual({ 'The cost of Blind': 2 });
    expect(run.hacker).toMatchObject({ shaken: true, wounds: 1 });
  });

  test.each([17, 19])('a %i brings a week of madness', (face) => {
    expect(effects(backfired(face)).Backfire).toBe('madness');
  });

  test('a 20 leaves her Shaken', () => {
    expect(backfired(20, ...MISS).hacker).toMatchObject({ shaken: true, wounds: 0 });
  });
});
