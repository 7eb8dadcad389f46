import { describe, expect, test } from 'vitest';
import { cast, fight, HIT, MISS, withEdges } from './decking/testing/fights.js';
import { alarmed, breached, hunted, outside } from './testing/runs.js';

const having = (...edges) => ({ hacker: { edges } });
const total = (run, place = 0) => Object.values(run.modifiers(place)).reduce((sum, value) => sum + value, 0);

/** Neon lets a round pass, and Lab attacks. */
function attacked(setting, now, faces, choices = []) {
  const run = hunted(setting);
  Object.assign(run.hacker, now);
  return run.act('wait', { faces, choices });
}

describe('Nerves of Steel', () => {
  test.each([
    [['Nerves of Steel'], [0, -1, -2]],
    [
      ['Nerves of Steel', 'Improved Nerves of Steel'],
      [0, 0, -1],
    ],
    [['nerves of steel (imp)'], [0, 0, -1]],
  ])('as %j makes one, two and three Wounds %j', (edges, penalties) => {
    const wounded = (wounds) => {
      const run = breached(having(...edges));
      run.hacker.wounds = wounds;
      return total(run.act('counter', { faces: [7, 2] }));
    };
    expect([1, 2, 3].map(wounded)).toEqual(penalties);
  });

  test("helps a Combat Decker's programs, and does nothing for Fatigue", () => {
    const run = fight(withEdges('Improved Nerves of Steel'));
    Object.assign(run.hacker, { wounds: 1, fatigue: 1 });
    expect(cast(run, 'bolt', 'drone', MISS).modifiers()).toEqual({ Wounds: -1, Fatigue: -1, 'Nerves of Steel': 1 });
  });
});

describe('Elan', () => {
  const setting = { hacker: { edges: ['Elan'], bennies: 2 } };

  test('adds 2 to each reroll that a Benny buys, and not to the first roll', () => {
    const run = breached(setting).act('counter', { faces: [2, 1, 2, 1], choices: ['benny'] });
    expect([run.modifiers(0), run.modifiers(1), run.state.alarms]).toEqual([{}, { Elan: 2 }, []]);
  });

  test("adds nothing to a backdoor's free reroll", () => {
    const run = breached(setting)
      .act('backdoor', { target: 'lab', faces: [9, 2] })
      .act('counter', { faces: [2, 1, 5, 1], choices: ['backdoor'] });
    expect(run.modifiers(1)).toEqual({});
  });

  test("helps a Combat Decker's reroll too", () => {
    const run = fight({ hacker: { edges: ['Elan'], bennies: 1 } });
    expect(cast(run, 'entangle', 'drone', [...MISS, ...HIT], { choices: ['benny'] }).modifiers(1)).toEqual({ Elan: 2 });
  });
});

test('Combat Reflexes adds 2 to the rolls against being Shaken and Stunned', () => {
  const shaken = attacked(having('Combat Reflexes'), {}, [5, 2, 3, 2, 1]);
  expect([shaken.modifiers(2), shaken.hacker.shaken]).toEqual([{ 'Combat Reflexes': 2 }, false]);
  const stunned = fight(withEdges('Combat Reflexes'));
  stunned.hacker.stunned = true;
  expect(stunned.act('come-to', { faces: [2, 1] }).hacker.stunned).toBe(false);
});

test('Iron Jaw adds 2 to a Soak', () => {
  expect(attacked(having('Iron Jaw'), { bennies: 1 }, [5, 6, 3, 2, 1], ['soak']).hacker.wounds).toBe(0);
});

test.each([
  [{ edges: ['Luck'] }, 4],
  [{ edges: ['Luck', 'Great Luck'] }, 5],
  [{ hindrances: ['Bad Luck (Major)'] }, 2],
  [{ edges: ['Luck'], wildCard: false }, 1],
  [{ edges: ['Luck'], bennies: 4 }, 4],
])('a hacker with %j starts with %i Bennies', (hacker, bennies) => {
  expect(outside({ hacker: { bennies: undefined, ...hacker } }).hacker.bennies).toBe(bennies);
});

describe('a lethal fourth Wound', () => {
  const struck = (edges, ...faces) =>
    attacked({ ...having(...edges), network: { rating: 4 } }, { wounds: 3 }, [4, 2, 6, 3, ...faces]);

  test('is survived with no Wound penalty by one who is Hard to Kill, which Nerves of Steel does not add to', () => {
    const run = struck(['Hard to Kill', 'Nerves of Steel'], 4, 2);
    expect([total(run, 2), run.debrief.reason]).toEqual([0, expect.stringContaining('will live')]);
  });

  test.each([
    [2, 'will live'],
    [3, 'was killed'],
  ])('that kills gets a die for Harder to Kill: on %i, she %s', (face, fate) => {
    expect(struck(['Hard to Kill', 'Harder to Kill'], 1, 1, face).debrief.reason).toContain(fate);
  });

  test('leaves one who is Tough as Nails standing, still at −3', () => {
    const run = struck(['Tough as Nails'], 7, 2);
    expect([run.debrief, run.hacker.wounds, total(run, 2)]).toEqual([undefined, 4, -3]);
  });
});

describe("a skill's Edge", () => {
  const ping = (hacker) => outside({ hacker: { plugs: 'wireless', ...hacker } }).act('ping', { faces: [5, 2] });
  const datamine = (hacker) => breached({ hacker }).act('datamine', { target: 'lab', faces: [5, 2] });

  test('adds 2: Alertness to Notice, and Investigator to Research', () => {
    const edges = ['Alertness', 'Investigator'];
    expect([ping({ edges }).modifiers(), datamine({ edges }).modifiers()]).toEqual([
      { Alertness: 2 },
      { Investigator: 2 },
    ]);
  });

  test('counts once where the die or a modifier has it already', () => {
    expect(total(ping({ edges: ['Alertness'], skills: { notice: 'd8+2' } }))).toBe(2);
    expect(
      total(
        datamine({ edges: ['Investigator'], modifiers: [{ label: 'Investigator', value: 2, actions: ['datamine'] }] }),
      ),
    ).toBe(2);
  });

  test('Ace cancels 2 of the security penalty at the wheel', () => {
    const hacker = { edges: ['Ace'], skills: { hacking: 'd8', research: 'd8', driving: 'd8' } };
    const run = alarmed({ hacker, network: { devices: [{ name: 'Van', kind: 'vehicle' }] } });
    expect(run.act('operate', { target: 'van', faces: [5, 2, 1] }).modifiers()).toEqual({ Alarm: -2, 'Ace Edge': 2 });
  });
});

test.each([
  [{ edges: ['Level Headed'] }, ['3D', 'KS'], 'K♠ (discarding 3♦)'],
  [{ edges: ['Improved Level Headed'] }, ['3D', 'KS', '9H'], 'K♠ (discarding 9♥ and 3♦)'],
  [{ edges: ['Quick'] }, ['5S', '2C', '6C'], '6♣ (discarding 2♣ and 5♠)'],
  [{ hindrances: ['Hesitant'] }, ['3D', 'KS'], '3♦ (discarding K♠)'],
  [{ hindrances: ['Hesitant'] }, ['3D', 'joker'], 'Joker (discarding 3♦)'],
])('a hacker with %j who draws %j acts on %s', (hacker, faces, card) => {
  const run = outside({ hacker, houseRules: { actionCards: true } }, { faces });
  expect(run.said).toContain(`Action Cards: Neon ${card}.`);
});
