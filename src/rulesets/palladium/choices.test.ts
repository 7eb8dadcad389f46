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
    expect(run.offered('download', 'plans').risk).toBe('Failure takes Security to 2');
  });

  test('says what the foe does if it survives an attack, with no numbers for a secret one', () => {
    const risk = (...setting) => fighting(...setting).offered('strike', FOE).risk;
    expect([risk({ lethal: true }), risk({ kind: 'wrecker' }, { node: { secret: true } })]).toEqual([
      'While it lasts, it attacks your health for 1D6, lethal',
      'While it lasts, it attacks your deck',
    ]);
  });

  test('warns of ICE from Purple up, unless the color is secret', () => {
    const risk = (node) => outside({ node }).offered('enter', 'lab').risk;
    expect(risk({ color: 'purple' })).toBe('Failure takes Security to 1; ICE is likely');
    expect(risk({ color: 'purple', secret: true })).toBe('Failure takes Security to 1');
  });
});

test('the autopilot and the marks give up loot at the first failure', () => {
  const objectives = [
    { do: 'download', target: 'Plans' },
    { do: 'operate', target: 'Door', optional: true },
  ];
  const run = act(inside({ objectives }), 'download', 'plans', PASS);
  const loot = { action: 'operate', target: 'door' };
  expect(run.advice()).toEqual(loot);
  expect(leads(run)).toContainEqual(loot);
  act(run, 'operate', 'door', FAIL);
  expect([run.advice(), ...leads(run)]).toEqual([{ action: 'jack-out' }, { action: 'jack-out' }]);
});

describe('an order to try again', () => {
  function persistent(run) {
    delete run.hacker.preferences.retry;
    return run;
  }

  test('repeats a failed roll until it works', () => {
    expect(enter(persistent(outside()), 'lab', FAIL, FAIL, PASS).hacker.at).toBe('lab');
  });

  test('stops at the Total that the button states', () => {
    const run = persistent(inside({ steps: [{ at: 9, do: 'shutdown' }] }));
    expect(run.offered('download', 'plans').risk).toBe('Retries until Security reaches 3');
    expect(total(act(run, 'download', 'plans', FAIL, FAIL, FAIL))).toBe(3);
  });

  test('is not given for loot, once the job is done', () => {
    const run = act(persistent(inside()), 'download', 'plans', PASS);
    expect(total(act(run, 'operate', 'door', FAIL))).toBe(1);
  });

  test('stops when the system takes a step', () => {
    const run = persistent(inside({ steps: [{ at: 1, do: 'worsen' }] }));
    expect(total(act(run, 'download', 'plans', FAIL))).toBe(1);
  });
});
