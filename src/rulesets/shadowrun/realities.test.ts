import { describe, expect, test } from 'vitest';
import { ScriptedHeist } from '../testing/scripted-heist.js';
import { shadowrun } from './index.js';
import {
  act,
  attacked,
  DECK,
  deceive,
  effects,
  facing,
  fields,
  fresh,
  hits,
  IC,
  inside,
  meters,
  outside,
  passes,
  sheet,
  sums,
  targets,
  versus,
} from './testing/runs.js';

describe('realities', () => {
  const WIRED = {
    intelligence: 6,
    reactionBoost: 1,
    initiativeDice: 2,
    deck: { ...DECK, mpcp: 9, responseIncrease: 2 },
  };

  test.each([
    ['vr', false, 5, '8 + 3d6', '+8 TN to everything'],
    ['vr', true, 2, '6 + 2d6', '+8 TN to everything'],
    ['er', false, 2, '5 + 2d6', '+2 TN to perception'],
    ['er', true, 0, '5 + 2d6', '+2 TN to perception'],
    ['plain', false, 0, '5 + 2d6', 'no penalty'],
  ])(
    '%s, trodes %s: a pool of %i, initiative %s, and %s in the physical world',
    (reality, trodes, pool, initiative, penalty) => {
      const run = fresh({ hacker: { ...WIRED, reality, trodes } }, Array(Number(initiative.at(-3))).fill(1));
      expect([meters(run)['Spare dice'], run.modifiers().Reaction]).toEqual([pool, Number(initiative[0])]);
      expect(sheet(run)).toMatchObject({ Initiative: initiative, 'In the physical world': penalty });
    },
  );

  test('Plain Reality allows no decking', () => {
    const run = outside({ hacker: { reality: 'plain' } });
    expect(run.offered('deception', 'lab').closed).toContain('Plain Reality');
  });

  test('Enhanced Reality adds 2 to the target numbers of a Scan, and of no operation on a host', () => {
    const run = facing({ hacker: { reality: 'er' } });
    expect(sums(act(run, 'scan', undefined, hits(0, 5)))).toEqual(['Sensors 5: 5 dice against 7']);
    expect(act(run, 'search', 'lab', versus(0, 5)).modifiers()).toEqual({});
  });

  test('Enhanced Reality adds 2 to the Sensors test that resists a maneuver', () => {
    const keepTrack = (reality) => {
      const run = passes(facing({ hacker: { reality } }), IC, 'ada');
      run.state.halfSpent = IC;
      return sums(act(run, 'parry', 'ada', hits(0, 5), hits(0, 5)))[1];
    };
    expect(['vr', 'er'].map(keepTrack)).toEqual(['Sensors 5: 5 dice against 5', 'Sensors 5: 5 dice against 7']);
  });

  test.each(['vr', 'er'])('trodes add 1 to every Matrix target number in %s, resisting damage included', (reality) => {
    const hacker = { reality, trodes: true };
    expect(sums(deceive(outside({ hacker }), 0))[0]).toBe('Decking 6: 6 dice against 4');
    const run = attacked(facing({ hacker }), hits(1, 3), hits(0, 6), hits(0, 3));
    expect(sums(run).slice(1)).toEqual(['Decking 6: 6 dice against 8', 'Bod 3: 3 dice against 8']);
  });

  test('switching is a simple action, and cuts the pool down at once', () => {
    const run = fresh();
    expect(run.offered('switch', 'er').cost).toBe('half move');
    expect(meters(act(run, 'switch', 'er'))['Spare dice']).toBe(2);
    expect(effects(run)).toEqual({ 'Enhanced Reality': true });
  });

  test('Enhanced Reality needs a transmitter', () => {
    expect(outside({ hacker: { transmitter: false } }).offered('switch', 'er').closed).toContain('transmitter');
  });
});

describe('the HUD', () => {
  test('shows the persona, its programs, the sensed icons and their damage', () => {
    const run = act(
      facing({ hacker: { reality: 'er' } }),
      'attack',
      'contact-1/blade',
      hits(1, 6),
      hits(0, 3),
      hits(0, 4),
    );
    expect(effects(run)).toEqual({ 'Enhanced Reality': true, Hound: '3/10' });
    expect(sheet(run)).toMatchObject({
      'Bod, Evasion, Masking, Sensors': '3, 4, 6, 5',
      Blade: 'Moderate Attack 6, 108 Mp',
    });
  });

  test.each([
    [2, 'Hound attacks Ada.'],
    [3, 'Hound attacks Ada with Moderate Attack.'],
  ])('tells of an attack what %i Scan successes can pick up, and its damage', (successes, words) => {
    const run = facing({ hacker: { reality: 'er' } });
    run.hacker.contacts[0].successes = successes;
    attacked(run, hits(1, 3), hits(0, 6), hits(0, 3));
    expect(run.said).toEqual([words, "Ada's icon takes Moderate damage, and is at 3 of 10 boxes."]);
  });
});

describe('in Plain Reality', () => {
  const plain = () => act(facing(), 'switch', 'plain');

  test('the deck still tells of itself, and shows no icons', () => {
    const run = plain();
    expect([effects(run), run.view().nodes[0].foes]).toEqual([{ 'Plain Reality': true }, []]);
    expect(sheet(run)).toMatchObject({ Kestrel: 'MPCP 6, I/O 100, 592 of 700 Mp free' });
  });

  test('an icon that is left in a host rolls no Decking to defend', () => {
    expect(sums(attacked(plain(), hits(1, 3), hits(0, 3)))[1]).toBe('Decking 0: 0 dice against 7');
  });
});

describe('a test in the physical world', () => {
  const ruled = (run, skill) => run.act('something-else', { choices: [skill, '1', '1'] });

  test.each([
    ['vr', 'perception', 'Perception 6: 6 dice against 12'],
    ['vr', 'body', 'Body 2: 2 dice against 12'],
    ['er', 'perception', 'Perception 6: 6 dice against 6'],
    ['er', 'reaction', 'Reaction 5: 5 dice against 4'],
    ['plain', 'perception', 'Perception 6: 6 dice against 4'],
  ])('in %s, of %s against 4, is %s', (reality, skill, sum) => {
    const run = ruled(outside({ hacker: { reality, reactionBoost: 1 } }), skill);
    expect(sums(act(run, 'try-idea', 'idea', hits(1, Number(sum.match(/\d/)))))).toEqual([sum]);
    expect(run.said.at(-1)).toContain('pulls it off');
  });

  test("takes the body's wounds, and neither the icon's, nor trodes, the pool or the host's roll", () => {
    const run = ruled(inside(), 'body');
    run.scenario.hackers[0].trodes = true;
    Object.assign(run.hacker, { stun: 3 }).icon.boxes = 1;
    run.hacker.icon.pool = 4;
    expect(act(run, 'try-idea', 'idea', hits(0, 2)).modifiers()).toEqual({ 'Damage TN': 2, 'Full VR TN': 8 });
  });

  test('is the only kind of idea or task that Plain Reality allows', () => {
    const hacker = { reality: 'plain' };
    expect(ruled(outside({ hacker }), 'decking').offered('try-idea', 'idea').closed).toContain('Plain Reality');
    const tasks = ['perception', 'computer'].map((skill) => ({ name: skill, by: 'hacker', skill }));
    const offers = new ScriptedHeist(shadowrun, fields({ hacker, tasks })).offered('ada', 'task');
    expect(offers.map(({ closed }) => closed)).toEqual([undefined, expect.stringContaining('Plain Reality')]);
  });
});

describe('a neural interface', () => {
  const hacker = { dni: false, deck: { ...DECK, responseIncrease: 1 } };

  test('is whole or absent: only a decker without one has the keyboard, and they have neither ER nor VR', () => {
    const choices = (dni) => targets(outside({ hacker: { dni, reality: 'plain' } }), 'switch');
    expect([choices(true), choices(false)]).toEqual([['er', 'vr'], ['keyboard']]);
  });

  test("lacking, leaves no pool, the body's initiative, and +1 on Matrix target numbers", () => {
    const run = fresh({ hacker });
    expect([meters(run)['Spare dice'], run.modifiers()]).toEqual([0, { Reaction: 4 }]);
    expect(deceive(outside({ hacker }), 1).modifiers()).toEqual({ 'Keyboard TN': 1 });
  });

  test('lacking, keeps black IC and dumpshock from the body', () => {
    const run = facing({ hacker, ic: { programs: [{ kind: 'black-hammer', rating: 7 }] } });
    attacked(run, hits(1, 3), hits(0, 6), hits(0, 3));
    expect(act(run, 'jack-out').hacker).toMatchObject({ stun: 0, physical: 0, icon: { boxes: 3 } });
  });
});
