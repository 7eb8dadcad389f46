import { describe, expect, test } from 'vitest';
import { against, alerted, FAIL, inside, slice, status, tick, viFails } from './testing/runs.js';

const blanks = (dice) => Array(dice).fill('-');

/** Ada has failed to acquire and erase the Plans in one check. It is round 3, with one Intrusion Point. */
function afterFailing(setting = {}) {
  const run = tick(inside({ at: 'Office', ...setting }), 'acquire plans');
  return slice(run, 'erase plans', FAIL);
}

describe('Try again', () => {
  test('repeats a combined check in one tap, and goes once that succeeds', () => {
    const run = afterFailing();
    expect(against(run, 'try-again')).toBe('RPPP');
    slice(run, 'try-again');
    expect(run.state).toMatchObject({ done: [0], erased: ['plans'] });
    expect(status(run, 'try-again')).toBe('absent');
  });

  test('keeps what the GM charged for the extra action', () => {
    const run = tick(inside({ at: 'Office' }), 'acquire plans', 'erase plans');
    run.act('penalty', { target: 'erase/plans/setback' });
    slice(run, 'combined ticked', FAIL);
    slice(run, 'try-again', FAIL);
    expect(against(run, 'try-again')).toBe('RRPS');
  });

  test('is not offered while something else is ticked', () => {
    expect(status(tick(afterFailing(), 'search office'), 'try-again')).toBe('absent');
  });
});

describe('Keep trying', () => {
  test('rolls each round with no tap, until the Intrusion Points have risen by 3', () => {
    const run = afterFailing();
    expect(run.offered('keep-trying').risk).toBe('Goes on until 4 Intrusion Points');
    run.act('keep-trying', { faces: blanks(3 * 8) });
    expect(run.state).toMatchObject({ round: 6, points: 4 });
  });

  test('stops at a success', () => {
    const run = afterFailing().act('keep-trying', { faces: [...blanks(8), 's', ...blanks(7)] });
    expect(run.state).toMatchObject({ round: 5, done: [0] });
  });

  test('leaves the last round to the player', () => {
    const run = afterFailing({ deadline: 4 }).act('keep-trying', { faces: blanks(8) });
    expect(run.state.round).toBe(4);
    expect(status(run, 'keep-trying')).toBe('absent');
  });

  test('is not offered to a slicer who is located', () => {
    const run = slice(alerted(0), 'acquire plans', { ...FAIL, vi: viFails(1) });
    expect(status(run, 'keep-trying')).toBe('open');
    run.hacker.trace = 3;
    expect(status(run, 'keep-trying')).toBe('absent');
  });
});

describe('All at once', () => {
  const job = { at: 'Lobby', objectives: [{ do: 'acquire', target: 'Cipher' }] };

  test('takes the place of the marked step when the steps outnumber the rounds', () => {
    const run = inside({ ...job, deadline: 3 });
    expect(run.offered('seize', 'office').lead).toBeFalsy();
    expect(against(run, 'all-at-once')).toBe('RPPP');
    expect(slice(run, 'all-at-once').state.done).toEqual([0]);
  });

  test('is not offered while there is a round for each step', () => {
    const run = inside({ ...job, deadline: 4 });
    expect(status(run, 'all-at-once')).toBe('absent');
    expect(run.offered('seize', 'office').lead).toBe(true);
  });
});
