import { expect, test } from 'vitest';
import { ADA, alerted, BO, FAIL, slice, viFails, viPasses, wait } from './testing/runs.js';

test('a failed check is told as one, and the first alert is a highlight that the VI remarks on', () => {
  expect(slice(alerted(0), 'search office', { ...FAIL, vi: viFails(1) }).events).toMatchObject([
    { yours: { actor: 'ada', text: 'You fail, and the Intrusion Points rise to 1.' } },
    { text: 'The network goes to White Alert.', highlight: 'alarm', provokes: 'notices' },
  ]);
});

test('a trace is a highlight from its second step, and ends with the VI at the terminal', () => {
  const run = alerted(1);
  const steps = [1, 2, 3].map(() => [wait(run, viPasses(1)).events.at(-1).highlight, run.view().opposition.stance]);
  expect(steps).toEqual([
    [undefined, 'searching'],
    ['trace', 'searching'],
    ['trace', 'closing'],
  ]);
  expect(run.view().opposition).toMatchObject({ name: 'The VI', at: 'office' });
});

test('a slicer does not see the VI close in on a teammate', () => {
  const run = alerted(1, { hackers: [ADA, BO].map((sheet) => ({ ...sheet, terminal: 'Office' })) });
  run.hacker.trace = 3;
  expect(['hacker:ada', 'hacker:bo'].map((seat) => run.view(seat).opposition.at)).toEqual(['office', undefined]);
});
