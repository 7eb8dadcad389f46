import { expect, test } from 'vitest';
import { act, facing, HOUND, hits, inside } from '../testing/runs.js';

const scan = (run) => act(run, 'scan', undefined, hits(1, 5));
const guarded = () => inside({ host: { ic: [HOUND] } });

test('IC that a decker has not sensed leaves the opposition watching, for all but the GM', () => {
  const run = guarded();
  expect(run.view().opposition).toEqual(inside().view().opposition);
  expect(run.view('gm').opposition).toMatchObject({ stance: 'searching', at: 'lab' });
});

test('IC is a highlight, with a remark, only when it is first sensed', () => {
  const run = guarded();
  const marks = () => scan(run).events.map(({ highlight, provokes }) => [highlight, provokes]);
  expect([marks(), marks()]).toEqual([[['ice', 'searches']], [[undefined, undefined]]]);
});

test('a lock on the decker shows as an attack only once the IC is in full view', () => {
  const run = facing();
  expect([run.view().opposition.stance, scan(run).view().opposition.stance]).toEqual(['searching', 'attacking']);
});
