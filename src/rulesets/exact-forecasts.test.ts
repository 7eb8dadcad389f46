import { expect, test } from 'vitest';
import { loadScenario, simulate } from '../index.js';

// Each scenario gives one round for one goal, so that its chance can be worked out here with no code from the rules.

const D6 = [1, 2, 3, 4, 5, 6];
const THREE_DICE = D6.flatMap((a) => D6.flatMap((b) => D6.map((c) => a + b + c)));
const SUCCESSES = [0, 1, 1, 2, 0, 0, 1, 0];
const FAILURES = [0, 1, 2, 0, 0, 0, 0, 1];

function share(firsts, seconds, counts) {
  return firsts.flatMap((a) => seconds.filter((b) => counts(a, b))).length / (firsts.length * seconds.length);
}

/** Skill 14 against skill 10. An account takes a lead of 3, or a critical success with any lead. */
function getsAccount(own, other) {
  const lead = 14 - own - (10 - other);
  return own < 17 && (lead >= 3 || (own <= 4 && lead > 0));
}

const CASES = {
  savage: {
    goal: 'breach',
    node: { rating: 1 },
    hacker: { skills: { hacking: 'd6' }, plugs: 'cabled', bennies: 0 },
    // Either of two d6 shows 4 or more.
    chance: 3 / 4,
  },
  gurps: {
    goal: 'penetrate',
    node: { iq: 9, complexity: 1 },
    hacker: { skills: { hacking: 13 }, software: [{ kind: 'intrusion', complexity: 1 }] },
    chance: share(THREE_DICE, THREE_DICE, getsAccount),
  },
  palladium: {
    goal: 'enter',
    node: { color: 'green' },
    hacker: { skills: { operation: 40, programming: 40, hacking: 40, networks: 40, cyberjacking: 40 } },
    // Two actions, each at 40% less 10 for the color.
    chance: 1 - 0.7 ** 2,
  },
  shadowrun: {
    goal: 'deception',
    node: { deception: 1, security: 1, subsystems: { access: 4 } },
    hacker: { skills: { decking: 1 }, reaction: 1, deck: { mpcp: 1, masking: 5 }, intelligence: 1 },
    // One pass and no Hacking Pool: one die reaches 4, and the host's one die misses 5.
    chance: (1 / 2) * (2 / 3),
  },
  starwars: {
    goal: 'acquire',
    target: 'Ledger',
    node: { level: 1, files: [{ name: 'Ledger' }] },
    hacker: { intellect: 1 },
    more: { destiny: { light: 0, dark: 0 }, highestAlert: 'none' },
    // Decrypting the terminal in the same check adds a die, so it is one Ability die against two Difficulty dice.
    chance: share(
      SUCCESSES,
      FAILURES.flatMap((a) => FAILURES.map((b) => a + b)),
      (successes, failures) => successes > failures,
    ),
  },
};

test.each(Object.entries(CASES))('%s: the forecast finds a chance worked out by hand', (ruleset, wanted) => {
  const { goal, target = 'Gate', node, hacker, more, chance } = wanted;
  const { scenario } = loadScenario(
    JSON.stringify({
      format: 1,
      ruleset,
      title: 'One Try',
      deadline: 1,
      nodes: [{ name: 'Gate', ...node }],
      objectives: [{ do: goal, target }],
      hackers: [{ name: 'Ada', ...hacker }],
      ...more,
    }),
  );
  const runs = 6000;
  const { probability } = simulate(scenario, { runs, seed: 'exact' }).won;
  const standardError = Math.sqrt((chance * (1 - chance)) / runs);
  expect(probability).toBeGreaterThan(chance - 3 * standardError);
  expect(probability).toBeLessThan(chance + 3 * standardError);
});
