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

const SKILLS = {
  savage: 'hacking',
  gurps: 'hacking',
  palladium: 'hacking',
  shadowrun: 'decking',
  starwars: 'computers',
};

describe.each(RULE_SETS)('$id', (rules) => {
  const skill = SKILLS[rules.id];

  test('asking the GM costs nothing, whatever the answer', () => {
    const run = atTheGate(rules);
    const before = structuredClone(run.state);
    expect(run.act('something-else', { choices: ['no'] }).state).toEqual(before);
    expect(ruled(run, skill).act('drop-idea').state).toEqual(before);
  });

  test('a harder ruling shows worse odds, before the player commits', () => {
    const chance = (difficulty) =>
      ruled(atTheGate(rules), skill, difficulty).offered('try-idea', 'idea').odds.probability;
    expect(chance(3)).toBeLessThan(chance(1));
  });

  test('a long idea is rolled in the last of its turns', () => {
    const run = ruled(atTheGate(rules), skill, 1, 2);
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
