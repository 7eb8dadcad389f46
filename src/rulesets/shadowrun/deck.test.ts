import { describe, expect, test } from 'vitest';
import {
  act,
  attacked,
  DECK,
  deceive,
  effects,
  endTurn,
  facing,
  fresh,
  hits,
  inside,
  meters,
  outside,
  sheet,
  sums,
  targets,
  versus,
  waitOut,
} from './testing/runs.js';

describe('programs', () => {
  test.each([
    ['attack', 'light', 2],
    ['attack', 'moderate', 3],
    ['attack', 'serious', 4],
    ['attack', 'deadly', 5],
    ['armor', undefined, 3],
    ['shield', undefined, 4],
    ['medic', undefined, 4],
    ['cloak', undefined, 3],
    ['lock-on', undefined, 3],
    ['killjoy', undefined, 10],
    ['black-hammer', undefined, 20],
    ['frame', undefined, 2],
  ])('%s (%s) takes its rating squared times %i', (kind, level, multiplier) => {
    const run = outside({ hacker: { programs: [{ name: 'It', kind, level, rating: 3 }] } });
    expect(sheet(run).It).toContain(`, ${9 * multiplier} Mp`);
  });

  test('no operation on a host needs one', () => {
    expect(inside({ hacker: { programs: [] } }).said).toContain('Ada is inside Lab.');
  });

  test.each([
    ['sparrow', 'Sparrow', 'MPCP 3, I/O 100, 200 of 200 Mp free'],
    ['condor', 'Condor', 'MPCP 10, I/O 480, 2000 of 2000 Mp free'],
  ])('a stock deck needs only its name: %s', (deck, name, text) => {
    expect(sheet(fresh({ hacker: { deck, programs: [] } }))[name]).toBe(text);
  });
});

describe('loading', () => {
  const shelved = (rating, memory = 700) =>
    outside({
      hacker: {
        deck: { ...DECK, memory },
        programs: [
          { kind: 'armor', rating: 2 },
          { kind: 'shield', rating, loaded: false },
        ],
      },
    });

  test.each([
    [5, 1],
    [6, 2],
  ])('Shield %i at I/O 100 takes a simple action, no roll, and %i turns', (rating, turns) => {
    const run = shelved(rating);
    expect(run.offered('load', 'shield').cost).toMatch(/^simple/);
    expect(targets(act(run, 'load', 'shield'), 'unload')).toEqual(['armor']);
    expect(targets(waitOut(run, turns), 'unload')).toEqual(['armor', 'shield']);
  });

  test('needs free memory, which unloading gives at once for a simple action', () => {
    const run = shelved(5, 100);
    expect(run.offered('load', 'shield').closed).toContain('88 are free');
    expect(act(run, 'unload', 'armor').offered('load', 'shield').closed).toBeUndefined();
  });
});

describe('a one-shot program', () => {
  const improvised = (successes, deck) =>
    act(
      facing({ hacker: { deck: { ...DECK, ...deck }, programs: [] } }),
      'one-shot',
      'deadly-attack',
      hits(successes, 4),
    );
  const NAME = 'One-shot Deadly Attack';

  test('is a complex action, for a program that is not loaded', () => {
    const run = outside();
    expect(run.offered('one-shot', 'armor').cost).toBe('complex');
    expect(run.offered('one-shot', 'moderate-attack')).toBeUndefined();
  });

  test('is Programming against the multiplier, and has its successes as rating and the full size', () => {
    const run = improvised(3);
    expect(sums(run)).toEqual(['Programming 4: 4 dice against 5']);
    expect(sheet(run)[NAME]).toBe('Deadly Attack 3, 45 Mp');
  });

  test('is held to the MPCP, and to what fits in free memory', () => {
    expect(sheet(improvised(4, { mpcp: 2 }))[NAME]).toContain('Attack 2');
    expect(sheet(improvised(4, { memory: 79 }))[NAME]).toContain('Attack 3');
  });

  test('is nothing with no success, and cannot be tried with no room', () => {
    expect(improvised(0).hacker.icon.programs).toEqual([]);
    expect(() => improvised(4, { memory: 4 })).toThrow('no free memory');
  });

  test('vanishes after one use', () => {
    const run = act(improvised(3), 'attack', 'contact-1/one-shot/deadly-attack', hits(0, 9));
    expect(run.hacker.icon.programs).toEqual([]);
  });
});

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
      expect(meters(run).Pool).toBe(pool);
      expect(sheet(run)).toMatchObject({ Initiative: initiative, 'In the physical world': penalty });
    },
  );

  test('Plain Reality allows no decking', () => {
    const run = outside({ hacker: { reality: 'plain' } });
    expect(run.offered('deception', 'lab').closed).toContain('Plain Reality');
  });

  test('Enhanced Reality adds 2 to the target numbers of a Scan, and of no other operation', () => {
    const run = facing({ hacker: { reality: 'er' } });
    expect(sums(act(run, 'scan', undefined, hits(0, 5)))).toEqual(['Sensors 5: 5 dice against 7']);
    expect(act(run, 'search', 'lab', versus(0, 5)).modifiers()).toEqual({});
  });

  test.each(['vr', 'er'])('trodes add 1 to every Matrix target number in %s, resisting damage included', (reality) => {
    const hacker = { reality, trodes: true };
    expect(sums(deceive(outside({ hacker }), 0))[0]).toBe('Decking 6: 6 dice against 4');
    const run = attacked(facing({ hacker }), hits(1, 3), hits(0, 6), hits(0, 3));
    expect(sums(run).slice(1)).toEqual(['Decking 6: 6 dice against 8', 'Bod 3: 3 dice against 8']);
  });

  test('switching is a simple action, and cuts the pool down at once', () => {
    const run = fresh();
    expect(run.offered('switch', 'er').cost).toBe('simple');
    expect(meters(act(run, 'switch', 'er')).Pool).toBe(2);
    expect(effects(run)).toEqual({ 'Enhanced Reality': true });
  });

  test('Enhanced Reality needs a transmitter', () => {
    expect(outside({ hacker: { transmitter: false } }).offered('switch', 'er').closed).toContain('transmitter');
  });
});

test('a program that is taken off the sheet while it loads never arrives', () => {
  const run = act(inside({ hacker: { programs: [{ kind: 'armor', rating: 2, loaded: false }] } }), 'load', 'armor');
  run.scenario.hackers[0].programs = [];
  expect(effects(run)).toEqual({ 'Loading a deleted program': '1 turn' });
  expect(endTurn(run, [1]).hacker.icon.programs).toEqual([]);
});
