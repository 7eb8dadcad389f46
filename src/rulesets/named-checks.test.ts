import { isEqual } from 'es-toolkit';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Random } from '../dice/random.js';
import { SimulatedReferee } from '../referees/simulated.js';
import { logOf } from '../run/history.js';
import { RULE_SETS } from './index.js';
import { wait } from './testing/campaigns.js';
import { answerTo, conformanceCases } from './testing/conformance.js';
import { play, STYLES } from './testing/random-play.js';
import { scenarioFor } from './testing/rehearsal.js';
import { randomScenarios, shippedScenarios, supportOf } from './testing/scenarios.js';

// The conformance cases call named checks. They say something of play only if play calls the same function.

afterEach(() => vi.restoreAllMocks());

/** The rule ignores the table's dice, and reads the same ones every time. */
function breakRule(check) {
  const { roll } = check;
  vi.spyOn(check, 'roll').mockImplementation((terms, _referee, requests) =>
    roll(terms, new SimulatedReferee(Random.seeded('loaded'), undefined, { state: {} }), requests),
  );
}

describe.each(RULE_SETS)('$id', (rules) => {
  const { harsher } = supportOf(rules);
  const usual = [...shippedScenarios(rules), ...randomScenarios(rules, 60)];
  const harsh = usual.flatMap(({ name, scenario }) =>
    harsher ? [{ name, scenario: scenarioFor(rules, harsher(scenario)) }] : [],
  );
  const sources = [...usual, ...harsh];
  const story = (source) => logOf(wait(play(rules, source, STYLES[2]).end, '3 month').history, 'gm');

  test.each(rules.checks)('a broken $name fails both its conformance cases and play', ({ name, check }) => {
    // In one run, the broken rule may happen to give what the dice did.
    const notices = (source) => {
      const { calls } = vi.spyOn(check, 'roll').mock;
      const sound = story(source);
      const isCalled = calls.length > 0;
      vi.restoreAllMocks();
      if (!isCalled) return false;
      breakRule(check);
      const broken = story(source);
      vi.restoreAllMocks();
      return !isEqual(broken, sound);
    };
    expect(sources.some(notices)).toBe(true);

    breakRule(check);
    const cases = conformanceCases(rules).filter(
      (known) => known.name === `${rules.id}.${name}` && known.call === 'odds',
    );
    expect(cases.filter((known) => !known.refused && !isEqual(answerTo(known), known.expect))).not.toEqual([]);
  });
});
