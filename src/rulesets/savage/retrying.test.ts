import { describe, expect, test } from 'vitest';
import { outside } from './testing/runs.js';

const FAILURE = [2, 3];
const SUCCESS = [5, 2];

const repelled = (setting, script = {}) => outside(setting).act('breach', { target: 'lab', faces: FAILURE, ...script });

describe('Keep trying', () => {
  test('repeats a breach once a round until it succeeds, and offers no Benny', () => {
    const run = repelled({ hacker: { bennies: 3 } }, { choices: ['keep'] });
    run.act('keep-trying', { faces: [...FAILURE, ...SUCCESS] });
    expect([run.state.round, run.hacker.sessions.length, run.hacker.bennies]).toEqual([4, 1, 3]);
    expect(run.offered('keep-trying')).toBeUndefined();
  });

  test('stops after three tries, and can be ordered again', () => {
    const run = repelled().act('keep-trying', { faces: [...FAILURE, ...FAILURE, ...FAILURE] });
    expect(run.state.round).toBe(5);
    expect(run.offered('keep-trying').risk).toBe('Slow: up to 3 rounds');
  });

  test('leaves the last round before the deadline to the player', () => {
    const run = repelled({ deadline: 3 }).act('keep-trying', { faces: FAILURE });
    expect([run.state.round, run.offered('keep-trying')]).toEqual([3, undefined]);
  });

  test('ends the turn after a failed ping, and pings in the next', () => {
    const run = outside({ hacker: { plugs: 'wireless' } }).act('ping', { faces: FAILURE });
    run.act('keep-trying', { faces: SUCCESS });
    expect([run.state.round, run.hacker.known.signals]).toEqual([2, ['lab']]);
  });

  test('is not offered where a failure costs more than the round', () => {
    const watched = repelled({ network: { alarm: true } }, { faces: [...FAILURE, 2] });
    const touchy = repelled({ houseRules: { breachAlarm: 'critical-failure' } });
    expect([watched.offered('keep-trying'), touchy.offered('keep-trying')]).toEqual([undefined, undefined]);
  });

  test('is forgotten once the hacker does something else', () => {
    const run = repelled({ nodes: [{ name: 'Lab', files: [{ name: 'Plans' }] }, { name: 'Shop' }] });
    expect(run.act('breach', { target: 'shop', faces: SUCCESS }).offered('keep-trying')).toBeUndefined();
  });
});
