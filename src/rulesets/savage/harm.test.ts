import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ScriptedReferee } from '../../referees/scripted.js';
import { breached, hunted, outside, sides } from './testing/runs.js';

// Neon has Firewall 4 and Toughness 5. Rating 2 attacks with d6 for 2d4, and Rating 4 with d8+1 and a Wild Die for 2d8.
const HIT = [5];
const LETHAL_HIT = [4, 2];
const STAYS_SHAKEN = [2, 3];

/** Neon lets a round pass. The faces run from the attack to her Spirit roll in the next round. */
function attacked(now, faces, choices = [], setting = {}) {
  const run = hunted(setting);
  Object.assign(run.hacker, now);
  return run.act('wait', { faces, choices });
}

describe('damage', () => {
  test('below Toughness does nothing', () => {
    const run = attacked({}, [...HIT, 2, 2]);
    expect(run.hacker).toMatchObject({ shaken: false, wounds: 0 });
  });

  test.each([
    [[2, 3], 0],
    [[5, 3], 0],
    [[6, 3], 1],
    [[9, 3], 1],
    [[10, 3], 2],
    [[10, 7], 3],
  ])('at Toughness is Shaken, and each full 4 over is a Wound: %j against 5 gives %i', (damage, wounds) => {
    const run = attacked({ bennies: 1 }, [...HIT, ...damage, ...STAYS_SHAKEN], wounds > 0 ? ['take'] : []);
    expect(run.hacker).toMatchObject({ shaken: true, wounds });
  });

  test('from security ignores worn armor', () => {
    expect(attacked({}, [...HIT, 2, 3, 5, 2], [], { hacker: { armor: 6 } }).said).toContain('Neon is Shaken.');
  });

  test('has no Wild Die, and gains a d6 from a raise on the attack', () => {
    const run = attacked({}, [8, 1, 1, 2]);
    expect(sides(run, 1)).toEqual([4, 4, 6]);
  });

  test('that would only shake a hacker who is Shaken already is a Wound', () => {
    const run = attacked({}, [...HIT, 2, 3, ...STAYS_SHAKEN, ...HIT, 2, 3, 7, 2]);
    expect(run.hacker.wounds).toBe(1);
  });

  test('that wounds a Shaken hacker adds no further Wound for that', () => {
    const run = attacked({}, [...HIT, 2, 3, ...STAYS_SHAKEN, ...HIT, 6, 3, 7, 2]);
    expect(run.hacker.wounds).toBe(1);
  });

  test.each([
    [{ attributes: { vigor: 'd4' } }, 4],
    [{ attributes: { vigor: 'd10' } }, 7],
    [{ attributes: { vigor: 'd12+2' } }, 9],
    [{ toughness: 11 }, 11],
  ])('meets a Toughness of 2 plus half of Vigor, unless the sheet gives one: %j has %i', (hacker, toughness) => {
    expect(outside({ hacker }).scenario.hackers[0].toughness).toBe(toughness);
  });
});

describe('being Shaken', () => {
  const shaken = () => attacked({ bennies: 1 }, [...HIT, 2, 3, ...STAYS_SHAKEN]);

  test('ends with a free Spirit roll at the start of the turn, which leaves the turn to act in', () => {
    const run = attacked({}, [...HIT, 2, 3, 4, 2], [], { hacker: { attributes: { spirit: 'd10' } } });
    expect(sides(run, 2)).toEqual([10, 6]);
    expect(run.state.round).toBe(5);
    expect(run.offered('logout').closed).toBeUndefined();
  });

  test('allows no regular action, not even a logout', () => {
    const run = shaken();
    expect(() => run.act('datamine', { target: 'lab' })).toThrow('only free actions');
    expect(() => run.act('logout')).toThrow('only free actions');
    expect(() => run.act('secure-logout')).toThrow('only free actions');
  });

  test('still allows a free action', () => {
    const run = outside({ hacker: { plugs: 'wireless', bennies: 1 } });
    run.hacker.shaken = true;
    run.act('rally', { faces: STAYS_SHAKEN }).act('ping', { faces: [5, 2] });
    expect(run.said).toContain('In range: Lab.');
  });

  test('ends for a Benny, with no roll', () => {
    const run = shaken().act('shake-off');
    expect(run.hacker).toMatchObject({ shaken: false, bennies: 0 });
    expect(run.offered('logout').closed).toBeUndefined();
  });

  test('is shaken off without the security penalty, since Spirit is not a skill', () => {
    expect(shaken().modifiers(2)).toEqual({});
  });
});

describe('Wounds', () => {
  test.each([1, 2, 3])('are −1 each on a Trait roll: %i', (wounds) => {
    const run = breached();
    run.hacker.wounds = wounds;
    expect(run.act('counter', { faces: [7, 2] }).modifiers()).toEqual({ Wounds: -wounds });
  });

  test('count against the Spirit roll too', () => {
    expect(attacked({}, [...HIT, 6, 3, 5, 2]).modifiers(2)).toEqual({ Wounds: -1 });
  });

  test('knock a hacker out at the fourth, if the damage is non-lethal, and that loses the run', () => {
    const run = attacked({ wounds: 3 }, [...HIT, 6, 3]);
    expect(run.debrief).toMatchObject({ won: false, harmed: true, reason: 'Neon was knocked out.' });
  });

  test.each([
    [[1, 1], 'Neon was killed.'],
    [[5, 2], 'Neon is bleeding out.'],
    [[7, 2], 'Neon was incapacitated, and will live with an injury.'],
    [[13, 2], 'Neon was incapacitated, and will live with an injury.'],
  ])('call for Vigor at −3 when the fourth is lethal: on %j, %s', (vigor, reason) => {
    const run = attacked({ wounds: 3 }, [...LETHAL_HIT, 6, 3, ...vigor], [], { network: { rating: 4 } });
    expect(run.modifiers(2)).toEqual({ Wounds: -3 });
    expect(run.debrief.reason).toBe(reason);
  });

  test('put an Extra out at the first', () => {
    const run = outside({ hacker: { wildCard: false }, network: { alarm: true } })
      .act('breach', { target: 'lab', faces: [7, 5] })
      .act('wait', { faces: [...HIT, 6, 3] });
    expect(run.debrief.reason).toBe('Neon was knocked out.');
  });
});

describe('a Soak', () => {
  const TWO_WOUNDS = [...HIT, 10, 3];

  test('costs a Benny, and its success cancels one Wound', () => {
    const run = attacked({ bennies: 1 }, [...TWO_WOUNDS, 4, 2, 7, 2], ['soak']);
    expect(run.hacker).toMatchObject({ bennies: 0, wounds: 1 });
    expect(run.said).toContain('Neon is Shaken, and takes 1 Wound.');
  });

  test('cancels another Wound for each raise, and cancelling all of them ends Shaken', () => {
    const run = attacked({ bennies: 1 }, [...TWO_WOUNDS, 8, 2], ['soak']);
    expect(run.hacker).toMatchObject({ wounds: 0, shaken: false });
  });

  test('cancels nothing on a failure', () => {
    expect(attacked({ bennies: 1 }, [...TWO_WOUNDS, 3, 2, 7, 2], ['soak']).hacker.wounds).toBe(2);
  });

  test('ends Shaken from an earlier blow as well', () => {
    const run = attacked({ bennies: 1 }, [...HIT, 2, 3, ...STAYS_SHAKEN]);
    run.act('wait', { faces: [...HIT, 2, 3, 4, 2], choices: ['soak'] });
    expect(run.hacker).toMatchObject({ wounds: 0, shaken: false });
  });

  test('is Vigor, less the old Wounds but not those coming, and heals none of the old', () => {
    const setting = { hacker: { attributes: { vigor: 'd10' }, toughness: 5 } };
    const run = attacked({ bennies: 1, wounds: 1 }, [...TWO_WOUNDS, 19, 2], ['soak'], setting);
    expect(sides(run, 2)).toEqual([10, 6]);
    expect(run.modifiers(2)).toEqual({ Wounds: -1 });
    expect(run.hacker.wounds).toBe(1);
  });

  test('can be rerolled for a second Benny while any Wound is left', () => {
    const run = attacked({ bennies: 2 }, [...TWO_WOUNDS, 4, 2, 8, 2], ['soak', 'benny']);
    expect(run.hacker).toMatchObject({ bennies: 0, wounds: 0 });
  });

  test('can keep a hacker from the fourth Wound', () => {
    const run = attacked({ bennies: 1, wounds: 3 }, [...HIT, 6, 3, 7, 2], ['soak']);
    expect(run.debrief).toBeUndefined();
  });
});

test.each([
  [2, undefined],
  [3, 'Neon is Incapacitated by it, which loses the run.'],
])('with %i Wounds, taking another unsoaked asks first only if that loses the run', (wounds, warning) => {
  const choose = vi.spyOn(ScriptedReferee.prototype, 'choose');
  onTestFinished(() => choose.mockRestore());
  attacked({ wounds, bennies: 1 }, [...HIT, 6, 3, ...(warning ? [] : [7, 2])], ['take']);
  expect(choose.mock.calls[0][1].at(-1)).toEqual({ id: 'take', label: 'Take it', warning });
});
