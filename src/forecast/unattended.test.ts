import { expect, test } from 'vitest';
import { factsOf } from '../kit/debrief.js';
import { GM } from '../model/vocabulary.js';
import { autoplay } from '../run/autoplay.js';
import { worldOf } from '../run/run.js';
import { startRun } from '../run/step.js';
import { toy, toyScenario } from '../run/testing/toy.js';
import { playUnattended } from './unattended.js';

const CRACK = { action: 'crack', target: 'gate' };
const WAIT = { action: 'wait' };
const HOPELESS = toyScenario({ gate: { lock: 7 } });

/** The toy, with a standing order in some rounds. */
function withOrder(move, applies) {
  const next = (world) => {
    const turn = toy.next(world);
    return turn.move || !applies(world.state.round) ? turn : { ...turn, move };
  };
  return { ...toy, next };
}

test('a run that goes nowhere is unresolved after 500 turns, each with its action and its answer', () => {
  expect(playUnattended(toy, HOPELESS, 'seed')).toMatchObject({ unresolved: true, won: false, decisions: 1000 });
});

test('a deadline that passes is a loss, and not unresolved', () => {
  expect(playUnattended(toy, { ...HOPELESS, deadline: 3 }, 'seed')).toMatchObject({ unresolved: false, won: false });
});

test.each([
  ['at the limit on turns', toy],
  ['when the limit falls in a standing order that asks a question', withOrder(CRACK, (round) => round % 10 < 5)],
  ['when turns are played before the first decision', withOrder(WAIT, (round) => round < 5)],
  [
    'when the GM has moves to pick',
    {
      ...toy,
      next: (world) => ({ actor: toy.next(world).actor }),
      autopilot: {
        ...toy.autopilot,
        plan: (world, actor) => (actor === GM ? [{ action: 'tick' }] : toy.autopilot.plan(world, actor)),
      },
    },
  ],
  ['when a standing order that asks a question never ends', withOrder(CRACK, () => true)],
  ['when a silent standing order never ends', withOrder(WAIT, (round) => round > 3)],
])('live and simulated runs agree %s', (_, rules) => {
  const { run, decisions } = autoplay(startRun(rules, HOPELESS, 'seed'));
  expect({ ...factsOf(rules, worldOf(run)), decisions }).toEqual(playUnattended(rules, HOPELESS, 'seed'));
});
