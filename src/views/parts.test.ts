import { describe, expect, test } from 'vitest';
import { ADA, Job, LINNET, PASS, ROOK } from '../heist/testing/job.js';

const hall = (way) => [{ name: 'Street' }, { name: 'Hall', from: ['Street'], ...way }];
const reachHall = [{ do: 'reach', target: 'Hall' }];
const part = (job, seat) => job.view(seat).heist.part;
const leads = (job, seat) => job.view(seat).actions.flatMap(({ lead, move }) => (lead ? move.action : []));

const TAP = { name: 'Tap', at: 'Hall', skill: 'tinker', success: [{ entry: 'Ledger' }] };
const tapJob = (tap = TAP) =>
  new Job({
    crew: [{ name: 'Rook' }, { name: 'Linnet', skills: { tinker: 'd10' } }],
    tasks: [tap],
    objectives: [{ do: 'breach', target: 'Ledger' }],
  });

test('going past a camera is no next step while the hacker is to deal with it, and the crew is told so', () => {
  const job = new Job({ places: hall({ watchedBy: 'Camera' }), objectives: reachHall });
  expect([leads(job, ROOK), part(job, ROOK)]).toEqual([[], 'Let Ada deal with Camera first.']);
  job.do(ADA, 'breach', 'front', PASS).pass().do(ADA, 'disable', 'camera', PASS);
  expect([leads(job, ROOK), part(job, ROOK)]).toEqual([['go'], 'Get to Hall.']);
});

test("an expert's next step is to open the door", () => {
  const crew = [{ name: 'Rook', skills: { tinker: 'd12' } }, { name: 'Linnet' }];
  expect(leads(new Job({ crew, places: hall({ barredBy: 'Door' }), objectives: reachHall }), ROOK)).toEqual(['tinker']);
});

test('each player is told their own part, and a waiting hacker whom they wait for', () => {
  const job = tapJob();
  expect([LINNET, ROOK, ADA, 'crew'].map((seat) => part(job, seat))).toEqual([
    'Get to Hall, for “Tap”.',
    'Help where you can.',
    'Linnet has to get to Hall first.',
    undefined,
  ]);
  job.do(LINNET, 'go', 'hall');
  expect([part(job, LINNET), part(job, ADA)]).toEqual(['Tap.', 'Linnet has to finish “Tap” first.']);
});

test('a part does not name a task that is not on offer yet', () => {
  const job = tapJob({ ...TAP, needs: { round: 5 } });
  expect(part(job, LINNET)).toBe('Get to Hall.');
  job.do(LINNET, 'go', 'hall');
  expect([part(job, LINNET), part(job, ADA)]).toEqual(['Stay here. There will be work for you.', undefined]);
});

test('an objective is marked as optional unless the job needs it anyway', () => {
  const rota = { do: 'download', target: 'Rota', optional: true };
  const offer = (needs) =>
    new Job({ objectives: [{ ...reachHall[0], needs }, rota] })
      .do(ADA, 'breach', 'front', PASS)
      .pass()
      .offered(ADA, 'download', 'rota');
  expect(offer(undefined)).toMatchObject({ objective: true, optional: true });
  expect(offer({ read: 'Rota' }).optional).toBeUndefined();
});

test('a task that finishes an objective is marked so, though the plan does without it', () => {
  const finish = (target) => ({ do: 'finish', target });
  const job = new Job({
    tasks: [{ name: 'Pick' }, { name: 'Smash', rounds: 3 }, { name: 'Loot' }, { name: 'Smoke' }],
    objectives: [{ any: [finish('Pick'), finish('Smash')] }, { ...finish('Loot'), optional: true }],
  });
  const marks = ['smash', 'loot', 'smoke'].map((task) => job.offered(ROOK, 'task', task));
  expect(marks.map(({ objective, optional }) => [objective, optional])).toEqual([
    [true, undefined],
    [true, true],
    [false, undefined],
  ]);
});

describe("a hacker's task", () => {
  const jobWith = (needs, objectives = []) =>
    new Job({
      tasks: [{ name: 'Broadcast', by: 'hacker', at: 'Front', needs }, { name: 'Wire' }],
      objectives: [{ do: 'finish', target: 'Broadcast' }, ...objectives],
    });

  test('takes the place of its node among the errands, once they are there', () => {
    const job = jobWith(undefined);
    expect(job.heist.errands).toEqual(['Breach Front']);
    expect(job.do(ADA, 'breach', 'front', PASS).heist.errands).toEqual(['Broadcast']);
  });

  test('that is not on offer yet has them wait there', () => {
    const job = jobWith({ done: 'Wire' }).do(ADA, 'breach', 'front', PASS);
    expect([job.heist.errands, part(job, ADA)]).toEqual([[], 'Rook has to finish “Wire” first.']);
  });

  test('that is not on offer yet gives place to other errands', () => {
    const job = jobWith({ done: 'Wire' }, [{ do: 'download', target: 'Rota' }]);
    expect(job.heist.errands).toEqual(['Download Rota, on Front']);
  });
});

test.each([
  [{ at: 'Hall' }, 'Help from here, or go to Hall for “Loot”.'],
  [{ at: 'Street' }, 'Help where you can.'],
  [{ at: 'Hall', skill: 'force', difficulty: 'hard' }, 'Help where you can.'],
  [{ at: 'Hall', needs: { round: 2 } }, 'Help where you can.'],
])('with no part and a spare task %j, a member is told: %s', (task, told) => {
  expect(part(new Job({ tasks: [{ name: 'Loot', ...task }] }), ROOK)).toBe(told);
});

test('the crew is told when the job is done', () => {
  const job = new Job({ tasks: [{ name: 'Job' }], objectives: [{ do: 'finish', target: 'Job' }] });
  expect(part(job.do(ROOK, 'task', 'job'), LINNET)).toBe('The job is done. Cover the way out.');
});

test('the crew is told when the hackers have left it no way', () => {
  const job = new Job({ places: hall({ barredBy: 'Door', difficulty: 'impossible' }), objectives: reachHall });
  expect(part(job.do(ADA, 'leave'), ROOK)).toBe('The plan has no way left. Improvise, or call the job off.');
});
