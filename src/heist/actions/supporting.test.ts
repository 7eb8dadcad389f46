import { expect, test } from 'vitest';
import { ADA, FAIL, FUMBLE, Job, LINNET, PASS, RAISE, ROOK } from '../testing/job.js';

function modifiersOnBreach(job) {
  return job
    .do(ADA, 'breach', 'front', FUMBLE)
    .log(ADA)
    .findLast(({ roll }) => roll).roll.modifiers;
}

test.each([
  [PASS, FAIL, [1]],
  [RAISE, PASS, [3]],
  [FUMBLE, FAIL, [-2]],
  [FAIL, FAIL, []],
])("Support of %s and %s gives the hacker's next roll %j, and no later one", (first, second, values) => {
  const job = new Job().do(ROOK, 'assist', 'ada/talk', first).do(LINNET, 'assist', 'ada/sneak', second);
  expect(modifiersOnBreach(job).map(({ value }) => value)).toEqual(values);
  expect(modifiersOnBreach(job)).toEqual([]);
});

test('Support comes to 4 at most, and is then no longer on offer', () => {
  const job = new Job().do(ROOK, 'assist', 'ada/talk', RAISE).do(LINNET, 'assist', 'ada/talk', PASS);
  job.do(ADA, 'wait').do(ROOK, 'assist', 'ada/talk', RAISE);
  expect(job.offered(LINNET, 'assist', 'ada/talk').closed).toBe('Ada has all the help that one roll can take.');
  expect(modifiersOnBreach(job)).toEqual([{ label: 'Support', value: 4 }]);
});

test('keeping watch tells that player alone of a secret clock, and next of security', () => {
  const job = new Job({ clocks: [{ name: 'Patrol', segments: 8, ticks: 'round', secret: true }] });
  job.pass(2).do(ROOK, 'keep-watch', undefined, PASS);
  expect(job.heard(ROOK).at(-1)).toBe('Seen in round 3. Patrol: 2 of 8.');
  for (const seat of [LINNET, ADA, 'crew'])
    expect(JSON.stringify([job.view(seat), job.log(seat)])).not.toContain('Patrol');
  expect(job.pass().do(ROOK, 'keep-watch', undefined, PASS).heard(ROOK).at(-1)).toMatch(/Security is quiet/);
});

function besideSysop() {
  const nodes = [{ name: 'Front', rating: 1, entry: 'both', sysop: 'Vane', files: [{ name: 'Rota' }] }];
  const job = new Job({ nodes, tasks: [{ name: 'Shout', success: [{ alarm: 'up' }] }] });
  expect(job.offered(ROOK, 'distract', 'front/sysop')).toBeUndefined();
  return job.do(ADA, 'breach', 'front', PASS).pass();
}

test("a distraction hinders that person's next roll", () => {
  const job = besideSysop().do(ROOK, 'distract', 'front/sysop', PASS).do(LINNET, 'task', 'shout');
  job.do(ADA, 'backdoor', 'front', FAIL);
  expect(job.log('gm').findLast(({ roll }) => roll).roll.modifiers).toEqual([{ label: 'Vane distracted', value: -2 }]);
  expect(job.offered(ROOK, 'distract', 'front/sysop').closed).toBeUndefined();
});

test('only a critical failure to distract raises the alarm', () => {
  const job = besideSysop().do(ROOK, 'distract', 'front/sysop', FAIL);
  expect(job.isAlarmed).toBe(false);
  expect(job.do(LINNET, 'distract', 'front/sysop', FUMBLE).isAlarmed).toBe(true);
});
