import { describe, expect, test } from 'vitest';
import { linesFor } from '../model/log.js';
import { byId, seatOf } from '../model/vocabulary.js';
import { autoplay } from '../run/autoplay.js';
import { entriesOf } from '../run/history.js';
import { startRun } from '../run/step.js';
import { RULE_SETS } from './index.js';
import { play } from './testing/random-play.js';
import { randomScenarios, shippedScenarios } from './testing/scenarios.js';

/** A step that pauses for an answer is spread over several entries. */
function stepsOf(history) {
  const steps = [];
  let earlier = [];
  for (const { step, told, paused } of entriesOf(history)) {
    if (!paused) steps.push({ step, told: [...earlier, ...told] });
    earlier = paused ? [...earlier, ...told] : [];
  }
  return steps;
}

/** Each step of some two-hacker runs, once for each hacker: what they read of it, and what their teammate does. */
function readings(id) {
  const rules = byId(RULE_SETS, id);
  const isForTwo = ({ scenario }) => scenario.hackers.length === 2;
  const seeds = ['a', 'b', 'c', 'd', 'e', 'f'];
  const runs = [
    ...shippedScenarios(rules)
      .filter(isForTwo)
      .flatMap(({ scenario }) => seeds.map((seed) => autoplay(startRun(rules, scenario, seed)).run)),
    ...randomScenarios(rules, 40)
      .filter(isForTwo)
      .map((source) => play(rules, source, { whim: 3, typed: false }).end),
  ];
  return runs.flatMap(({ scenario: { hackers }, history }) =>
    stepsOf(history).flatMap(({ step, told }) => {
      const read = ({ id }) =>
        linesFor(seatOf(id), told)
          .map(({ text }) => text)
          .join('\n');
      return [hackers, hackers.toReversed()].map(([self, teammate]) => ({
        step,
        teammate,
        own: read(self),
        theirs: read(teammate),
      }));
    }),
  );
}

describe("a hacker's log", () => {
  test.each([
    ['savage', /Firewall holds|is down|resists|is unharmed|takes \d+ damage/],
    ['gurps', /loses \d+|has crashed|takes \d+/],
    ['palladium', /takes \d+ damage|is destroyed|is thrown out/],
    ['starwars', /Intrusion Point|tied up|The network (goes|drops)/],
  ])("in %s names the teammate whose action's result it tells", (id, result) => {
    const told = readings(id).filter(({ step, teammate, own }) => step?.actor === teammate.id && result.test(own));
    expect(told.length).toBeGreaterThan(0);
    for (const { teammate, own } of told) expect(own).toContain(teammate.name);
  });

  test('in savage tells the Wounds that a shot deals a teammate, but not their Bennies or Toughness', () => {
    const wounded = readings('savage').filter(
      ({ step, teammate, theirs }) =>
        step?.move.action === 'target-turn' && theirs.includes(`${teammate.name} is Shaken, and takes`),
    );
    expect(wounded.length).toBeGreaterThan(0);
    for (const { teammate, own } of wounded) {
      expect(own).toContain(`${teammate.name} is Shaken, and takes`);
      expect(own).not.toMatch(/Benny|Toughness/);
    }
  });

  test('in palladium tells of a hit on a teammate in the same node, but not what they have left', () => {
    const hits = readings('palladium').filter(({ teammate, own }) => own.includes(`hits ${teammate.name}.`));
    expect(hits.length).toBeGreaterThan(0);
    for (const { own, theirs } of hits)
      expect([/ is down to /.test(own), / is down to /.test(theirs)]).toEqual([false, true]);
  });
});
