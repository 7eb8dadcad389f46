import { describe, expect, test } from 'vitest';
import { alarmed, breached, hunted, NEON, outside } from './testing/runs.js';

const leads = (run) =>
  run
    .view(`hacker:${run.actor}`)
    .actions.filter(({ lead }) => lead)
    .map(({ move }) => [move.action, move.target].join(' ').trim());

describe('the step marked as a lead', () => {
  test('is the ICE Pick and then the jockey, and no Datamine, when a piloted vehicle is wanted', () => {
    const run = breached({
      hacker: { vci: true },
      network: { devices: [{ name: 'Car', kind: 'vehicle', jockey: 'Ace' }] },
      objectives: [{ do: 'add-to-vci', target: 'Car' }],
    });
    expect(leads(run)).toEqual(['ice-pick']);
    expect(leads(run.act('ice-pick', { faces: [5, 2] }))).toEqual(['strike car/jockey']);
  });

  test('leaves an active network until the work in the sleeping ones is done', () => {
    const run = breached({
      nodes: [
        { name: 'Lab', links: ['Gate', 'Vault'] },
        { name: 'Gate', alarm: true, devices: [{ name: 'Door', kind: 'door' }] },
        { name: 'Vault', files: [{ name: 'Plans' }] },
      ],
      objectives: [
        { do: 'operate', target: 'Door' },
        { do: 'download', target: 'Plans' },
      ],
    });
    expect(leads(run)).toEqual(['breach vault']);
    expect(leads(run.act('breach', { target: 'vault', faces: [5, 2] }))).toEqual(['datamine vault']);
  });

  test('is the next linked network, and no ping, for a hacker who is inside one on the way', () => {
    const run = breached({
      hacker: { plugs: 'both' },
      nodes: [
        { name: 'Lab', links: ['Office'] },
        { name: 'Office', links: ['Vault'] },
        { name: 'Vault', files: [{ name: 'Plans' }] },
      ],
    });
    expect(run.offered('ping').closed).toBeUndefined();
    expect(leads(run)).toEqual(['breach office']);
  });

  test('is to keep trying after a failed ping', () => {
    expect(leads(outside({ hacker: { plugs: 'wireless' } }).act('ping', { faces: [2, 3] }))).toEqual(['keep-trying']);
  });

  test('is the way out when the guards are a round away', () => {
    expect(leads(hunted({ guards: { exact: 2 } }))).toEqual(['secure-logout']);
  });

  test('is the way out for a hacker who can do nothing of what is left to a teammate', () => {
    const run = breached({
      network: { devices: [{ name: 'Gun', kind: 'turret' }] },
      objectives: [{ do: 'operate', target: 'Gun' }],
      hackers: [NEON, { ...NEON, name: 'Rook' }],
    }).act('wait');
    expect(leads(run)).toEqual(['logout']);
  });
});

describe('a button says what it risks', () => {
  test('a manipulation wakes sleeping security, which then searches, and attacks once it has found you', () => {
    const risks = [breached(), alarmed(), hunted()].map((run) => run.offered('datamine', 'lab').risk);
    expect(risks).toEqual(['Failure wakes security', 'Security searches for you', 'Security attacks each round']);
  });

  test('a breach risks nothing, unless the alarm is on or a house rule says so', () => {
    const risk = (setting) => outside(setting).offered('breach', 'lab').risk;
    expect(risk()).toBeUndefined();
    expect(risk({ network: { alarm: true } })).toMatch(/alarm is on/);
    expect(risk({ houseRules: { breachAlarm: 'any-failure' } })).toBe('Failure wakes security');
  });

  test('the last action before the guards asks first, unless a logout can follow it', () => {
    const run = hunted({ guards: { exact: 2 } });
    expect(run.offered('counter').warning).toMatch(/guards arrive/);
    expect(run.offered('logout').warning).not.toMatch(/guards arrive/);
    expect(run.act('multi-action', { target: '2' }).offered('counter').warning).toBeUndefined();
  });
});
