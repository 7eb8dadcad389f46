import { expect, test } from 'vitest';
import { enter, FAIL, inside, outside, spotted } from './testing/runs.js';

test('ICE that comes out is a highlight, and foes that come together get one remark', () => {
  const arrivals = spotted(['combat', 'wrecker']).events.filter(({ highlight }) => highlight === 'ice');
  expect(arrivals.map(({ yours, provokes }) => [yours.text, provokes])).toEqual([
    ['Combat ICE comes for you.', 'notices'],
    ['Deck wrecker comes for you.', undefined],
  ]);
});

test('the system watches until it sends ICE, and closes in with a tracer', () => {
  expect([inside(), spotted('combat'), spotted('tracer')].map((run) => run.view().opposition)).toMatchObject([
    { stance: 'watching' },
    { stance: 'attacking', at: 'lab' },
    { stance: 'closing', at: 'lab' },
  ]);
});

test("a failure is told in the system's theme", () => {
  const scenes = (theme) => enter(outside({ theme }), 'lab', FAIL).events[0].scenes;
  expect(scenes('castle')).toContain('A hinge shrieks.');
  expect(scenes(undefined)).not.toContain('A hinge shrieks.');
});
