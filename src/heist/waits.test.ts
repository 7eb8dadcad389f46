import { describe, expect, test } from 'vitest';
import { awaitedText } from '../views/waiting.js';
import { ADA, FAIL, Job, LINNET, PASS, ROOK } from './testing/job.js';

const TAP = { name: 'Tap', skill: 'tinker', success: [{ entry: 'Ledger' }] };
const places = (stairs = {}) => [
  { name: 'Street' },
  { name: 'Hall', from: ['Street'] },
  { name: 'Stairs', from: ['Hall'], ...stairs },
  { name: 'Attic', from: ['Stairs'] },
];
const rookIn = (job) => job.heist.crew[0];
const othersWait = (job) => job.do(LINNET, 'wait').do(ADA, 'wait');

describe('a walk', () => {
  test('takes a step a round with no more asking, and ends there', () => {
    const job = new Job({ places: places() }).do(ROOK, 'walk', 'attic');
    expect(rookIn(othersWait(job))).toMatchObject({ at: 'hall', status: 'busy', order: 'Walking to Attic' });
    othersWait(othersWait(job));
    expect([job.round, rookIn(job).at, rookIn(job).status]).toEqual([4, 'attic', 'choosing']);
  });

  test.each([{ barredBy: 'Door' }, { watchedBy: 'Camera' }])('is not offered past %j', (way) => {
    const { actions } = new Job({ places: places(way) }).view(ROOK);
    expect(actions.filter(({ move }) => move.action === 'walk')).toEqual([]);
  });

  test('is offered through a secret place only once that is known', () => {
    const tasks = [{ name: 'Look', success: [{ reveal: 'Stairs' }] }];
    const job = new Job({ places: places({ secret: true }), tasks });
    expect(job.offered(ROOK, 'walk', 'attic')).toBeUndefined();
    expect(job.do(LINNET, 'task', 'look').offered(ROOK, 'walk', 'attic').cost).toMatch(/by Hall and Stairs/);
  });

  test('stops when its way is barred again', () => {
    const job = new Job({ places: places({ barredBy: 'Door' }) });
    job.amend('set-device', { device: 'door', state: 'open' });
    job.do(ROOK, 'walk', 'attic').amend('set-device', { device: 'door', state: 'locked' });
    expect(rookIn(othersWait(job))).toMatchObject({ at: 'hall', status: 'choosing' });
  });

  test('gives way to any other action', () => {
    const job = othersWait(new Job({ places: places() }).do(ROOK, 'walk', 'attic'));
    expect(rookIn(othersWait(job.do(ROOK, 'wait')))).toMatchObject({ at: 'hall', status: 'choosing' });
  });
});

describe('a hacker who waits for the crew', () => {
  const waiting = (fields) =>
    new Job({ tasks: [TAP], objectives: [{ do: 'breach', target: 'Ledger' }], ...fields }).do(ADA, 'wait-for-crew');
  const crewFails = (job) => job.do(LINNET, 'wait').do(ROOK, 'task', 'tap', FAIL);

  test('is not waited for, and has the turn in the round in which the job needs them', () => {
    const job = crewFails(crewFails(waiting()));
    expect([job.round, awaitedText(job.view('crew'))]).toEqual([3, 'Rook and Linnet']);
    job.do(LINNET, 'wait').do(ROOK, 'task', 'tap', PASS);
    expect([job.round, awaitedText(job.view('crew'))]).toEqual([3, 'Ada']);
  });

  test('can still act while the crew is choosing, which ends the wait', () => {
    const job = crewFails(waiting()).do(ADA, 'breach', 'front', PASS);
    expect(crewFails(crewFails(job)).view('crew').awaiting.name).toBe('Ada');
  });

  test('is asked again when one of the crew is held up', () => {
    const job = crewFails(
      waiting({ places: [{ name: 'Street' }, { name: 'Hall', from: ['Street'], barredBy: 'Door' }] }),
    );
    job.do(LINNET, 'wait-for-way', 'hall').do(ROOK, 'wait');
    expect([job.round, job.view('crew').awaiting.name]).toEqual([2, 'Ada']);
  });

  test('is asked again after four rounds, though everyone else stands by', () => {
    const job = waiting({ tasks: [{ ...TAP, needs: { round: 9 } }] })
      .do(ROOK, 'stand-by')
      .do(LINNET, 'stand-by');
    expect([job.round, awaitedText(job.view('crew'))]).toEqual([5, 'Ada, Rook and Linnet']);
  });
});

test('a crew member who stands by is asked again once the job has a move for them', () => {
  const job = new Job({ places: places(), objectives: [{ do: 'reach', target: 'Hall', needs: { round: 3 } }] });
  expect(rookIn(othersWait(job.do(ROOK, 'stand-by'))).status).toBe('busy');
  expect(rookIn(othersWait(job)).status).toBe('choosing');
});
