import { expect, test } from 'vitest';
import { breached } from '../testing/runs.js';

// Each task begins in round 2. On Lab it takes three rounds, and so ends in round 4.

const mine = (run) => run.act('datamine', { target: 'lab', faces: [4, 2] });

test('a Datamine plays itself out if a round is left to use what it finds', () => {
  const run = breached({ deadline: 5 });
  expect(run.offered('datamine', 'lab').warning).toBeUndefined();
  expect([mine(run).state.round, run.state.done]).toEqual([6, [0]]);
});

test('a task that would end too late is confirmed first, and then stops to offer abandoning it', () => {
  const warning = 'Time runs out after round 4, before this can be of use.';
  const run = breached({ deadline: 4 });
  expect(run.offered('datamine', 'lab').warning).toBe(warning);
  expect([mine(run).state.round, run.offered('work').warning]).toEqual([3, warning]);
  expect(run.act('abandon').hacker.task).toBeUndefined();
});

test('an Edit may end in the last round', () => {
  const objectives = [{ do: 'edit', target: 'Door' }];
  const run = breached({ deadline: 4, network: { devices: [{ name: 'Door' }] }, objectives });
  expect(run.act('edit', { target: 'door', faces: [4, 2] }).state.done).toEqual([0]);
});

test.each([2, 5])('on a secret network it stops in the last round, which hides a Rating of %i', (rating) => {
  const run = breached({ deadline: 4, network: { secret: true, rating, firewall: 4 } });
  expect(run.offered('datamine', 'lab').warning).toBeUndefined();
  expect([mine(run).state.round, run.debrief]).toEqual([4, undefined]);
});

test('a task stops in the round before the guards arrive', () => {
  const run = breached();
  run.hacker.guardsAt = 4;
  expect([mine(run).state.round, run.offered('work').warning]).toEqual([3, expect.stringContaining('guards arrive')]);
});
