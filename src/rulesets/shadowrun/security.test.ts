import { describe, expect, test } from 'vitest';
import {
  ADA,
  act,
  deceive,
  endTurn,
  facing,
  HOUND,
  hits,
  IC,
  icPass,
  inside,
  outside,
  passes,
  sums,
  versus,
} from './testing/runs.js';

const tally = (run) => run.state.hosts[0].tally;
const kinds = (run) => run.state.ic.map(({ kind }) => kind);

/** Lab rolls one success, which brings its tally to `total`. */
function reach(run, total, ...more) {
  run.state.hosts[0].tally = total - 1;
  return act(run, 'deception', 'lab', versus(0, 6, 1), ...more);
}

describe('the Security Tally', () => {
  test('gains every success that the host rolls, even when it loses', () => {
    expect(tally(deceive(deceive(outside(), 5, 2), 1, 3))).toBe(5);
  });

  test("under net-successes gains only the host's winning margins", () => {
    expect(tally(deceive(deceive(outside({ houseRules: { tally: 'net-successes' } }), 5, 2), 1, 3))).toBe(2);
  });

  test('is shared by all the deckers in a host', () => {
    const run = deceive(outside({ hackers: [ADA, { ...ADA, name: 'Bo' }] }), 0, 2);
    expect(tally(deceive(passes(run, 'bo', 'ada'), 0, 1))).toBe(3);
  });

  test('brings scanning IC at 10, attack IC at 20 and 30, and a shutdown with dumpshock at 40', () => {
    const run = outside();
    expect(kinds(reach(run, 9))).toEqual([]);
    expect(kinds(reach(run, 10))).toEqual(['scanning']);
    expect(kinds(reach(run, 20))).toEqual(['scanning', 'attack']);
    expect(kinds(reach(run, 30))).toEqual(['scanning', 'attack', 'attack']);
    expect(reach(run, 40, hits(0, 4)).debrief).toMatchObject({ won: false, noticed: true, harmed: true });
  });

  test("takes the GM's steps instead, each once", () => {
    const run = deceive(deceive(outside({ host: { steps: [{ at: 2, ic: [HOUND] }] } }), 0, 4), 0, 4);
    expect(reach(run, 40).state.ic.map(({ name }) => name)).toEqual(['Hound']);
  });
});

describe('IC', () => {
  const FOUR = { host: { steps: [{ at: 1, ic: Array(4).fill('attack') }] } };

  test("takes one of a host's three hardware slots", () => {
    const run = reach(outside(FOUR), 1);
    expect(run.state.ic).toHaveLength(3);
    expect(run.said).toContain('Lab has no free slot for more IC.');
  });

  test('frees its slot by crashing', () => {
    const run = outside({ host: { slots: 1, ic: [HOUND] } });
    run.state.ic[0].boxes = 10;
    expect(kinds(reach(run, 10))).toEqual(['attack', 'scanning']);
  });

  test('when stock has its skill, persona and a Moderate attack at Security', () => {
    expect(reach(outside(FOUR), 1).state.ic[0]).toMatchObject({
      skill: 4,
      persona: { bod: 4, evasion: 4, masking: 4, sensors: 4 },
      programs: [{ kind: 'attack', level: 'moderate', rating: 4 }],
    });
  });

  test('has an initiative of skill + 2d6', () => {
    expect(sums(endTurn(facing(), [6], [1, 2]))[1]).toBe('1 + 2 + 3 = 6');
  });

  test.each([
    [false, 0],
    [true, 2],
  ])('with icPool %s has a pool of %i at skill 3', (icPool, pool) => {
    expect(endTurn(facing({ houseRules: { icPool } }), [6], [1, 2]).state.ic[0].pool).toBe(pool);
  });

  test('scans until it has two successes, which is being noticed, and then attacks', () => {
    const run = inside({ host: { ic: [HOUND] } });
    expect(sums(icPass(run, hits(1, 2)))).toEqual(['Sensors 2: 2 dice against 4']);
    expect(run.hacker.noticed).toBe(false);
    expect(icPass(run, hits(1, 2)).hacker.noticed).toBe(true);
    expect(icPass(run, hits(0, 9), hits(0, 9)).rolls[0].label).toBe('Hound · Attack Ada');
  });

  test('can find a decker who is still at the SAN', () => {
    expect(icPass(deceive(outside({ host: { ic: [HOUND] } }), 1), hits(2, 2)).said).toEqual(['Hound detects Ada.']);
  });

  test('shares what it finds, and scanning IC leaves the attack to others', () => {
    const run = inside({ host: { ic: [{ ...HOUND, name: 'Owl', kind: 'scanning' }, HOUND] } });
    act(passes(run, 'ada', IC, IC, 'lab/ic-2', 'ada'), 'hold', undefined, hits(2, 2), hits(0, 9), hits(0, 9));
    expect(run.rolls.map(({ label }) => label).slice(0, 2)).toEqual(['Owl · Scan', 'Hound · Attack Ada']);
  });

  test('never locates a decker, since there is no trace', () => {
    const run = icPass(inside({ host: { ic: [HOUND] } }), hits(2, 2));
    expect(act(run, 'log-off', undefined, versus(1, 6)).debrief).toMatchObject({ noticed: true, located: false });
  });
});

describe('leaving', () => {
  const jackOut = (run, ...faces) => act(run, 'jack-out', undefined, ...faces);
  const done = (setting) => inside({ objectives: [{ do: 'deception', target: 'Lab' }], ...setting });

  test.each([
    ['blue', 1],
    ['green', 3],
    ['orange', 6],
    ['red', 10],
  ])('jacking out of a %s host is %i boxes of Stun, and loses the run only by a blackout', (color, stun) => {
    const run = jackOut(done({ host: { color } }), hits(1, 4));
    expect(run.hacker.stun).toBe(stun);
    expect(run.debrief).toMatchObject({ won: stun < 10, harmed: true });
  });

  test('it is logged before its dumpshock', () => {
    const run = jackOut(done({ host: { color: 'red' } }), hits(1, 4));
    expect(run.said).toEqual(['Ada jacked out.', expect.stringContaining('Stun'), 'Ada blacked out.']);
    expect(run.hacker.exit).toEqual({ byChoice: false, how: 'jacked out, and blacked out' });
  });

  test('it is a simple action, and Willpower against Security lowers the dumpshock', () => {
    const run = done({ hacker: { willpower: 5 }, host: { color: 'red' } });
    expect(run.offered('jack-out').cost).toMatch(/^half move/);
    expect(sums(jackOut(run, hits(4, 5)))).toEqual(['Willpower 5: 5 dice against 4']);
    expect(run.hacker.stun).toBe(3);
  });

  test('there is no dumpshock in Enhanced Reality, or before coming to a host', () => {
    expect(jackOut(done({ hacker: { reality: 'er' } })).debrief).toMatchObject({ won: true, harmed: false });
    expect(jackOut(outside()).debrief.harmed).toBe(false);
  });

  test('dumpshock lingers for the turn in which one leaves VR', () => {
    expect(jackOut(act(done(), 'switch', 'er'), hits(0, 4)).hacker.stun).toBe(3);
    expect(jackOut(endTurn(act(done(), 'switch', 'er'), [1])).hacker.stun).toBe(0);
  });

  test('a graceful logoff needs a net success, and does no harm', () => {
    const run = act(done(), 'log-off', undefined, versus(1, 6, 1));
    expect(run.debrief).toBeUndefined();
    expect(act(run, 'log-off', undefined, versus(2, 6, 1)).debrief).toMatchObject({ won: true, harmed: false });
  });

  test('without gracefulLogoff, jacking out is the only exit', () => {
    expect(done({ houseRules: { gracefulLogoff: false } }).offered('log-off')).toBeUndefined();
  });
});
