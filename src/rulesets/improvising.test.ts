import { describe, expect, test } from 'vitest';
import { gurps } from './gurps/index.js';
import { RULE_SETS } from './index.js';
import { palladium } from './palladium/index.js';
import { savage } from './savage/index.js';
import { shadowrun } from './shadowrun/index.js';
import { starwars } from './starwars/index.js';
import { Chance } from './testing/chance.js';
import { Rehearsal } from './testing/rehearsal.js';

const DICE = () => ({ faces: new Chance('improvising') });

function atTheGate(rules, node = {}, fields = {}) {
  return new Rehearsal(rules, { nodes: [{ name: 'Gate', ...node }], ...fields }, DICE());
}

function ruled(run, skill, difficulty = 1, turns = 1) {
  return run.act('something-else', { choices: [skill, String(difficulty), String(turns)] });
}

const tryIt = (run, script) => run.act('try-idea', { target: 'idea', ...script });

/** Of what the GM is offered: Hacking or else the likeliest skill, and the hardest of the first four difficulties. */
function rulingsOf(rules) {
  const action = rules.actions.find(({ id }) => id === 'something-else');
  if (!action) throw new Error(`Add \`improvisation\`, from kit/improvising.ts, to the actions of ${rules.id}.`);
  const run = atTheGate(rules);
  const offered = [];
  const choose = (_question, options) => {
    offered.push(options);
    return options[0].id;
  };
  action.perform(action.actorOf(run, run.hacker.id), { referee: { choose, tell() {} } });
  const [skills, difficulties] = offered;
  return {
    skill: (skills.find(({ id }) => id === 'hacking') ?? skills[0]).id,
    hard: Math.min(3, difficulties.length - 1),
  };
}

describe.each(RULE_SETS)('$id', (rules) => {
  test('asking the GM costs nothing, whatever the answer', () => {
    const { skill } = rulingsOf(rules);
    const run = atTheGate(rules);
    const before = structuredClone(run.state);
    expect(run.act('something-else', { choices: ['no'] }).state).toEqual(before);
    expect(ruled(run, skill).act('drop-idea').state).toEqual(before);
  });

  test('a harder ruling shows worse odds, before the player commits', () => {
    const { skill, hard } = rulingsOf(rules);
    const chance = (difficulty) =>
      ruled(atTheGate(rules), skill, difficulty).offered('try-idea', 'idea').odds.probability;
    expect(chance(hard)).toBeLessThan(chance(1));
  });

  // The roll is known by its label, which has the `rule.label` of the ruling in it.
  test('a long idea is rolled in the last of its turns', () => {
    const run = ruled(atTheGate(rules), rulingsOf(rules).skill, 1, 2);
    const rolled = () => tryIt(run, DICE()).rolls.some(({ label }) => label.includes('Try'));
    expect([rolled(), rolled(), run.hacker.idea]).toEqual([false, true, undefined]);
  });
});

describe('a failed idea', () => {
  test("activates a Savage Worlds network's security", () => {
    const run = atTheGate(savage, {}, { hackers: [{ name: 'Ada', bennies: 0, skills: { hacking: 'd8' } }] });
    run.hacker.sessions.push({ network: 'gate', plug: 'wireless' });
    expect(tryIt(ruled(run, 'hacking', 2), { faces: [5, 2] }).state.alarms).toEqual(['gate']);
  });

  test('gives a GURPS system a fix', () => {
    const run = atTheGate(gurps);
    run.hacker.accounts.push({ system: 'gate', access: 'limited', rebuffs: 0 });
    tryIt(ruled(run, 'iq', 4), DICE());
    expect(run.said).toContain('Gate has a fix on Netrunner. Combat begins.');
  });

  test('adds to the Palladium Security Total', () => {
    const run = atTheGate(palladium, { color: 'white' });
    run.hacker.at = 'gate';
    expect(tryIt(ruled(run, 'hacking'), { faces: [100] }).state.systems[0].total).toBe(1);
  });

  test('feeds the Shadowrun Security Tally', () => {
    const run = atTheGate(shadowrun, { security: 30 });
    run.hacker.at = 'gate';
    expect(tryIt(ruled(run, 'programming', 4), DICE()).state.hosts[0].tally).toBeGreaterThan(0);
  });

  test('adds a Star Wars Intrusion Point', () => {
    const run = atTheGate(starwars, {}, { highestAlert: 'none', hackers: [{ name: 'Ada', intellect: 1 }] });
    expect(tryIt(ruled(run, 'intellect', 0), { faces: ['-', '-'] }).state.points).toBe(1);
  });
});
