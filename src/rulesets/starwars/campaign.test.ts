import { expect, test } from 'vitest';
import { after, back, doTask, ended, hackerOnReturn, pageOf, scenarioOf, stateOf, wait } from '../testing/campaigns.js';

const left = after(scenarioOf('starwars', { nodes: [{ name: 'Desk' }] }), (now, state) => {
  Object.assign(now, { strain: 6, wounds: 3, pursued: true });
  Object.assign(state, { points: 4, peak: 4 });
});

test("a night's rest takes all strain, and each day a wound", () => {
  expect(hackerOnReturn(wait(left, '7 hour'))).toMatchObject({ strain: 6, wounds: 3 });
  expect(hackerOnReturn(wait(left, '2 day'))).toMatchObject({ strain: 0, wounds: 1 });
});

test('Intrusion Points clear at once', () => {
  expect(stateOf(back(left))).toMatchObject({ points: 0, peak: 0 });
});

test("a Black Alert's pursuit is remembered until the GM ends it", () => {
  const later = wait(left, '10 year');
  expect([pageOf(later).status[0].label, hackerOnReturn(later).trace]).toEqual(['Pursued since Job', 1]);
  expect(hackerOnReturn(doTask(later, 'end-pursuit')).trace).toBe(0);
});

test("a teammate's run does not interrupt the rest of a slicer who stays behind", () => {
  const pair = scenarioOf('starwars', { nodes: [{ name: 'Desk' }], hackers: [{ name: 'Pim' }, { name: 'Nyx' }] });
  const down = after(pair, (pim) => Object.assign(pim, { wounds: 14, connected: true }));
  expect(hackerOnReturn(wait(ended(back(wait(down, '20 hour'))), '4 hour')).wounds).toBe(13);
});
