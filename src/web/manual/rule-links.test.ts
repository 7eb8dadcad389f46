import { readdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { uniqBy } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { readManual } from '../../../build/manual/manual.js';
import { readRulePlaces, rulePlacesIn } from '../../../build/manual/rule-places.js';
import { catalog } from '../../forecast/catalog.js';
import { crewActionsOf } from '../../heist/actions/index.js';
import { scenarioShape } from '../../kit/shapes.js';
import { slug } from '../../model/words.js';
import { RULE_SETS } from '../../rulesets/index.js';
import { play, STYLES } from '../../rulesets/testing/random-play.js';
import { randomScenarios, shippedScenarios } from '../../rulesets/testing/scenarios.js';
import { logOf } from '../../run/history.js';
import { worldOf } from '../../run/run.js';
import { startRun } from '../../run/step.js';
import { viewOf } from '../../views/seat-view.js';
import { manualLink } from './address.js';
import { findRule } from './find-rule.js';

const passages = readManual('.').pages.flatMap((page) => page.passages);
const passageAt = new Map(passages.map((passage) => [passage.place, passage]));

const RELEASE = 'src/server/testing/release-0.1.0';

function releasedRolls(game) {
  const rolls = [];
  for (const file of readdirSync(RELEASE).filter((name) => name.endsWith('.table.json.br'))) {
    const text = brotliDecompressSync(readFileSync(`${RELEASE}/${file}`)).toString();
    if (text.includes(`"${game}"`)) JSON.parse(text, (key, value) => (key === 'roll' ? rolls.push(value) : value));
  }
  return rolls;
}

describe.each(RULE_SETS)('$name', (rules) => {
  const places = readRulePlaces('.', rules, passages);
  const passageFor = (words) => passageAt.get(findRule(places, words));
  const unlinked = (all) =>
    uniqBy(all, ({ help }) => help)
      .filter((words) => !passageFor(words))
      .map(({ label, help }) => `${label}: ${help}`);
  const speaksOf = (words, ...names) => {
    const { text = '', under = [] } = passageFor(words) ?? {};
    return names.some((name) => `-${slug(`${under[1]} ${text}`)}`.includes(`-${slug(name)}`));
  };

  const plays = [...shippedScenarios(rules), ...randomScenarios(rules, 20)].map((source, index) =>
    play(rules, source, STYLES[index % STYLES.length]),
  );
  const runs = plays.flatMap((played) => played.runs);
  const panels = runs
    .map(worldOf)
    .flatMap((world) => [
      ...world.scenario.hackers.map(({ id }) => rules.display.hacker(world, id, 'gm')),
      ...world.scenario.nodes.map(({ id }) => rules.display.node(world, id, 'gm')),
    ]);

  test("every action, the crew's too, leads to a passage that names it", () => {
    const astray = [...rules.actions, ...crewActionsOf(rules)].filter(
      (action) => !speaksOf(action, action.label.replace(/ (to|of|on|in|at)$/, ''), action.id),
    );
    expect(astray.map(({ id, label }) => `${id}: ${label}`)).toEqual([]);
  });

  test('every named check and formula leads to a passage that has a word of its title', () => {
    const [{ calculations }] = catalog([rules]);
    const astray = calculations.filter(
      ({ title, summary }) => !speaksOf({ help: summary }, ...title.match(/\p{L}{4,}|\p{L}+$/gu)),
    );
    expect(astray.map(({ id, title }) => `${id}: ${title}`)).toEqual([]);
  });

  test('every meter leads to a passage that names it', () => {
    const meters = uniqBy(
      panels.flatMap(({ meters = [] }) => meters),
      ({ label }) => label,
    );
    expect(meters.length).toBeGreaterThan(0);
    expect(meters.filter((meter) => !speaksOf(meter, meter.label)).map(({ label }) => label)).toEqual([]);
  });

  test("every roll in a released table's log leads somewhere", () => {
    const rolls = releasedRolls(rules.id);
    expect(rolls.length).toBeGreaterThan(0);
    expect(unlinked(rolls)).toEqual([]);
  });

  test('every house rule leads to its own row', () => {
    const houseRules = Object.entries(scenarioShape(rules).properties.houseRules.properties);
    expect(houseRules.map(([, { description }]) => passageFor({ help: description })?.row)).toEqual(
      houseRules.map(([key]) => key),
    );
  });

  test('every preference, and every roll, question and effect of random play, leads somewhere', () => {
    const rolls = plays.flatMap(({ end }) => logOf(end.history, 'gm').flatMap(({ roll }) => roll ?? []));
    const questions = runs.flatMap(({ history }) => history.entry.paused?.prompt.question ?? []);
    const effects = panels.flatMap((panel) => panel.effects);
    expect(unlinked([...rules.preferences, ...rolls, ...questions, ...effects])).toEqual([]);
  });
});

describe('finding a rule', () => {
  const [savage] = RULE_SETS;
  const places = readRulePlaces('.', savage, passages);
  const linkFor = (words) => manualLink(findRule(places, words));
  const helpOf = (id) => savage.actions.find((action) => action.id === id).help;

  test('the help decides between two actions of one name', () => {
    expect(linkFor({ label: 'Wren · Attack Marlow', help: helpOf('strike') })).toBe('#/manual/savage/actions/attack');
    expect(linkFor({ label: 'Lobby · Attack', help: helpOf('attack') })).toContain('defenders/active-security');
  });

  test("each of a Combat Decker's programs leads to its own row, on that page", () => {
    const { scenario } = shippedScenarios(savage).find(({ name }) => name === 'rooftop-delivery');
    const { actions } = viewOf(startRun(savage, scenario, 'seed'), 'gm');
    const programs = actions.filter(({ move }) => move.action === 'prepare');
    expect(programs.length).toBeGreaterThan(0);
    expect(programs.map(({ label, target, help }) => linkFor({ label: `${label} ${target}`, help }))).toEqual(
      programs.map(({ move }) => `#/manual/combat-decker/programs/${move.target}`),
    );
  });

  test('a stored roll whose help has since been reworded is known by its action', () => {
    expect(linkFor({ label: 'Wren · Secure Logout', help: 'Old words.' })).toBe(
      '#/manual/savage/actions/secure-logout',
    );
  });

  test("a GM's own words lead nowhere", () => {
    expect(findRule(places, { label: 'Breach of trust', help: 'A gift from a fixer.' })).toBeUndefined();
  });

  test.each([
    ['savage#actions: { Teleport: {} }', 'exactly one passage of savage#actions has to begin with "Teleport"'],
    ['savage#actions: { D: {} }', 'exactly one passage'],
    ['savage#actions: { Breach: { actions: [teleport] } }', 'has no "teleport"'],
  ])('the listing %s stops the build', (text, problem) => {
    expect(() => rulePlacesIn('listing.yaml', text, savage, passages)).toThrow(problem);
  });
});
