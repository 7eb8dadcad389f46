import { describe, expect, test } from 'vitest';
import { Random } from '../dice/random.js';
import { isHacker } from '../kit/character.js';
import { isHeist } from '../model/heist.js';
import { RULE_SETS } from '../rulesets/index.js';
import { disguisedShared } from '../rulesets/testing/disguise.js';
import { shippedScenarios } from '../rulesets/testing/scenarios.js';
import { hint } from '../run/autoplay.js';
import { play } from '../run/playing.js';
import { awaited, storedWorld } from '../run/run.js';
import { startRun } from '../run/step.js';
import { after, toy, toyRun, toyScenario } from '../run/testing/toy.js';
import { playBatch } from './batch.js';
import { expertHint } from './expert.js';
import { chanceOf, imaginedTrials, openDecisions } from './look-ahead.js';
import { addTally } from './tally.js';

const withAutopilot = (changes) => ({ ...toy, autopilot: { ...toy.autopilot, ...changes } });

/** It wastes the first round, and never takes the free second try. */
const IDLER = withAutopilot({
  plan: (world, hacker) => (world.state.round === 1 ? [{ action: 'wait' }] : toy.autopilot.plan(world, hacker)),
  answer: () => 'stop',
});

function outlooksAt(run, hacker, seed, trials) {
  const trial = imaginedTrials(run, hacker, seed);
  return openDecisions(run, hacker).map((decision) => ({ decision, chance: chanceOf(trial, decision, trials) }));
}

const CRACK = { type: 'act', action: 'crack', target: 'gate' };

test('the expert acts where the autopilot would waste the only round', () => {
  expect(expertHint(toyRun({ deadline: 1 }, IDLER), 'ada', 'seed')).toEqual(CRACK);
});

test('the expert takes a free second try that the autopilot would pass up', () => {
  const run = after(toyRun({ deadline: 1 }, IDLER), 'crack gate', 1);
  expect(expertHint(run, 'ada', 'seed')).toEqual({ type: 'choose', option: 'retry' });
  const [retry, stop] = outlooksAt(run, 'ada', 'seed', 400).map(({ chance }) => chance);
  expect(retry).toBeCloseTo(0.5, 1);
  expect(stop).toBe(0);
});

test("the expert keeps the autopilot's move where no other is better", () => {
  expect(expertHint(toyRun({}, IDLER), 'ada', 'seed')).toEqual({ type: 'act', action: 'wait' });
});

test("looking ahead does not use the run's dice", () => {
  const run = toyRun({ deadline: 1 });
  const other = { ...run, random: Random.seeded('other').state };
  expect(outlooksAt(other, 'ada', 'seed', 50)).toEqual(outlooksAt(run, 'ada', 'seed', 50));
});

test("a game's own secrets count for nothing once it imagines them", () => {
  const imagine = ({ scenario, state }, _, random) => ({
    scenario: { ...scenario, nodes: scenario.nodes.map((node) => ({ ...node, lock: random.upTo(6) })) },
    state,
  });
  const outlooks = (rules, lock) =>
    outlooksAt(toyRun({ deadline: 1, gate: { secret: true, lock } }, rules), 'ada', 'seed', 40);
  expect(outlooks(withAutopilot({ imagine }), 2)).toEqual(outlooks(withAutopilot({ imagine }), 6));
  expect(outlooks(toy, 2)).not.toEqual(outlooks(toy, 6));
});

test("the expert's forecast beats an idle autopilot's, and is the same however it is cut into batches", () => {
  const batch = (first, runs, player = 'expert') =>
    playBatch(IDLER, { scenario: toyScenario({ deadline: 1 }), seed: 'seed', player, first, runs });
  const [whole, parts] = [batch(0, 12), batch(5, 7)];
  addTally(parts, batch(0, 5));
  expect(parts).toEqual(whole);
  expect(whole.facts.get('won')).toBeGreaterThan(6);
  expect(batch(0, 12, 'autopilot').facts.has('won')).toBe(false);
});

describe.each(RULE_SETS)('in $name', (rules) => {
  const shipped = shippedScenarios(rules).map(({ scenario }) => scenario);
  const [network, heist] = [shipped.findLast((scenario) => !isHeist(scenario)), shipped.find(isHeist)];

  test.each([
    ['unexplored links, unfound targets and unread files', network],
    ['beats, secret clocks and what a failed task brings', heist],
  ])('the chances that the expert sees do not depend on %s', (_, scenario) => {
    let run = startRun(rules, scenario, 'secrets');
    for (let step = 0; step < 3 && awaited(run); step++) {
      const actor = awaited(run);
      if (isHacker(storedWorld(run), actor)) {
        const other = disguisedShared(run, actor, Random.seeded(`${step}`));
        expect(outlooksAt(other, actor, 'seed', 3)).toEqual(outlooksAt(run, actor, 'seed', 3));
      }
      run = play(run, hint(run, actor));
    }
  });
});
