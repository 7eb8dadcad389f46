import { describe, expect, test } from 'vitest';
import { act, enter, FAIL, FOE, fighting, inside, outside, PASS, total } from './testing/runs.js';

const leads = (run) => run.view().actions.flatMap(({ lead, move }) => (lead ? [move] : []));

describe('the marked step', () => {
  const ANNEX = { name: 'Annex', devices: [{ name: 'Pump' }] };

  test('is to decrypt the file at hand, and not to leave for the next node', () => {
    const objectives = [
      { do: 'download', target: 'Cipher' },
      { do: 'operate', target: 'Pump' },
    ];
    const run = inside({ node: { links: ['Annex'] }, beyond: [ANNEX], objectives });
    expect(leads(run)).toEqual([{ action: 'decrypt', target: 'cipher' }]);
  });

  test('is to search for a hidden file', () => {
    const run = inside({ objectives: [{ do: 'download', target: 'Diary' }] });
    expect(leads(run)).toEqual([{ action: 'search', target: 'lab' }]);
  });

  test('is to fight the ICE that is attacking', () => {
    expect(leads(fighting())).toEqual([{ action: 'strike', target: FOE }]);
  });

  test('is the way out, once the only ghost key has held', () => {
    const run = outside({ node: { victim: {} }, hacker: { programs: [{ kind: 'ghosthack' }] } });
    run.hacker.resistedBy.push('lab');
    expect(leads(run)).toEqual([{ action: 'jack-out' }]);
  });
});

describe('a button', () => {
  test('says what a failure makes the Total', () => {
    const run = act(inside(), 'download', 'plans', FAIL);
    expect(run.offered('download', 'plans').risk).toBe('Failure takes the Total to 2');
  });

  test('warns of ICE from Purple up, unless the color is secret', () => {
    const risk = (node) => outside({ node }).offered('enter', 'lab').risk;
    expect(risk({ color: 'purple' })).toBe('Failure takes the Total to 1; ICE is likely');
    expect(risk({ color: 'purple', secret: true })).toBe('Failure takes the Total to 1');
  });
});

describe('an order to try again', () => {
  function persistent(run) {
    run.hacker.preferences.retry = 'again';
    return run;
  }

  test('repeats a failed roll until it works', () => {
    expect(enter(persistent(outside()), 'lab', FAIL, FAIL, PASS).hacker.at).toBe('lab');
  });

  test('stops at the Total that the button states', () => {
    const run = persistent(inside({ steps: [{ at: 9, do: 'shutdown' }] }));
    expect(run.offered('download', 'plans').risk).toBe('Repeats up to a Total of 3');
    expect(total(act(run, 'download', 'plans', FAIL, FAIL, FAIL))).toBe(3);
  });

  test('stops when the system takes a step', () => {
    const run = persistent(inside({ steps: [{ at: 1, do: 'worsen' }] }));
    expect(total(act(run, 'download', 'plans', FAIL))).toBe(1);
  });
});
