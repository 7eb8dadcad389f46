import { expect, test } from 'vitest';
import { Random } from '../../dice/random.js';
import { imagine } from './imagining.js';
import { inside } from './testing/runs.js';

function imaginedHosts(host) {
  const { scenario, state } = inside({ host });
  const random = Random.seeded('imagine');
  return Array.from({ length: 30 }, () => imagine({ scenario, state }, 'ada', random).scenario.nodes[0]);
}

test("a host's color is drawn afresh until its Security is known", () => {
  const colors = (host) => new Set(imaginedHosts(host).map(({ color }) => color));
  expect([colors({}).size, colors({ known: ['security'] })]).toEqual([4, new Set(['green'])]);
});

test('when its steps come is drawn afresh, even once all its numbers are known', () => {
  expect(new Set(imaginedHosts({ known: 'all' }).map(({ steps }) => steps[0].at)).size).toBeGreaterThan(1);
});
