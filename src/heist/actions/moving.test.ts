import { expect, test } from 'vitest';
import { ADA, FAIL, Job, LINNET, PASS, ROOK } from '../testing/job.js';

const hall = (way) => new Job({ places: [{ name: 'Street' }, { name: 'Hall', from: ['Street'], ...way }] });

test('a way runs both ways, and takes the round', () => {
  const job = hall().do(ROOK, 'go', 'hall');
  expect(() => job.do(ROOK, 'go', 'street')).toThrow('You have acted this round.');
  expect(job.pass().do(ROOK, 'go', 'street').heist.crew[0].at).toBe('street');
});

test('a door bars the way until a hacker operates it', () => {
  const job = hall({ barredBy: 'Door' });
  expect(job.offered(ROOK, 'go', 'hall').closed).toBe('Door is locked.');
  job.do(ADA, 'breach', 'front', PASS).pass().do(ADA, 'operate', 'door', PASS);
  expect(job.do(ROOK, 'go', 'hall').heist.crew[0].at).toBe('hall');
});

test('going past a camera takes a roll, and one who fails gets there with the alarm up', () => {
  const job = hall({ watchedBy: 'Camera' }).do(ROOK, 'go', 'hall', PASS);
  expect(job.isAlarmed).toBe(false);
  job.do(LINNET, 'go', 'hall', FAIL);
  expect([job.isAlarmed, job.heist.crew[1].at]).toEqual([true, 'hall']);
});

test.each([
  ['tinker', PASS, 'open', false],
  ['tinker', FAIL, 'locked', true],
  ['force', PASS, 'open', true],
  ['force', FAIL, 'locked', true],
])('%s with %s leaves the door %s, and the alarm is %s', (skill, faces, state, isAlarmed) => {
  const job = hall({ barredBy: 'Door' }).do(ROOK, skill, 'hall', faces);
  expect([job.heist.places[1].barredBy.state, job.isAlarmed]).toEqual([state, isAlarmed]);
});

test("opening a way is at the place's difficulty, with exact odds", () => {
  // A d4 and a Wild Die at −2 need a 6: 3/16 and 1/6.
  expect(hall({ barredBy: 'Door', difficulty: 'hard' }).offered(ROOK, 'tinker', 'hall').odds.exact).toBe('31/96');
  expect(hall({ barredBy: 'Door', difficulty: 'impossible' }).offered(ROOK, 'force', 'hall')).toBeUndefined();
});

test('one who waits for a way is not asked again until it opens', () => {
  const job = hall({ barredBy: 'Door' }).do(ROOK, 'wait-for-way', 'hall').do(LINNET, 'wait-for-way', 'hall');
  job.do(ADA, 'breach', 'front', PASS);
  expect(job.do(ADA, 'wait').round).toBe(3);
  job.do(ADA, 'operate', 'door', PASS);
  expect([job.round, job.view('crew').awaiting]).toEqual([3, { name: 'Rook', you: false, others: ['Linnet'] }]);
});

test('a secret place is on no plan until it is revealed', () => {
  const job = new Job({
    places: [{ name: 'Street' }, { name: 'Tunnel', from: ['Street'], secret: true }],
    tasks: [{ name: 'Lift the drain', success: [{ reveal: 'Tunnel' }] }],
  });
  expect(JSON.stringify(job.view(ROOK))).not.toMatch(/tunnel/i);
  expect(job.do(LINNET, 'task', 'lift-the-drain').offered(ROOK, 'go', 'tunnel')).toBeDefined();
});
