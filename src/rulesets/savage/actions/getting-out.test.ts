import { describe, expect, test } from 'vitest';
import { alarmed, breached, effects, hunted, NEON, onAir, outside, rollLabels } from '../testing/runs.js';

/** The breach is the whole job, so a logout ends the run. */
const objectives = [{ do: 'breach', target: 'Lab' }];
const total = (run) => Object.values(run.modifiers()).reduce((sum, value) => sum + value, 0);

describe('Secure Logout', () => {
  const logOut = (faces) => breached({ objectives }).act('secure-logout', { faces });

  test('covers the tracks on a success', () => {
    expect(logOut([6, 2]).debrief).toMatchObject({ won: true, noticed: false, located: false, notes: [] });
  });

  test('is noticed on a failure, but still logs out', () => {
    expect(logOut([5, 2]).debrief).toMatchObject({ won: true, noticed: true, located: false });
  });

  test('gives away the exact location on a Critical Failure, even by wireless', () => {
    const run = onAir({ objectives }).act('secure-logout', { faces: [1, 1] });
    expect(run.debrief).toMatchObject({ won: true, noticed: true, located: true });
  });

  test('trips security on a Critical Failure, so that its penalty meets a hacker who comes back', () => {
    const back = (faces, ...reply) =>
      breached()
        .act('secure-logout', { faces })
        .act('breach', { target: 'lab', faces: [9, 2, ...reply] });
    expect(back([1, 1], 2).modifiers()).toEqual({ Alarm: -2 });
    expect(back([2, 1]).modifiers()).toEqual({});
  });

  test.each([
    [undefined, [0, -2, -4, -6, -8]],
    ['table', [0, -2, -4, -6, -8]],
    ['rating', [-1, -2, -3, -4, -5]],
    ['double-rating', [-2, -4, -6, -8, -10]],
  ])('is penalized although security sleeps; under logoutPenalty: %s, by %j', (logoutPenalty, penalties) => {
    const at = (rating) =>
      breached({ network: { rating }, houseRules: { logoutPenalty } }).act('secure-logout', { faces: [5, 2] });
    expect([1, 2, 3, 4, 5].map((rating) => total(at(rating)))).toEqual(penalties);
  });

  test('takes the penalty only once when security is active', () => {
    expect(total(alarmed({ network: { rating: 3 } }).act('secure-logout', { faces: [5, 2] }))).toBe(-4);
  });

  const equipped = () =>
    breached({ network: { rating: 4 }, hacker: { edges: ['Hacker'] } }).act('counter', { faces: [4, 2] });

  test('gets no help from Counter or the Hacker Edge while security sleeps', () => {
    expect(
      equipped()
        .act('secure-logout', { faces: [5, 2] })
        .modifiers(),
    ).toEqual({ 'Rating 4 security': -6 });
  });

  test('is helped by both once security is active', () => {
    const run = equipped()
      .act('datamine', { target: 'lab', faces: [2, 3] })
      .act('secure-logout', { faces: [5, 2] });
    expect(run.modifiers()).toEqual({ 'Rating 4 security': -6, Counter: 2, 'Hacker Edge': 2 });
  });

  test('takes the whole turn, so it is no part of a multi-action', () => {
    const run = breached().act('multi-action', { target: '2' });
    expect(() => run.act('secure-logout')).toThrow('whole turn');
  });

  test('does not undo an alarm that has already gone off', () => {
    expect(alarmed({ objectives }).act('secure-logout', { faces: [9, 2] }).debrief.noticed).toBe(true);
  });
});

describe('Standard Logout', () => {
  test("needs no roll of the hacker's, and takes one action", () => {
    const run = breached().act('logout', { faces: [3] });
    expect(rollLabels(run)).toEqual(['Lab · Sysadmins check the logs']);
    expect(run.state.round).toBe(3);
    expect(run.hacker.sessions).toEqual([]);
  });

  test('is noticed if the sysadmins make a Notice roll, with no −2 for wireless', () => {
    const run = onAir({ objectives }).act('logout', { faces: [4] });
    expect(run.modifiers()).toEqual({});
    expect(run.debrief).toMatchObject({ won: true, noticed: true, located: false });
  });

  test('leaves a record even when nobody notices', () => {
    expect(breached({ objectives }).act('logout', { faces: [3] }).debrief).toMatchObject({
      noticed: false,
      notes: ["A record of Neon's visit lies unread on Lab."],
    });
  });

  test('does not tell the hacker, during the run, whether it was noticed', () => {
    const [missed, noticed] = [3, 5].map((notice) => breached().act('logout', { faces: [notice] }));
    expect(noticed.view()).toEqual(missed.view());
    expect(noticed.said).toEqual(missed.said);
  });

  test('can be the last part of a multi-action', () => {
    const run = breached({ network: { files: [{ name: 'Plans', listed: true }] } })
      .act('multi-action', { target: '2' })
      .act('download', { target: 'plans' })
      .act('logout', { faces: [3] });
    expect(run.debrief.won).toBe(true);
  });
});

describe('the end of a run', () => {
  test('a logout with the job undone leaves the hacker free to try again', () => {
    const run = breached().act('secure-logout', { faces: [7, 2] });
    expect(run.offered('breach', 'lab').closed).toBeUndefined();
  });

  test('walking away with the job undone loses, and needs a logout first', () => {
    const run = breached();
    expect(run.offered('leave')).toBeUndefined();
    run.act('secure-logout', { faces: [7, 2] }).act('leave');
    expect(run.debrief).toMatchObject({ won: false, noticed: false });
  });

  test('a hacker can win and be located', () => {
    expect(hunted({ objectives }).act('logout', { faces: [3] }).debrief).toMatchObject({ won: true, located: true });
  });

  test('the general area does not count as being located', () => {
    const run = onAir({ objectives })
      .act('counter', { faces: [2, 3] })
      .act('counter', { faces: [2, 3, 7] });
    expect(effects(run).Located).toBe('general area');
    expect(run.act('logout', { faces: [3] }).debrief).toMatchObject({ noticed: true, located: false });
  });

  test('being knocked out loses even with the job done', () => {
    expect(hunted({ objectives }).act('wait', { faces: [5, 21, 1] }).debrief.won).toBe(false);
  });

  test('the deadline is the last round in which the job can be done, and the logout may come later', () => {
    const late = outside({ objectives, deadline: 1 }).act('breach', { target: 'lab', faces: [2, 3] });
    expect(late.debrief).toMatchObject({ won: false, reason: 'Time ran out after round 1.' });
    expect(breached({ objectives, deadline: 1 }).act('logout', { faces: [3] }).debrief.won).toBe(true);
  });

  test('it goes on until every hacker is out', () => {
    const run = breached({ objectives, hackers: [NEON, { ...NEON, name: 'Zed' }] }).act('leave');
    expect(run.debrief).toBeUndefined();
    expect(run.act('logout', { faces: [3] }).debrief.won).toBe(true);
  });
});
