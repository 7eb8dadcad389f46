import { describe, expect, test } from 'vitest';
import { isWorthFetching } from './detours.js';
import { succeeded } from './narrative-dice.js';
import { NarrativeRoll } from './narrative-roll.js';
import { roughOdds } from './rough-odds.js';
import { ADA, alerted, BO, FAIL, inside, networkWith, outside, slice, tick } from './testing/runs.js';

const NO_DESTINY = { destiny: { light: 0 } };

describe('the autopilot', () => {
  const twoSteps = { at: 'Office', objectives: [{ do: 'acquire', target: 'Cipher' }], ...NO_DESTINY };

  test('combines all that is left in the last round', () => {
    const run = inside({ ...twoSteps, deadline: 2 });
    expect(run.advice()).toEqual({ action: 'tick', target: 'decrypt/cipher' });
    expect(tick(run, 'decrypt cipher').advice()).toEqual({ action: 'acquire', target: 'cipher' });
  });

  test('repeats a combined check without ticking it again', () => {
    const run = slice(tick(inside({ ...twoSteps, deadline: 3 }), 'decrypt cipher'), 'acquire cipher', FAIL);
    expect(run.advice()).toEqual({ action: 'try-again' });
  });

  test('spoofs many Intrusion Points, unless no round would be left for the job', () => {
    expect(alerted(4, NO_DESTINY).advice()).toEqual({ action: 'spoof' });
    expect(alerted(4, { ...NO_DESTINY, deadline: 2 }).advice()).toEqual({ action: 'acquire', target: 'plans' });
  });

  test('stays to spoof for a teammate when its own terminal is isolated', () => {
    const run = slice(outside({ highestAlert: 'blue', hackers: [ADA, BO] }), 'decrypt till');
    run.state.points = 3;
    run.hacker.trace = 3;
    expect(run.advice('ada')).toEqual({ action: 'spoof' });
  });
});

describe('a detour', () => {
  function isWanted(find, office, setting = {}) {
    const files = [{ name: 'Note', tip: true, ...find }];
    const nodes = networkWith('Office', office).with(0, { name: 'Till', level: 1, files });
    const run = inside({ at: 'Lobby', nodes, ...setting });
    const [home] = run.scenario.nodes;
    return isWorthFetching(run, 'ada', { home, file: home.files[0] });
  }

  test('is made for the password of a hard terminal, if it leaves a round for the job', () => {
    const hard = { modifiers: [{ label: 'Hardened', value: -3 }] };
    expect(isWanted({ password: 'Office' }, hard)).toBe(true);
    expect(isWanted({ password: 'Office' }, hard, { deadline: 2 })).toBe(false);
  });

  test('is made for a shortcut only where no bridge would do', () => {
    expect(isWanted({ shortcut: 'Office' }, { uplink: true })).toBe(true);
    expect(isWanted({ shortcut: 'Office' }, {})).toBe(false);
  });
});

describe('the marked step', () => {
  test('is a spoof once the Intrusion Points have spiralled', () => {
    expect(alerted(4).offered('spoof').lead).toBe(true);
    expect(alerted(1).offered('spoof').lead).toBeFalsy();
  });

  test('is to disconnect, in the last turn before the guards arrive', () => {
    const run = alerted(1);
    Object.assign(run.hacker, { trace: 3, guardsAt: run.state.round + 1 });
    expect(run.offered('disconnect').lead).toBe(true);
    expect(run.offered('acquire', 'plans').objective).toBeFalsy();
  });
});

test.each([
  { proficiency: 2, ability: 1, boost: 0, challenge: 0, difficulty: 2, setback: 0 },
  { proficiency: 2, ability: 2, boost: 3, challenge: 3, difficulty: 2, setback: 4 },
])('rough odds of success are within 3 points of the exact ones, for %o', (pool) => {
  const results = [...new NarrativeRoll(pool, false).distribution()];
  const weightOf = (some) => Number(some.reduce((total, [, weight]) => total + weight, 0n));
  const exact = weightOf(results.filter(([symbols]) => succeeded(symbols))) / weightOf(results);
  expect(Math.abs(roughOdds(pool).success - exact)).toBeLessThan(0.03);
});
