import { describe, expect, test } from 'vitest';
import {
  act,
  browsed,
  DECK,
  effects,
  endTurn,
  facing,
  fresh,
  hits,
  inside,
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
    const run = browsed({ hacker: { programs: [] } });
    const moves = [
      'analyze lab',
      'search lab',
      'browse vault',
      'edit plans',
      'control door',
      'download plans',
      'upload lab',
    ];
    expect(moves.filter((move) => run.offered(...move.split(' ')).closed)).toEqual([]);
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

  const loaded = (run) => targets(run, 'unload');
  const SMALL = [
    { kind: 'armor', rating: 2, loaded: false },
    { kind: 'attack', level: 'light', rating: 2, loaded: false },
  ];
  const withIo = (io) => browsed({ hacker: { deck: { ...DECK, io }, programs: SMALL } });
  const loadBoth = (run) => act(act(run, 'load', 'armor'), 'load', 'light-attack');

  test("is a simple action with no roll, and what fits in the turn's I/O is ready at once", () => {
    const run = shelved(5);
    expect(run.offered('load', 'shield').cost).toBe('half move · 100 Mp, at once');
    expect(loaded(act(run, 'load', 'shield'))).toEqual(['armor', 'shield']);
  });

  test('of 12 and 8 Mp in one pass, at I/O 240, has both ready at once', () => {
    expect(loaded(loadBoth(withIo(240)))).toEqual(['armor', 'light-attack']);
  });

  test('is an extended action for a program that exceeds the I/O', () => {
    const run = act(shelved(6), 'load', 'shield');
    expect([loaded(run), effects(run)]).toEqual([['armor'], { 'Loading Shield': '2 turns' }]);
    expect(loaded(waitOut(run, 2))).toEqual(['armor', 'shield']);
  });

  test("takes a share of the turn's I/O, which is whole again in the next", () => {
    expect(effects(loadBoth(withIo(20)))).toEqual({});
    expect(effects(loadBoth(withIo(19)))).toEqual({ 'Loading Light Attack': '2 turns' });
    const later = endTurn(act(withIo(19), 'load', 'armor'), [1]);
    expect(later.offered('load', 'light-attack').cost).toContain('at once');
  });

  test('waits behind a download, until that is abandoned', () => {
    const run = act(withIo(100), 'download', 'plans', versus(1, 5));
    expect(run.offered('load', 'armor').cost).toContain('3 turns');
    expect(act(run, 'abandon', 'download/plans').offered('load', 'armor').cost).toContain('at once');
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
    expect(run.offered('one-shot', 'armor').cost).toBe('full move');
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

test('a program that is taken off the sheet while it loads never arrives', () => {
  const run = act(inside({ hacker: { programs: [{ kind: 'armor', rating: 6, loaded: false }] } }), 'load', 'armor');
  run.scenario.hackers[0].programs = [];
  expect(effects(run)).toEqual({ 'Loading a deleted program': '2 turns' });
  expect(waitOut(run, 2).hacker.icon.programs).toEqual([]);
});
