import { describe, expect, test } from 'vitest';
import { calculate, resolve } from '../../index.js';
import {
  ADA_FIRST,
  act,
  actionsLeft,
  BOW,
  carrying,
  DECRYPTION,
  effects,
  enter,
  FOE,
  facts,
  fighting,
  inside,
  MISS,
  meters,
  outside,
  PASS,
  rollLabels,
  STEALTH,
  SWORD,
  sheet,
  spotted,
  total,
  wait,
} from './testing/runs.js';

const ASKED = { hacker: { defense: 'ask' } };
const SNIPER = { range: 'ranged' };
const answering = (run, choice, ...faces) => run.act('wait', { choices: [choice], faces: faces.flat() });

describe('the combat bonus', () => {
  const bonus = (iq, cyberjacking) => calculate('palladium.combat-bonus', { iq, deckSpeed: 0, cyberjacking });

  test('V.P.P. is I.Q. plus deck speed, which is 4 on a stock deck', () => {
    expect(sheet(outside())['Agility (V.P.P.)']).toBe('16');
    expect(sheet(outside({ hacker: { deck: { speed: 9 } } }))['Agility (V.P.P.)']).toBe('21');
  });

  test('V.P.P. gives +1 at 16, and 1 more every two points up to +8 at 30', () => {
    expect([3, 15, 16, 17, 18, 29, 30, 40].map((vpp) => bonus(vpp, 0))).toEqual([0, 0, 1, 1, 2, 7, 8, 8]);
  });

  test('each full 24% of Cyberjacking gives +1', () => {
    expect([23, 24, 71, 72, 98].map((skill) => bonus(10, skill))).toEqual([0, 1, 2, 3, 4]);
  });

  test('goes to strike and parry, with no decryption and no color', () => {
    const own = { 'V.P.P.': 1, Cyberjacking: 2 };
    const run = act(
      fighting({}, { hacker: { programs: [{ ...DECRYPTION, percent: 60 }, STEALTH, BOW] } }),
      'shoot',
      FOE,
      MISS,
      10,
      20,
    );
    expect([run.modifiers(0), run.modifiers(2)]).toEqual([own, own]);
  });
});

describe('the body', () => {
  const hacker = { pp: 22, physicalSkills: [{ name: 'Climbing', percent: 70 }] };
  const onShot = (node) => act(fighting({}, { hacker, node }), 'shoot', FOE, MISS, MISS).modifiers();

  test('P.P. counts only where the R.E.S. is physical, in place of V.P.P.', () => {
    expect(onShot({})).toEqual({ 'V.P.P.': 1, Cyberjacking: 2 });
    expect(onShot({ physical: true })).toEqual({ 'P.P.': 4, Cyberjacking: 2 });
  });

  test('a node shows that it is physical to whoever has entered it', () => {
    const run = outside({ node: { physical: true } });
    expect(facts(run, 'lab')).not.toHaveProperty(['Physical R.E.S.']);
    expect(facts(enter(run, 'lab', PASS), 'lab')).toHaveProperty(['Physical R.E.S.']);
  });

  test('a physical skill counts where the GM picks it for an idea, less the color and with no decryption', () => {
    const run = inside({ hacker }).act('something-else', { choices: ['physical-climbing', '1', '1'] });
    expect(act(run, 'try-idea', 'idea', 61).rolls[0].sum).toBe('61 against Climbing 70 − 10 = 60%');
    expect(total(run)).toBe(1);
  });
});

describe('a strike', () => {
  test.each([
    ['hits on 5 in melee', { strike: 2 }, [3], 'hit'],
    ['misses on 4 in melee', { strike: 2 }, [2], 'miss'],
    ['hits on 8 at range', { strike: 2, range: 'ranged' }, [6], 'hit'],
    ['misses on 7 at range', { strike: 2, range: 'ranged' }, [5], 'miss'],
    ['misses on a natural 1', { strike: 10 }, [1], 'miss'],
    ['is critical on a natural 20', { strike: -30 }, [20], 'critical'],
    ['is stopped by a defense that ties', { strike: 2, defense: 4 }, [10, 8], 'defended'],
    ['beats a lower defense', { strike: 2, defense: 4 }, [10, 7], 'hit'],
    ['is always stopped by a natural 20', { strike: 10, defense: 0 }, [20, 20], 'defended'],
    ['of a natural 20 is stopped by nothing less', { strike: 0, defense: 10 }, [20, 19], 'critical'],
    ['can be stopped by a natural 1, which is just a 1', { strike: 0, defense: 10 }, [11, 1], 'defended'],
  ])('%s', (_, params, faces, outcome) => {
    expect(resolve('palladium.strike', { range: 'melee', ...params }, faces).outcome).toBe(outcome);
  });

  test('does double damage on a natural 20', () => {
    expect(effects(act(fighting(), 'strike', FOE, 20, 19, 3, 4, MISS))).toEqual({ 'Combat ICE': '6 health' });
  });

  test('destroys ICE whose V.D.C. runs out', () => {
    expect(act(fighting({ vdc: 7 }), 'strike', FOE, 10, 1, 3, 4).said).toContain('Combat ICE is destroyed by Ada.');
  });

  test("can wreck an administrator's deck instead", () => {
    const run = fighting({ kind: 'administrator', vdc: 99 }, { hacker: carrying({ ...SWORD, damage: '1d6x10' }) });
    expect(act(run, 'strike', `${FOE}/deck`, 10, 1, 5).said).toContain(
      'Administrator is thrown out of the Link by Ada.',
    );
  });
});

describe('range', () => {
  test('a melee weapon needs close range, and closing takes an action', () => {
    const run = spotted();
    expect(run.offered('strike', FOE).closed).toContain('range');
    act(run, 'close-in', FOE, ADA_FIRST);
    expect([run.state.round, run.offered('strike', FOE).closed]).toEqual([2, undefined]);
  });

  test('a ranged weapon needs no closing in', () => {
    expect(act(spotted(), 'shoot', FOE, 10, 6, ADA_FIRST).said[0]).toBe('Combat ICE takes 6 damage from Ada.');
  });

  test('melee ICE spends an action on closing too', () => {
    const run = wait(spotted(), 1, 20);
    expect([run.said, actionsLeft(run, FOE)]).toEqual([['Ada waits.', 'Combat ICE closes in on Ada.'], 1]);
  });

  test('ICE parries a strike for free, but does not dodge a shot', () => {
    const run = act(fighting(), 'strike', FOE, 10, 12, MISS);
    expect([run.said, actionsLeft(run, FOE)]).toEqual([['Combat ICE parries.'], 1]);
    expect(rollLabels(act(fighting(), 'shoot', FOE, 10, 1, MISS))[1]).toBe('Ada · Damage');
  });

  test('an administrator dodges a shot, for an action', () => {
    const run = act(fighting({ kind: 'administrator' }), 'shoot', FOE, 10, 12);
    expect([run.said, actionsLeft(run, FOE)]).toEqual([['Administrator dodges.'], 1]);
  });
});

describe('defense', () => {
  test('a parry is free', () => {
    expect(actionsLeft(answering(fighting({}, ASKED), 'parry', 10, 8))).toBe(1);
  });

  test('a dodge uses the next action', () => {
    const run = answering(fighting({ actions: 1 }, ASKED), 'dodge', 10, 8, ADA_FIRST);
    expect(run.modifiers(1)).toEqual({ 'V.P.P.': 1, Cyberjacking: 2 });
    expect([run.state.round, meters(run).Health]).toEqual([3, 30]);
  });

  test('a dodge costs nothing if the attack misses anyway', () => {
    expect(actionsLeft(answering(fighting({}, ASKED), 'dodge', MISS))).toBe(1);
  });

  test("with no action left, a dodge uses one of the next round's", () => {
    const run = answering(fighting({}, ASKED), 'parry', MISS);
    run.act('wait', { choices: ['dodge', 'parry'], faces: [10, 8, ...ADA_FIRST, MISS] });
    expect([run.state.round, actionsLeft(run)]).toEqual([3, 1]);
  });

  test('a shot cannot be parried', () => {
    expect(() => answering(fighting(SNIPER, ASKED), 'parry')).toThrow('one of dodge, none, pull-plug');
  });

  test('"always parry" asks nothing, and takes shots undefended', () => {
    expect(rollLabels(wait(fighting(), 10, 8))).toEqual(['Combat ICE · Attack', 'Ada · Parry Combat ICE']);
    expect(meters(wait(fighting(SNIPER), 10, 4)).Health).toBe(26);
  });

  test('a player can also always dodge shots', () => {
    const run = fighting({ ...SNIPER, actions: 1 }, { hacker: { defense: 'parry-and-dodge' } });
    expect(rollLabels(wait(run, 10, 8, ADA_FIRST))[1]).toBe('Ada · Dodge Combat ICE');
  });
});

describe('rounds', () => {
  const physical = (run) => run.said.some((text) => text.includes('melee round is due'));

  test.each([
    ['none', 2],
    ['basic', 3],
    ['elite', 4],
  ])('Cyberspace Combat %s gives %i actions', (cyberspaceCombat, actions) => {
    expect(actionsLeft(outside({ hacker: { cyberspaceCombat } }))).toBe(actions);
  });

  test('physical training adds no action', () => {
    const physicalSkills = [{ name: 'Boxing', percent: 98 }];
    expect(actionsLeft(outside({ hacker: { pp: 30, physicalSkills } }))).toBe(2);
  });

  test('initiative is a d20, highest first, with actions taken by turns', () => {
    const run = wait(spotted(), 9, 10);
    expect([run.modifiers(0), run.state.queue]).toEqual([{}, ['ada', FOE, 'ada']]);
  });

  test('the hacker wins a tie for initiative', () => {
    expect(wait(spotted(), 10, 10).state.queue).toEqual(['ada', FOE, 'ada', FOE]);
  });

  test('the physical round comes after five Link rounds, and the clock says so', () => {
    const run = outside();
    for (let actions = 0; actions < 9; actions++) expect(physical(wait(run))).toBe(false);
    expect(run.view().clock).toMatchObject({ now: 5, note: 'real world next' });
    expect(physical(wait(run))).toBe(true);
    expect(run.said.at(-1)).toContain('15 seconds');
  });

  test('it comes after every Link round under that house rule', () => {
    expect(physical(wait(wait(outside({ houseRules: { linkRoundsPerMelee: 1 } }))))).toBe(true);
  });

  test('under Net Combat, initiative adds I.Q., and everyone has one action unless the sheet says more', () => {
    const houseRules = { combat: 'net' };
    expect(actionsLeft(outside({ houseRules, hacker: { cyberspaceCombat: 'elite' } }))).toBe(1);
    const run = wait(spotted({}, { houseRules, hacker: { netActions: 2 } }), ADA_FIRST);
    expect([run.modifiers(0), run.modifiers(1)]).toEqual([{ 'I.Q.': 12 }, { 'I.Q.': 12 }]);
    expect(run.state.queue).toEqual(['ada', FOE, 'ada']);
  });
});

test.each([
  [15, '4 × 10 = 40', '40 damage'],
  [20, '4 × 10 × 2 = 80', '80 damage, after doubling'],
])('after a shot of %i, 1D6×10 is shown as %s', (face, sum, verdict) => {
  const run = spotted({ vdc: 1 }, { hacker: carrying({ ...BOW, damage: '1d6x10' }) });
  expect(act(run, 'shoot', FOE, face, 4).rolls[1]).toMatchObject({ sum, verdict });
});
