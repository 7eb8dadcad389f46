import { describe, expect, test } from 'vitest';
import { ADA, act, browsed, facing, inside, LAB, outside, versus } from './testing/runs.js';

const leadsIn = (run) =>
  run.view().actions.flatMap(({ lead, move }) => (lead ? [Object.values(move).join(' ').trim()] : []));

function finished(run) {
  run.state.done.push(0);
  return run;
}

describe('the step that is marked', () => {
  const behind = (front) =>
    outside({ nodes: [{ name: 'Net', security: 4, deception: 1, links: ['Lab'], ...front }, LAB] });

  test("is the SAN on the way, though the goal's host is not in sight", () => {
    expect(leadsIn(behind())).toEqual(['deception net']);
  });

  test('is Search, on a public grid', () => {
    expect(leadsIn(act(behind({ grid: 'ltg' }), 'deception', 'net', versus(1, 6)))).toEqual(['search net']);
  });

  test('is Search and not Browse, for a device', () => {
    expect(leadsIn(inside({ objectives: [{ do: 'control', target: 'Door' }] }))).toEqual(['search lab']);
  });

  test('is to abandon a task that would end too late', () => {
    expect(leadsIn(act(inside({ deadline: 5 }), 'browse', 'lab', versus(1, 5)))).toEqual(['abandon browse/lab']);
  });

  test('is to strike back while a transfer runs', () => {
    expect(leadsIn(act(facing(), 'download', 'plans', versus(1, 5)))).toEqual(['attack contact-1/blade']);
  });

  test("is the way out, when all that is left is on a teammate's host", () => {
    const nodes = [{ name: 'Hall', security: 4, deception: 1, links: ['Lab'] }, LAB];
    const run = act(outside({ nodes, hackers: [ADA, { ...ADA, name: 'Bo' }] }), 'deception', 'hall', versus(1, 6));
    expect(leadsIn(run)).toEqual(['deception lab']);
    run.state.hackers[1].at = 'lab';
    expect(leadsIn(run)).toEqual(['log-off']);
  });

  test('is a way out that brings no dumpshock, once the job is done', () => {
    const runs = [inside(), act(browsed(), 'control', 'door', versus(1, 6)), inside({ hacker: { reality: 'er' } })];
    expect(runs.map(finished).flatMap(leadsIn)).toEqual(['log-off', 'finish-pass', 'jack-out']);
  });

  test('is to jack out, where there is no graceful logoff', () => {
    expect(leadsIn(finished(inside({ houseRules: { gracefulLogoff: false } })))).toEqual(['jack-out']);
  });
});

describe('a button says what it risks', () => {
  const known = { host: { known: ['security'] } };

  test("with the host's numbers only once they are known", () => {
    const risks = (run) => [run.offered('search', 'lab').risk, run.offered('jack-out').risk];
    expect(risks(inside())).toEqual(['Draws attention (Security Tally)', 'May stun you (dumpshock)']);
    expect(risks(inside(known))).toEqual(['Draws attention (Tally up to +4)', 'Up to Moderate Stun (dumpshock)']);
  });

  test('without showing a validated user whether an unknown host is specialized', () => {
    const risk = (host) => {
      const run = inside({ host });
      run.hacker.validated.push('lab');
      return run.offered('search', 'lab').risk;
    };
    expect([risk({}), risk({ specialized: true })]).toEqual(Array(2).fill('May draw attention (Security Tally)'));
    expect(risk(known.host)).toBeUndefined();
  });

  test('and waiting is a risk only with IC in sight', () => {
    const risk = (run) => act(run, 'download', 'plans', versus(1, 5)).offered('wait').risk;
    expect([risk(browsed({ host: { ic: ['attack'] } })), risk(facing())]).toEqual([
      undefined,
      'IC acts while you wait',
    ]);
  });
});
