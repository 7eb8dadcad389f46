import { describe, expect, test } from 'vitest';
import { NEON } from '../testing/runs.js';
import { aim, cast, FUMBLE, fight, HIT, MISS, points, RAISE, running, withEdges } from './testing/fights.js';

/** Checks that a move is refused in these words, and changes nothing. */
function expectRefused(run, action, target, words) {
  const before = structuredClone(run.state);
  expect(() => run.act(action, { target })).toThrow(words);
  expect(run.state).toEqual(before);
}

test('Again at runs the last Bolt in one tap, with its modifiers and at its price', () => {
  expect(fight().offered('cast-again', 'drone')).toBeUndefined();
  const run = cast(fight(), 'bolt', 'drone', [...HIT, 1, 1, 1], { modifiers: ['damage'] });
  run.act('cast-again', { target: 'drone', faces: [...HIT, 1, 1, 1] });
  expect(run.hacker.spent).toBe(6);
});

describe('the Firewall', () => {
  test("a program works when Hacking meets the target's Firewall", () => {
    expect(cast(fight(), 'blind', 'drone', [4, 2]).said).toEqual(["Drone's Firewall holds against Sparks's Blind."]);
    expect(running(cast(fight(), 'blind', 'drone', [5, 2]), 'drone')).toEqual(['blind']);
  });

  test('the willing are reached on a 4', () => {
    expect(running(cast(fight(), 'speak-language', 'brick', [4, 2]), 'brick')).toEqual(['speak-language']);
    expect(cast(fight(), 'speak-language', 'brick', MISS).said).toEqual([
      "Sparks's Speak Language does not take on Brick.",
    ]);
  });

  test('one roll is checked against each Firewall in an area, raises included', () => {
    const area = (faces) => cast(fight(), 'entangle', 'synth', faces, { modifiers: ['medium'], also: ['drone'] }).said;
    expect(area(HIT)).toEqual([
      'Sparks runs Entangle on Drone: Entangled.',
      "Synth's Firewall holds against Sparks's Entangle.",
    ]);
    expect(area(RAISE)).toEqual(['Sparks runs Entangle on Drone: Bound.', 'Sparks runs Entangle on Synth: Entangled.']);
  });

  test.each([
    [{ edges: ['Arcane Resistance'] }, { 'Arcane Resistance': -2 }],
    [{ edges: ['Arcane Resistance', 'Improved Arcane Resistance'] }, { 'Arcane Resistance': -4 }],
    [{ running: ['arcane-protection'] }, { 'Arcane Protection': -2 }],
  ])('a target with %j takes its penalty off the Hacking roll and the damage', (drone, penalty) => {
    const run = cast(fight({ drone }), 'bolt', 'drone', [...RAISE, 1, 1]);
    expect([run.modifiers(0), run.modifiers(1)]).toEqual([penalty, penalty]);
  });

  test("one target's Arcane Resistance does not shield another in the same area", () => {
    const run = fight({ drone: { edges: ['Improved Arcane Resistance'] } });
    cast(run, 'blind', 'synth', [7, 2], { modifiers: ['medium'], also: ['drone'] });
    expect([running(run, 'drone'), running(run, 'synth')]).toEqual([[], ['blind']]);
  });
});

describe('Program Points', () => {
  test('a Combat Decker has 10, and 5 more for each Power Points Edge', () => {
    expect(points(fight())).toBe(10);
    expect(points(fight(withEdges('Power Points', 'Power Points')))).toBe(20);
  });

  test('she runs only the programs that she knows, with Hacking', () => {
    const run = fight({ hacker: { programs: ['bolt', 'stun', 'blind'] } });
    expectRefused(run, 'prepare', 'fear', 'not on the list');
    expect(cast(run, 'bolt', 'drone', MISS).rolls[0].dice[0].die).toMatchObject({ label: 'Hacking', sides: 8 });
  });

  test('a starred program takes a point less from her pool, but at least 1', () => {
    expect(points(cast(fight(), 'blast', 'drone', [...HIT, 1, 1]))).toBe(8);
    expect(points(cast(fight(), 'bolt', 'drone', [...HIT, 1, 1]))).toBe(9);
  });

  test('a success costs the full price, and a failure 1', () => {
    expect(points(cast(fight(), 'blind', 'drone', HIT, { modifiers: ['strong'] }))).toBe(7);
    expect(points(cast(fight(), 'blind', 'drone', MISS, { modifiers: ['strong'] }))).toBe(9);
  });

  test('a program that gets through and is resisted costs the full price', () => {
    expect(points(cast(fight(), 'stun', 'drone', [...HIT, 7]))).toBe(8);
  });

  test('Channeling saves a point on a raise', () => {
    expect(points(cast(fight(withEdges('Channeling')), 'blind', 'drone', RAISE))).toBe(9);
    expect(points(cast(fight(withEdges('Channeling')), 'blind', 'drone', HIT))).toBe(8);
  });

  test('there is no Shorting: too few points are refused, whatever the Bennies', () => {
    const run = fight({ hacker: { programPoints: 2, bennies: 3 } });
    expectRefused(run, 'prepare', 'divination', 'It costs 5 PP, and you have 2.');
    expectRefused(aim(run, 'bolt', { modifiers: ['damage'] }), 'cast', 'drone', 'It costs 3 PP, and you have 2.');
  });

  test('an area has one size', () => {
    expect(points(cast(fight(), 'blind', 'drone', HIT, { modifiers: ['large', 'medium'] }))).toBe(6);
  });

  test('picking a program and putting it away costs nothing', () => {
    const run = aim(fight(), 'blind', { modifiers: ['large'], also: ['drone'] }).act('cancel', { target: 'blind' });
    expect(run.state).toEqual(fight().state);
  });

  test('a Benny rerolls the Hacking roll, and the program is paid for once', () => {
    const run = cast(fight({ hacker: { bennies: 1 } }), 'blind', 'drone', [...MISS, ...HIT], { choices: ['benny'] });
    expect([points(run), run.hacker.bennies]).toEqual([8, 0]);
  });
});

describe('targets', () => {
  const unplugged = () => fight({ guard: { unplugged: true } });

  test('a starred program is refused against a person, in an area too', () => {
    expectRefused(aim(fight(), 'bolt'), 'cast', 'guard', 'Bolt works only against drones and synths.');
    expectRefused(aim(fight(), 'blast', { also: ['drone'] }), 'cast', 'guard', 'only against drones and synths');
  });

  test('the Unplugged cannot be targeted, nor be the only one in an area', () => {
    expectRefused(aim(unplugged(), 'blind'), 'cast', 'guard', 'Guard is Unplugged');
    expectRefused(aim(unplugged(), 'blind', { modifiers: ['medium'] }), 'cast', 'guard', 'Guard is Unplugged');
  });

  test('the Unplugged can be caught in an area with someone who is not', () => {
    const run = cast(unplugged(), 'blind', 'guard', HIT, { modifiers: ['medium'], also: ['drone'] });
    expect(running(run, 'guard')).toEqual(['blind']);
  });

  test('an Unplugged hacker runs no programs, and is reached only by an area', () => {
    expectRefused(fight({ hacker: { hindrances: ['Unplugged'] } }), 'prepare', 'bolt', 'You are Unplugged');
    const pair = () => fight({ others: [{ ...NEON, hindrances: ['Unplugged'] }] });
    expectRefused(aim(pair(), 'deflection'), 'cast', 'neon', 'Neon is Unplugged');
    const run = cast(pair(), 'blind', 'neon', HIT, { modifiers: ['medium'], also: ['drone'] });
    expect(running(run, 'neon')).toEqual(['blind']);
  });

  test('an Unplugged ally can be caught in an area around the decker', () => {
    const run = fight({ guard: { unplugged: true, ally: true } });
    cast(run, 'sloth-speed', 'guard', HIT, { modifiers: ['medium'], also: ['sparks'] });
    expect(running(run, 'guard')).toEqual(['sloth-speed']);
  });

  test('an ally is hit by a hostile program only in an area with a foe, and resists like anyone else', () => {
    const area = { modifiers: ['medium'] };
    const allied = () => fight({ guard: { ally: true, firewall: 7 } });
    expectRefused(aim(allied(), 'stun', area), 'cast', 'guard', 'Guard is with you');
    const caught = (faces) => cast(allied(), 'stun', 'guard', faces, { ...area, also: ['drone'] }).said.at(-1);
    expect(caught([...HIT, 4])).toBe("Guard's Firewall holds against Sparks's Stun.");
    expect(caught([7, 2, 4, 4])).toBe("Guard resists Sparks's Stun.");
    expect(caught([7, 2, 4, 3])).toBe('Sparks runs Stun on Guard: Stunned.');
  });

  test('taking the plugged target out of an area takes the Unplugged out too', () => {
    const run = aim(unplugged(), 'blind', { modifiers: ['medium'], also: ['drone', 'guard', 'drone'] });
    expect(run.hacker.plan.targets).toEqual([]);
  });

  test('a target that is out of the fight can be read, and not attacked', () => {
    const run = cast(fight().act('take-out', { target: 'drone' }), 'object-reading', 'drone', HIT, {
      choices: ['aloud'],
    });
    expectRefused(aim(run, 'bolt'), 'cast', 'drone', 'not on the list');
  });
});

describe('Backlash', () => {
  test("a Critical Failure gives a level of Fatigue, and ends the decker's running programs", () => {
    const run = cast(cast(fight(), 'invisibility', 'brick', HIT), 'bolt', 'drone', FUMBLE);
    expect([run.hacker.fatigue, running(run, 'brick'), points(run)]).toEqual([1, [], 5]);
    expect(cast(run, 'sound', 'sparks', HIT).modifiers()).toEqual({ Fatigue: -1 });
  });

  test('it leaves Malware, which is no longer running', () => {
    const run = cast(cast(fight(), 'malware', 'drone', [...HIT, 1]), 'bolt', 'drone', FUMBLE);
    expect(running(run, 'drone')).toEqual(['malware']);
  });

  test('the third level of Fatigue ends her run', () => {
    const run = fight();
    for (let level = 0; level < 3; level++) cast(run, 'bolt', 'drone', FUMBLE);
    expect(run.hacker.exit).toEqual({ byChoice: false, how: 'collapsed from Fatigue' });
  });

  test('netrunning brings none', () => {
    const run = fight({ hacker: { plugs: 'both' } }).act('breach', { target: 'lab', faces: FUMBLE });
    expect(run.hacker.fatigue).toBe(0);
  });
});

describe('the clock', () => {
  test('a program is an action, in the same round as a netrunner', () => {
    const run = cast(fight({ others: [NEON] }), 'sound', 'sparks', HIT);
    expect([run.state.round, run.actor]).toEqual([1, 'neon']);
    expect(run.offered('improvise', 'bolt')).toBeUndefined();
  });

  test('two programs in a turn are each at −2', () => {
    const run = cast(fight().act('multi-action', { target: '2' }), 'sound', 'sparks', HIT);
    expect(cast(run, 'sound', 'sparks', HIT).modifiers()).toEqual({ 'Multi-action': -2 });
  });

  test('a decker whose mind is in a network runs no programs', () => {
    const run = fight({ hacker: { plugs: 'both' } }).act('breach', { target: 'lab', faces: RAISE });
    expectRefused(run, 'prepare', 'bolt', 'Log out first.');
  });
});
