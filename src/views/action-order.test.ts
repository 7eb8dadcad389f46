import { expect, test } from 'vitest';
import { ADA, Job, PASS } from '../heist/testing/job.js';
import { sectionsOf } from './action-order.js';

const ROTA = { do: 'download', target: 'Rota' };
const DOOR = { do: 'operate', target: 'Door', optional: true };

function inside(fields) {
  return new Job({ crew: [], places: [], ...fields }, []).do(ADA, 'breach', 'front', PASS);
}

function order(job) {
  const rows = sectionsOf(job.view(ADA).actions).flatMap(({ actions }) => actions);
  return rows.map(({ move }) => [move.action, move.target].join(' ').trim());
}

const unlisted = (more) => ({
  nodes: [
    { name: 'Front', rating: 1, entry: 'both', files: [{ name: 'Rota' }], devices: [{ name: 'Door', kind: 'door' }] },
  ],
  ...more,
});

test('the way to a required objective comes before an optional one', () => {
  const job = inside(unlisted({ objectives: [ROTA, DOOR] }));
  expect(order(job).slice(0, 2)).toEqual(['datamine front', 'operate door']);
});

test('once the job is done, an optional objective comes before the way out', () => {
  const job = inside({ objectives: [ROTA, DOOR] }).do(ADA, 'download', 'rota');
  expect(order(job).slice(0, 2)).toEqual(['operate door', 'secure-logout']);
});

test("a hacker's task that the job can do without comes after the way on", () => {
  const job = inside(unlisted({ objectives: [ROTA], tasks: [{ name: 'Snoop', by: 'hacker' }] }));
  expect(order(job).slice(0, 2)).toEqual(['datamine front', 'task snoop']);
});

test('waiting is the next step of a hacker whom the job will need only later', () => {
  const job = new Job({
    tasks: [
      { name: 'Plant', at: 'Hall' },
      { name: 'Listen', by: 'hacker', needs: { done: 'Plant' } },
    ],
    objectives: [{ do: 'finish', target: 'Listen' }],
  });
  expect(order(job)[0]).toBe('wait-for-crew');
});
