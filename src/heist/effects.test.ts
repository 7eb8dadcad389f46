import { expect, test } from 'vitest';
import { ADA, FUMBLE, Job, LINNET, PASS, ROOK } from './testing/job.js';

const after = (success, fields) => new Job({ tasks: [{ name: 'Do', success }], ...fields }).do(ROOK, 'task', 'do');

test.each([
  ['all', ['gm', ADA, ROOK, LINNET, 'crew']],
  ['crew', ['gm', ROOK, LINNET, 'crew']],
  ['hackers', ['gm', ADA, 'crew']],
  ['gm', ['gm']],
  ['self', ['gm', ROOK]],
  ['Linnet', ['gm', LINNET]],
  ['Ada', ['gm', ADA]],
])('a tell to %s reaches %j', (to, seats) => {
  const job = after([{ tell: 'Psst.', to }]);
  expect(job.seats.filter((seat) => JSON.stringify([job.view(seat), job.log(seat)]).includes('Psst.'))).toEqual(seats);
});

test('an entry lets the hackers connect to a node directly', () => {
  expect(new Job().offered(ADA, 'breach', 'ledger')).toBeUndefined();
  expect(after([{ entry: 'Ledger' }]).offered(ADA, 'breach', 'ledger').closed).toBeUndefined();
});

test('a link shows to whoever has been inside one end', () => {
  const job = new Job({ tasks: [{ name: 'Do', success: [{ link: ['Front', 'Ledger'] }] }] });
  job.do(ADA, 'breach', 'front', PASS).do(ROOK, 'task', 'do').pass();
  expect(job.offered(ADA, 'breach', 'ledger').closed).toBeUndefined();
});

test('revealing a file makes it and its node known, and revealing a clock shows it', () => {
  const job = after([{ reveal: 'Books' }, { reveal: 'Fuse' }], { clocks: [{ name: 'Fuse', secret: true }] });
  expect(job.view(ADA).nodes.at(-1)).toMatchObject({ name: 'Ledger', assets: [{ name: 'Books' }] });
  expect(job.view(ADA).heist.clocks).toMatchObject([{ name: 'Fuse' }]);
});

test('a clock ticks by 1 unless told, and never past either end', () => {
  const filled = (...ticks) =>
    after(
      ticks.map((by) => ({ tick: 'Fuse', by })),
      { clocks: [{ name: 'Fuse', segments: 4 }] },
    ).heist.clocks[0].filled;
  expect([filled(undefined), filled(9, -1), filled(-3, 2)]).toEqual([1, 3, 2]);
});

test.each([
  ['once', [[2], []]],
  ['run', [[2], [2]]],
])('a modifier that lasts %s is on the next two of its rolls as %j', (lasts, values) => {
  const job = after([{ modifier: { label: 'Password', value: 2, actions: ['breach', 'datamine'], lasts } }]);
  job.do(ADA, 'breach', 'front', FUMBLE).pass().do(ADA, 'breach', 'front', FUMBLE);
  const rolls = job.log(ADA).flatMap(({ roll }) => roll ?? []);
  expect(rolls.map(({ modifiers }) => modifiers.map(({ value }) => value))).toEqual(values);
});

test('an objective is added once', () => {
  const objective = { do: 'reach', target: 'Hall', text: 'Hide' };
  expect(after([{ objective }, { objective }]).view(ADA).objectives).toMatchObject([{ text: 'Hide', done: false }]);
});

test.each([
  ['won', true],
  ['lost', false],
])('the run can be ended as %s, and its text opens the reason', (end, won) => {
  const objectives = [{ do: 'download', target: 'Rota' }];
  expect(after([{ end, text: 'Torches.' }], { objectives }).debrief).toMatchObject({
    won,
    reason: expect.stringMatching(/^Torches\. .*“Download Rota, on Front” .* undone\.$/),
  });
});
