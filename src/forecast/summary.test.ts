import { expect, test } from 'vitest';
import { choicesText, threatsText } from './summary.js';

const winning = (probability) => ({ won: { probability } });

test.each([
  [0.4, 'Choices decide this run'],
  [0.55, 'Choices matter here'],
  [0.56, 'Choices matter a little here'],
  [0.7, 'Choices hardly matter here'],
  [0.8, 'Haste pays here'],
])('against an autopilot that wins 0.7, a hasty player who wins %d means "%s"', (hasty, verdict) => {
  expect(choicesText(winning(0.7), winning(hasty))).toMatch(`${verdict}: the autopilot wins 70%`);
});

test('what loses a run is named from the commonest down, leaving out the rare', () => {
  expect(threatsText({ lostTo: { clock: 0.05, defenses: 0.004, trace: 0.3, gaveUp: 0.1 } })).toBe(
    'What loses it most is the trace, in 30% of runs. Then pulling out early (10%) and the clock (5%).',
  );
  expect(threatsText({ lostTo: { clock: 0, defenses: 0, trace: 0, gaveUp: 0 } })).toBeUndefined();
});
