import { describe, expect, test } from 'vitest';
import { effects, rollLabels, sides } from '../testing/runs.js';
import { stepped } from './effects.js';
import { PROGRAM_IDS, PROGRAMS, programField, totalCost } from './programs.js';
import { ARMED, aim, cast, facts, fight, HIT, pass, RAISE, running, standing, withEdges } from './testing/fights.js';

/** The id, Rank, cost after the discount, and whether it is starred. */
const LIST = [
  ['arcane-protection', 'novice', 1, false],
  ['blast', 'seasoned', 2, true],
  ['blind', 'novice', 2, false],
  ['bolt', 'novice', 1, true],
  ['boost-lower-trait', 'novice', 3, false],
  ['burst', 'novice', 1, true],
  ['confusion', 'novice', 1, false],
  ['damage-field', 'seasoned', 3, true],
  ['deflection', 'novice', 2, false],
  ['dispel', 'novice', 1, false],
  ['divination', 'seasoned', 5, false],
  ['empathy', 'novice', 1, true],
  ['entangle', 'novice', 2, false],
  ['fear', 'novice', 1, true],
  ['illusion', 'novice', 2, true],
  ['invisibility', 'seasoned', 4, true],
  ['malware', 'seasoned', 3, true],
  ['mind-wipe', 'veteran', 2, true],
  ['object-reading', 'seasoned', 1, true],
  ['puppet', 'veteran', 2, true],
  ['sloth-speed', 'seasoned', 2, false],
  ['slumber', 'seasoned', 1, true],
  ['sound', 'novice', 1, false],
  ['speak-language', 'novice', 1, false],
  ['stun', 'novice', 2, false],
  ['warriors-gift', 'seasoned', 3, true],
];

const armed = () => fight({ drone: ARMED });

describe('the list', () => {
  test('there are 26 programs, and the starred ones cost a point less, but at least 1', () => {
    const row = (id) => [id, PROGRAMS[id].rank, totalCost(PROGRAMS[id], [], 1), Boolean(PROGRAMS[id].starred)];
    expect(PROGRAM_IDS.map(row)).toEqual(LIST);
  });

  test('modifiers and added targets are paid for in full', () => {
    const prices = PROGRAM_IDS.flatMap((id) => {
      const more = (modifiers, targets) => totalCost(PROGRAMS[id], modifiers, targets) - totalCost(PROGRAMS[id], [], 1);
      const each = (PROGRAMS[id].modifiers ?? []).map((one) => `${one.id} ${more([one.id], 1)}`);
      const all = more([], 2) > 0 ? [...each, `extra ${more([], 2)}`] : each;
      return all.length > 0 ? [[id, all.join(', ')]] : [];
    });
    expect(Object.fromEntries(prices)).toEqual({
      'arcane-protection': 'extra 1',
      blast: 'large 1, damage 2',
      blind: 'medium 2, large 3, strong 1',
      bolt: 'damage 2',
      'boost-lower-trait': 'strong 1, extra 2',
      burst: 'damage 2',
      confusion: 'large 1',
      'damage-field': 'damage 2',
      deflection: 'extra 1',
      dispel: 'all 3',
      empathy: 'extra 1',
      entangle: 'medium 2, large 3',
      fear: 'medium 2, large 3',
      illusion: 'sound 1, strong 2',
      invisibility: 'extra 3',
      'mind-wipe': 'rewrite 1, fast 2',
      puppet: 'mind-rider 1, extra 2',
      'sloth-speed': 'medium 2, large 3, strong 1, extra 1',
      slumber: 'medium 2, large 3',
      sound: 'mobile 1',
      'speak-language': 'extra 1',
      stun: 'medium 2, large 3',
      'warriors-gift': 'extra 1',
    });
  });

  test('targets in an area cost nothing more', () => {
    expect(totalCost(PROGRAMS['sloth-speed'], ['medium'], 4)).toBe(4);
  });

  test('a sheet can name either half of a double program, but not Silence', () => {
    const names = ['Lower Trait', 'Speed', "Warrior's Gift", 'Silence'];
    expect(names.map((name) => programField.safeParse(name).data)).toEqual([
      'boost-lower-trait',
      'sloth-speed',
      'warriors-gift',
      undefined,
    ]);
  });
});

describe('damage', () => {
  test.each(['bolt', 'burst', 'blast'])('%s deals 2d6, with a d6 more for a raise and another for 2 PP', (program) => {
    expect(sides(cast(fight(), program, 'drone', [...HIT, 1, 1]), 1)).toEqual([6, 6]);
    expect(sides(cast(fight(), program, 'drone', [...RAISE, 1, 1, 1]), 1)).toEqual([6, 6, 6]);
    const boosted = cast(fight(), program, 'drone', [...RAISE, 1, 1, 1, 1], { modifiers: ['damage'] });
    expect(sides(boosted, 1)).toEqual([6, 6, 6, 6]);
  });

  test('damage that meets Toughness shakes, and 4 over takes an Extra out', () => {
    expect(standing(cast(fight(), 'bolt', 'drone', [...HIT, 3, 2]), 'drone')).toBeUndefined();
    expect(cast(fight(), 'bolt', 'drone', [...HIT, 3, 3]).said).toContain('Drone is Shaken.');
    expect(cast(fight(), 'bolt', 'drone', [...HIT, 5, 5]).said).toContain('Drone is down.');
  });

  test('a Wild Card has two Bennies, and spends them to Soak', () => {
    const run = fight({ drone: { wildCard: true } });
    expect(cast(run, 'bolt', 'drone', [...HIT, 5, 5, 4, 1]).said).toContain('Drone soaks it all.');
    expect(standing(cast(run, 'bolt', 'drone', [...HIT, 9, 5, 4, 1]), 'drone').wounds).toBe(1);
    expect(standing(cast(run, 'bolt', 'drone', [...HIT, 5, 5, 7, 1]), 'drone').wounds).toBe(2);
  });

  test("a target's Edges count on its rolls", () => {
    const run = fight({ drone: { wildCard: true, edges: ['Iron Jaw'] } });
    expect(cast(run, 'bolt', 'drone', [...HIT, 5, 5, 2, 1]).said).toContain('Drone soaks it all.');
  });

  test('a second Shaken result is a Wound', () => {
    const run = cast(fight(), 'bolt', 'drone', [...HIT, 3, 3]);
    expect(cast(run, 'bolt', 'drone', [...HIT, 3, 3]).said).toContain('Drone is down.');
  });

  test('a Wild Card target stands until its fourth Wound', () => {
    const hit = (faces) =>
      standing(cast(fight({ drone: { wildCard: true, bennies: 0 } }), 'bolt', 'drone', faces), 'drone');
    expect(hit([...HIT, 10, 11])).toEqual(expect.not.objectContaining({ out: 'is down' }));
    expect(hit([...HIT, 11, 11])).toMatchObject({ wounds: 4, out: 'is down' });
  });

  test('without a Toughness, the damage is only reported', () => {
    const run = cast(fight({ drone: { toughness: undefined } }), 'bolt', 'drone', [...HIT, 15, 4]);
    expect(run.said).toContain('Drone takes 19 damage.');
    expect(standing(run, 'drone')).toBeUndefined();
  });

  test('Damage Field deals 2d4 to each drone or synth once a turn, as a free action', () => {
    const run = cast(fight(), 'damage-field', 'sparks', HIT).act('discharge', { target: 'drone', faces: [3, 3] });
    expect(sides(run)).toEqual([4, 4]);
    expect(run.state.round).toBe(2);
    expect(['drone', 'synth', 'guard'].filter((id) => run.offered('discharge', id))).toEqual(['synth']);
  });

  test('Damage Field deals 2d6 for 2 PP more', () => {
    const run = cast(fight(), 'damage-field', 'brick', HIT, { modifiers: ['damage'] });
    expect(sides(run.act('discharge', { target: 'drone', faces: [1, 1] }))).toEqual([6, 6]);
  });
});

describe('resisting', () => {
  test.each([
    ['fear', 'Spirit'],
    ['slumber', 'Spirit'],
    ['stun', 'Vigor'],
  ])('%s is resisted with %s, at −2 after a raise', (program, trait) => {
    const resisted = cast(fight(), program, 'drone', [...HIT, 4]);
    expect(resisted.rolls[1].dice[0].die.label).toBe(trait);
    expect(running(resisted, 'drone')).toEqual([]);
    expect(running(cast(fight(), program, 'drone', [...HIT, 3]), 'drone')).toEqual([program]);
    expect(running(cast(fight(), program, 'drone', [...RAISE, 5]), 'drone')).toEqual([program]);
  });

  test.each([
    ['empathy', 'Spirit'],
    ['malware', 'Spirit'],
    ['mind-wipe', 'Smarts'],
    ['puppet', 'Spirit'],
  ])('%s is opposed by %s, which has to match the Hacking total', (program, trait) => {
    const { label } = PROGRAMS[program];
    const resisted = cast(fight(), program, 'drone', [7, 2, 7]);
    expect(resisted.rolls[1].dice[0].die.label).toBe(trait);
    expect(resisted.said).toEqual([`Drone resists Sparks's ${label}.`]);
    expect(cast(fight(), program, 'drone', [7, 2, 6]).said[0]).toContain(`${label} on Drone`);
  });

  test("an opposed raise takes 4 over the victim's total as well as the Firewall", () => {
    expect(cast(fight(), 'puppet', 'drone', [...RAISE, 6]).said[0]).toContain('harmless orders');
    expect(cast(fight(), 'puppet', 'drone', [...RAISE, 5]).said[0]).toContain('any order');
    expect(cast(fight(), 'puppet', 'drone', [7, 2, 1]).said[0]).toContain('harmless orders');
  });
});

describe('conditions', () => {
  test('Blind is −2 on Shooting, and a Vigor roll at the end of the turn ends it', () => {
    const run = cast(armed(), 'blind', 'drone', [...HIT, 1, 4]);
    expect(run.modifiers(1)).toEqual({ Blind: -2 });
    expect(running(run, 'drone')).toEqual([]);
  });

  test('Blind with a raise is −4, of which a Vigor success removes 2', () => {
    const run = cast(armed(), 'blind', 'drone', [...RAISE, 1, 4]);
    expect(run.modifiers(1)).toEqual({ Blind: -4 });
    expect(run.act('wait', { faces: [1, 1] }).modifiers()).toEqual({ Blind: -2 });
  });

  test("Strong is −2 on the victim's roll", () => {
    const run = cast(armed(), 'blind', 'drone', [...HIT, 1, 5], { modifiers: ['strong'] });
    expect(run.modifiers(2)).toEqual({ Strong: -2 });
    expect(running(run, 'drone')).toEqual(['blind']);
  });

  test("Confusion makes its victim Distracted or Vulnerable, until the end of the victim's next turn", () => {
    const run = cast(armed(), 'confusion', 'drone', [...HIT, 1], { choices: ['distracted'] });
    expect(run.modifiers(1)).toEqual({ Distracted: -2 });
    expect(running(run, 'drone')).toEqual([]);
    const exposed = cast(fight(), 'confusion', 'drone', HIT, { choices: ['vulnerable'] });
    expect(cast(exposed, 'bolt', 'drone', [3, 2, 1, 1]).modifiers()).toEqual({ Vulnerable: 2 });
  });

  test('Confusion with a raise does both', () => {
    const run = cast(cast(fight(), 'confusion', 'drone', RAISE), 'slumber', 'drone', [3, 2, 1]);
    expect([run.modifiers(0), run.modifiers(1)]).toEqual([{ Vulnerable: 2 }, { Distracted: -2 }]);
  });

  test('Entangle makes its victim Vulnerable until a Strength roll', () => {
    const run = cast(cast(fight(), 'entangle', 'drone', HIT), 'bolt', 'drone', [3, 2, 1, 1, 4]);
    expect(run.modifiers()).toEqual({ Vulnerable: 2 });
    expect(running(run, 'drone')).toEqual([]);
  });

  test('Entangle with a raise binds: the victim cannot shoot, and a success leaves it Entangled', () => {
    const run = cast(armed(), 'entangle', 'drone', [...RAISE, 6]);
    expect(rollLabels(run).slice(1)).toEqual(['Drone · Shake off Entangle']);
    expect(run.said).toContain('Entangle weakens on Drone: Entangled.');
  });

  test('a Stunned target does not shoot until it makes a Vigor roll', () => {
    const run = cast(armed(), 'stun', 'drone', [...HIT, 3, 3]);
    expect(rollLabels(run).at(-1)).toBe('Drone · Shake off Stun');
    expect(rollLabels(run.act('wait', { faces: [7, 1] }))).toEqual(['Drone · Shake off Stun', 'Drone · Shoot Sparks']);
  });

  test('Slumber keeps its victim from shooting, for an hour', () => {
    const run = cast(armed(), 'slumber', 'drone', [...HIT, 3]);
    expect(run.said).toContain('Sparks runs Slumber on Drone for 60 minutes: sleep.');
    expect(pass(run, 10).rolls).toEqual([]);
    expect(running(run.act('rest'), 'drone')).toEqual([]);
  });

  test('a hit wakes a sleeper', () => {
    const run = cast(cast(fight(), 'slumber', 'drone', [...HIT, 3]), 'bolt', 'drone', [...HIT, 1, 1]);
    expect(run.said).toContain('Slumber ends for Drone.');
  });

  test('Lower Trait takes a die type from a foe, or two with a raise, until a Spirit roll', () => {
    const lowered = (faces) => cast(armed(), 'boost-lower-trait', 'drone', faces, { choices: ['shooting'] });
    expect(sides(lowered([...HIT, 1, 3]), 1)).toEqual([6]);
    expect(sides(lowered([...RAISE, 1, 3]), 1)).toEqual([4]);
    expect(running(lowered([...HIT, 1, 4]), 'drone')).toEqual([]);
  });

  test("Sloth halves a foe's movement until a Spirit roll", () => {
    const run = cast(fight(), 'sloth-speed', 'guard', HIT);
    expect(run.said).toEqual(['Sparks runs Sloth on Guard: half movement.']);
    for (let round = 0; round < 6; round++) run.act('wait', { faces: [3] });
    expect(run.act('wait', { faces: [4] }).said).toContain('Sloth ends for Guard.');
  });
});

describe('help', () => {
  test('Boost Trait adds a die type, or two with a raise, and does not stack', () => {
    const boost = (run, faces) => cast(run, 'boost-lower-trait', 'sparks', faces, { choices: ['hacking'] });
    const run = boost(boost(fight(), HIT), RAISE);
    expect(sides(run)).toEqual([10, 6]);
    expect(sides(cast(run, 'sound', 'sparks', HIT))).toEqual([12, 6]);
  });

  test.each([
    ['d12', 2, 'd12+2'],
    ['d12+1', -2, 'd10'],
    ['d6', -2, 'd4'],
    ['d8+1', 1, 'd10+1'],
    ['d4-2', 1, 'd4'],
  ])('%s moved by %i die types is %s', (trait, steps, result) => {
    expect(stepped(trait, steps)).toBe(result);
  });

  test('Deflection is −2 on ranged or on melee attacks, and on both with a raise', () => {
    const shot = (faces, choices) => cast(armed(), 'deflection', 'sparks', [...faces, 1], { choices }).modifiers(1);
    expect(shot(HIT, ['ranged'])).toEqual({ Deflection: -2 });
    expect(shot(HIT, ['melee'])).toEqual({});
    expect(shot(RAISE)).toEqual({ Deflection: -2 });
  });

  test('Invisibility is −4, or −6 with a raise, for drones and synths only', () => {
    const shot = (run, faces) => cast(run, 'invisibility', 'sparks', [...faces, 1]).modifiers(1);
    expect(shot(armed(), HIT)).toEqual({ Invisibility: -4 });
    expect(shot(armed(), RAISE)).toEqual({ Invisibility: -6 });
    expect(shot(fight({ guard: ARMED }), HIT)).toEqual({});
  });

  test('one casting does not both speed a friend and slow a foe', () => {
    const run = aim(fight(), 'sloth-speed', { also: ['brick'] });
    expect(() => run.act('cast', { target: 'drone' })).toThrow('helps friends or hinders foes');
    expect(effects(run.act('cast', { target: 'sparks', faces: HIT })).Speed).toBe('4 rounds');
  });
});

describe("Warrior's Gift", () => {
  const gifted = (run, edge, ...faces) => cast(run, 'warriors-gift', 'sparks', faces, { choices: [edge] });

  test('a gifted Dodge is −2 to the shots of drones and synths, and not to those of people', () => {
    expect(gifted(armed(), 'dodge', ...HIT, 1).modifiers(1)).toEqual({ Dodge: -2 });
    expect(gifted(fight({ guard: ARMED }), 'dodge', ...HIT, 1).modifiers(1)).toEqual({});
    expect(
      fight({ guard: ARMED, ...withEdges('Dodge') })
        .act('wait', { faces: [1] })
        .modifiers(),
    ).toEqual({ Dodge: -2 });
  });

  test('a raise gives the Improved Edge, which counts only while a drone or synth stands', () => {
    const relief = (run) => {
      run.hacker.wounds = 2;
      return cast(run, 'sound', 'sparks', RAISE).modifiers()['Nerves of Steel'];
    };
    expect(relief(gifted(fight(), 'nerves-of-steel', ...HIT))).toBe(1);
    const run = gifted(fight(), 'nerves-of-steel', ...RAISE);
    expect(relief(run)).toBe(2);
    expect(relief(run.act('take-out', { target: 'drone' }).act('take-out', { target: 'synth' }))).toBeUndefined();
  });

  test("an ally's Edge is named in the scene, with its time", () => {
    const run = cast(fight(), 'warriors-gift', 'brick', RAISE, { choices: ['frenzy'] });
    expect(facts(run, 'brick')["Warrior's Gift"]).toBe('Improved Frenzy, against drones and synths, 4 rounds');
  });
});

describe('programs that work on onlookers', () => {
  const walled = (drone = {}) => fight({ drone: { firewall: 12, ...drone } });

  test('Damage Field hits only those whose Firewall the casting met', () => {
    const field = (run, total) => cast(run, 'damage-field', 'sparks', [total, 2]).offered('discharge', 'drone').closed;
    expect(field(walled(), 4)).toBe("Drone's Firewall holds against this casting.");
    expect(field(walled(), 12)).toBeUndefined();
    expect(field(walled({ edges: ['Arcane Resistance'] }), 13)).toContain('Firewall holds');
  });

  test('an Illusion is seen only by those whose Firewall the casting met, and a raise is measured against that', () => {
    const shown = (total) => cast(walled(), 'illusion', 'sparks', [total, 2]);
    expect(() => shown(4).act('doubt', { target: 'drone' })).toThrow('sees no image');
    expect(
      shown(12)
        .act('doubt', { target: 'drone', faces: [4] })
        .modifiers(),
    ).toEqual({});
    expect(
      shown(17)
        .act('doubt', { target: 'drone', faces: [4] })
        .modifiers(),
    ).toEqual({ Raise: -2 });
  });

  test('a drone that an Illusion takes in wastes one attack on it', () => {
    const run = cast(armed(), 'illusion', 'sparks', [...HIT, 1]).act('doubt', { target: 'drone', faces: [3] });
    expect(pass(run).said).toContain('Drone makes no attack on the crew.');
    expect(rollLabels(run.act('wait', { faces: [1] }))).toEqual(['Drone · Shoot Sparks']);
  });

  test('Invisibility hides her only from those whose Firewall the casting met', () => {
    const shot = (total) => cast(walled(ARMED), 'invisibility', 'sparks', [total, 2, 1]).modifiers(1);
    expect([shot(11), shot(12)]).toEqual([{}, { Invisibility: -4 }]);
  });
});

describe('Sound', () => {
  test("aimed at nobody, it makes the noise of the player's choosing", () => {
    const run = cast(fight(), 'sound', 'sparks', HIT, { words: 'a siren' });
    expect([run.said, running(run, 'sparks')]).toEqual([['Sparks runs Sound: “a siren”.'], []]);
  });

  test('a foe who does not match it with Smarts is Distracted for a turn, or two if it is Mobile', () => {
    expect(cast(armed(), 'sound', 'drone', [...HIT, 5, 1]).modifiers(2)).toEqual({});
    const shots = (modifiers) => {
      const run = cast(armed(), 'sound', 'drone', [...HIT, 4, 1], { modifiers });
      return [run.modifiers(2), run.act('wait', { faces: [1] }).modifiers()];
    };
    expect(shots([])).toEqual([{ Distracted: -2 }, {}]);
    expect(shots(['mobile'])).toEqual([{ Distracted: -2 }, { Distracted: -2 }]);
  });

  test('with a raise the foe is Shaken too', () => {
    expect(cast(fight(), 'sound', 'drone', [...RAISE, 4]).said).toContain('Drone is Shaken.');
  });
});
