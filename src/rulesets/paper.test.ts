import { describe, expect, test } from 'vitest';
import { loadScenario } from '../index.js';
import { charactersOf } from '../kit/character.js';
import { autoplay } from '../run/autoplay.js';
import { logOf } from '../run/history.js';
import { startRun } from '../run/step.js';
import { RULE_SETS } from './index.js';
import { randomHeists, randomScenarios, shippedScenarios } from './testing/scenarios.js';

const PAPERS = import.meta.glob('./*/paper/index.ts', { eager: true, import: 'paper' });
const SHIPPED = RULE_SETS.flatMap(shippedScenarios);

/** All that a game puts on the GM's sheet. */
function sheetOf(scenario) {
  const paper = PAPERS[`./${scenario.ruleset}/paper/index.ts`];
  const game = { scenario, state: RULE_SETS.find(({ id }) => id === scenario.ruleset).start(scenario) };
  const blocks = [
    ...charactersOf(game).flatMap(paper.hacker),
    ...paper.defenses(game),
    ...paper.procedure(game).flatMap((section) => section.blocks),
  ];
  const facts = scenario.nodes.flatMap(({ id, files, devices }) => [
    ...paper.node(game, id),
    ...[...files, ...devices].flatMap((asset) => paper.asset?.(game, asset.id) ?? []),
  ]);
  const rows = blocks.flatMap(({ columns, rows = [] }) =>
    rows.map((row) => ({ name: String(row[0]), ...Object.fromEntries(row.map((cell, at) => [columns[at], cell])) })),
  );
  return {
    row: (name) => rows.find((row) => row.name.startsWith(name)),
    step: (lead) => blocks.find((block) => block.lead === lead)?.text,
    track: (label) => blocks.find((block) => block.label === label),
    text: JSON.stringify([blocks, facts]),
  };
}

const shipped = (wanted) => sheetOf(SHIPPED.find(({ name }) => name === wanted).scenario);

describe.each(RULE_SETS)('$id', (rules) => {
  test('every defender that rolls in a seeded run has a row of numbers', () => {
    let met = 0;
    for (const { name, scenario } of shippedScenarios(rules)) {
      const sheet = sheetOf(scenario);
      const icons = scenario.hackers.flatMap(({ agent = [], programs = [] }) => [agent, programs].flat());
      // A mind's numbers are with its node.
      const others = [
        ...scenario.hackers,
        ...icons,
        ...scenario.crew,
        ...scenario.nodes.filter(({ victim }) => victim),
      ];
      const log = [name, 'second', 'third'].flatMap((seed) =>
        logOf(autoplay(startRun(rules, scenario, seed)).run.history, 'gm'),
      );
      const rollers = new Set(log.flatMap(({ roll }) => roll?.label.split(' · ')[0].replace(/ \d$/, '') ?? []));
      const defenders = [...rollers].filter((roller) => others.every((other) => other.name !== roller));
      expect(defenders.filter((defender) => !sheet.row(defender))).toEqual([]);
      met += defenders.length;
    }
    expect(met).toBeGreaterThan(3);
  });

  test('a random scenario or heist leaves no gap in the words', () => {
    for (const { scenario } of [...randomScenarios(rules, 8), ...randomHeists(rules, 8)])
      expect(sheetOf(scenario).text).not.toMatch(/undefined|NaN|null|Infinity|\[object/);
  });
});

test("Deep Water gives its ICE and its administrator by each node's color, and the steps of a fight", () => {
  const sheet = shipped('deep-water');
  expect(sheet.row('Barracuda')).toMatchObject({ Green: '', Brown: '40 / +3 / 3D6†' });
  expect(sheet.row('Anglerfish')).toMatchObject({ Is: 'tracer, 2 actions, shoots T.D.C.', Green: '20 / +1 / 4D10' });
  expect(sheet.row('Drowned Captain')).toMatchObject({ Orange: '50 / +1 / 2D6' });
  expect(sheet.step('An attack')).toContain('5 to strike or 8 to shoot');
});

test('Red Tide has boxes for each Security Tally, marked at its steps, and the numbers of its IC', () => {
  const sheet = shipped('red-tide');
  expect(sheet.track('Security Tally of Dock Control')).toMatchObject({
    count: 16,
    marks: [
      { at: 7, text: 'Attack IC' },
      { at: 11, text: 'Drowner' },
      { at: 16, text: 'shutdown' },
    ],
  });
  expect(sheet.row('Drowner')).toMatchObject({ Skill: 4, Programs: 'Moderate Black Hammer 5, Lock-On 2' });
  expect(sheet.row('Moray')).toMatchObject({ Skill: 10, Evasion: 10, Damage: { count: 10 } });
  expect(sheet.step('Boxes:')).toContain('From 1, 3 and 6 boxes on a track, TNs are +1, +2 and +3');
});

test('The Quiet Ward says what Zap, Wipe and Program do, and when a trace locates', () => {
  const sheet = shipped('the-quiet-ward');
  expect(sheet.row('Zap 4')).toMatchObject({ Normal: '4d−8', Maximum: 16, Double: 32 });
  expect(sheet.row('Wipe 3')).toMatchObject({ Half: 1, Normal: 3, Double: 6 });
  expect(sheet.row('Program 4')).toMatchObject({ Half: 10, Normal: 20, Double: 40 });
  expect(sheet.row('Ward Core')).toMatchObject({ 'Counter-Intrusion': '23 (Night Nurse 8)' });
  expect(sheet.step('A trace')).toContain('wins by 1 or more');
  expect(sheet.step('The authorities')).toContain('6 turns');
});

test('Cold Chain says when the guards come', () => {
  expect(shipped('cold-chain').step('The guards come')).toMatch(/^4 rounds after an exact location, or 10 after/);
});

test('a rule that the scenario cannot reach is left out', () => {
  expect(shipped('the-quiet-ward').text).not.toContain('Anti-System');
  expect(shipped('red-tide').text).not.toContain('Killjoy');
  expect(shipped('deep-water').text).not.toContain('ghost key');
  expect(shipped('cold-chain').text).not.toContain('Backlash');
  expect(shipped('rooftop-delivery').text).toContain('Backlash');
});

test('whoever a heist brings in has their numbers from the start', () => {
  expect(shipped('drawer-nine').row('Cold Chain, once given')['Attacks, in rotation']).toContain('Anti-System');
  expect(shipped('the-tithe-barge').row('Agent Sorrel').Pool).toBe('2 Proficiency, 1 Ability');
  expect(shipped('the-long-count').row('Mr. Lucky').Starts).toBe('Back Office, brought in');
  expect(shipped('end-of-the-line').row('Marshal Teague').Is).toContain('administrator');
});

test("a catalog's ICE has its own numbers, in every color that the steps can bring", () => {
  const { scenario } = loadScenario(`{ format: 1, ruleset: palladium, title: Kennels,
    catalog: { ice: [{ name: Hell Hound, kind: combat, damage: 4d6, lethal: true }] },
    steps: [{ at: 1, do: worsen }, { at: 2, ice: Hell Hound }], nodes: [{ name: Yard, color: green }] }`);
  expect(sheetOf(scenario).row('Hell Hound')).toMatchObject({ Green: '20 / +1 / 4D6†', Orange: '25 / +1 / 4D6†' });
});

test("a cap on the upgrades from Intrusion Points holds for the VI's roll too", () => {
  const { scenario } = loadScenario(
    '{ format: 1, ruleset: starwars, title: Capped, houseRules: { upgradeCap: 3 }, nodes: [{ name: Desk }] }',
  );
  for (const lead of ['A check', 'Under an alert,'])
    expect(sheetOf(scenario).step(lead)).toContain('upgraded once for each Intrusion Point, up to 3');
});

test('the least Cyberjacking that can ghosthack is printed, if the scenario sets one', () => {
  const { scenario } = loadScenario(`{ format: 1, ruleset: palladium, title: Minds,
    houseRules: { ghosthackingSkill: 50 }, nodes: [{ name: Desk }, { name: Clerk, victim: {} }] }`);
  expect(sheetOf(scenario).step('The ghost key.')).toContain('It takes 50% in Cyberjacking.');
});
