import { pick } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { linksOf } from '../../model/network.js';
import { RULE_SETS } from '../../rulesets/index.js';
import { randomHeists, randomScenarios } from '../../rulesets/testing/scenarios.js';
import { shippedScenario, shippedScenarios } from '../../server/shipped.js';
import { EditableFile } from '../editable-file.js';
import { loadHacker } from '../hacker-file.js';
import { loadScenario } from '../scenario-file.js';
import { carry } from './carry.js';

/** As its file reads. */
function carried(scenario, to, hacker?) {
  const { draft, losses } = carry(RULE_SETS, { scenario, to, seed: '1', hacker });
  const { text } = EditableFile.of(draft);
  return { ...loadScenario(RULE_SETS, text), text, losses: losses.join('\n') };
}

const shipped = (name) => shippedScenario(RULE_SETS, name);
const written = (ruleset, rest) =>
  loadScenario(RULE_SETS, `format: 1\nruleset: ${ruleset}\ntitle: Job\n${rest}`).scenario;
const each = (items, keys) => items.map((item) => pick(item, keys));
const plain = (value) => JSON.parse(JSON.stringify(value));

const FILE = ['id', 'name', 'text', 'private', 'password', 'shortcut', 'worth', 'clue', 'insteadOf', 'tip'];

function storyOf(scenario) {
  const { nodes, objectives, hackers, crew, tasks, beats } = scenario;
  return plain({
    ...pick(scenario, ['title', 'hook', 'notes', 'deadline', 'places', 'clocks']),
    opposition: pick(scenario.opposition ?? {}, ['emblem', 'remarks']),
    nodes: each(nodes, ['id', 'name', 'description', 'secret', 'position']),
    files: nodes.map(({ files }) => each(files, FILE)),
    objectives: each(objectives, ['text', 'optional', 'whereabouts']),
    hackers: each(hackers, ['id', 'name']),
    crew: each(crew, ['id', 'name', 'at']),
    tasks: each(tasks, ['id', 'name', 'description', 'by', 'at', 'difficulty', 'rounds']),
    beats: beats.map(({ name, repeat, then }) => [
      name,
      repeat,
      then.map(({ tell, tick, set }) => tell ?? tick ?? set),
    ]),
  });
}

const devicesOf = ({ nodes }) =>
  plain(nodes.flatMap(({ devices }) => each(devices, ['id', 'name', 'kind', 'text', 'state', 'whenEdited'])));

describe.each(shippedScenarios(RULE_SETS).map(({ scenario }) => [scenario.title, scenario]))('%s', (_, original) => {
  test('goes to every other game with no warning, and keeps its story, map, devices and crew', () => {
    for (const { id } of RULE_SETS.filter((rules) => rules.id !== original.ruleset)) {
      const { scenario, warnings } = carried(original, id);
      expect([scenario.ruleset, warnings]).toEqual([id, []]);
      expect(storyOf(scenario)).toEqual(storyOf(original));
      expect(devicesOf(scenario)).toEqual(expect.arrayContaining(devicesOf(original)));
      // Links only shape the map in Star Wars, which draws its own where there are none.
      if (![id, original.ruleset].includes('starwars'))
        expect(linksOf(scenario.nodes)).toEqual(linksOf(original.nodes));
    }
  });
});

test('a job is refused for the game that it is in already', () => {
  expect(() => carried(shipped('cold-chain'), 'savage')).toThrow('Cold Chain is a job for Savage Worlds already');
});

test('a node that the crew has to open stays cut off, in either direction', () => {
  const { scenario, losses } = carried(shipped('the-tithe-barge'), 'gurps');
  const { nodes } = scenario;
  expect(losses).toContain('Fuel Coupling and Navicomputer are unlinked');
  expect(nodes.map(({ entry }) => entry)).toEqual([true, false, false]);
  expect(linksOf(nodes)).toEqual([{ from: 'fuel-coupling', to: 'pursers-desk' }]);
  expect(carried(shipped('dead-air'), 'starwars').scenario.nodes.map(({ uplink }) => uplink)).toEqual([false, true]);
});

test('every way in is still one, though it is not the first node', () => {
  const job = written('gurps', 'nodes: [{name: A, entry: false, links: [B]}, {name: B, entry: true}, {name: C}]');
  const { nodes, hackers } = carried(job, 'starwars').scenario;
  expect([hackers[0].terminal, nodes.map(({ entry }) => entry)]).toEqual(['b', [undefined, undefined, true]]);
});

test('a better guarded node stays the better guarded', () => {
  const job = written('savage', 'nodes: [{name: A, rating: 1}, {name: B, rating: 5}]');
  expect(carried(job, 'gurps').scenario.nodes.map(({ type }) => type)).toEqual(['small-business', 'megacorp']);
});

test.each(RULE_SETS.slice(1))('a named defender keeps their name in $name', ({ id, conversion }) => {
  const { scenario, losses } = carried(shipped('the-ninth-floor'), id);
  expect(conversion.survey(scenario).map(({ watcher }) => watcher)).toContain('Watch Officer Brandt');
  expect(losses).not.toContain('Brandt');
});

test('the opposition keeps its name, though a defender gave it', () => {
  const names = ['dead-air', 'the-black-archive'].map((job) => carried(shipped(job), 'gurps').scenario.opposition.name);
  expect(names).toEqual(['The Censor', 'Agent Sull']);
});

test("a beat brings in the new game's ICE for the old one's, and a person by their name", () => {
  const job = written(
    'shadowrun',
    `catalog: { ic: [{ name: Moray, skill: 9 }] }
nodes: [{ name: A }]
beats: [{ name: Help, then: [{ defender: Attack IC, at: A }, { defender: Moray, at: A }, { defender: Ann, at: A }] }]`,
  );
  const { scenario, losses } = carried(job, 'gurps');
  expect(scenario.beats[0].then.map(({ defender }) => defender)).toEqual(['Anti-Software', 'Anti-Software', 'Ann']);
  expect(losses).toContain('The beat "Help" brought in "Moray"');
});

test('a defender for whom the new game has no place is listed', () => {
  const job = written('savage', 'nodes: [{name: A, sysop: Ann}, {name: B, sysop: Bo}]');
  expect(carried(job, 'starwars').losses).toContain('Star Wars has no place for the defender Bo.');
});

test("the crew's skills, passwords and modifiers are in the new game's scale", () => {
  const { crew, tasks } = carried(shipped('dead-air'), 'palladium').scenario;
  expect(crew[0].skills).toEqual({ sneak: 75, talk: 30, force: 30, tinker: 60, notice: 45 });
  expect(tasks.find(({ name }) => name === 'Read the notes on the desk').success[0].modifier).toMatchObject({
    value: 15,
    actions: ['operate'],
  });
  const [desk] = carried(shipped('double-booking'), 'palladium').scenario.nodes;
  expect(desk.files.find(({ password }) => password).bonus).toBe(15);
});

test.each(RULE_SETS)("$name's ladder of skills has its ordinary and expert levels in their places", (rules) => {
  const { crewLevels } = rules.conversion;
  expect([crewLevels[1], crewLevels[4]]).toEqual([rules.heist.crew.ordinary, rules.heist.crew.expert]);
});

test('an objective is listed only if it changes kind', () => {
  const { scenario, losses } = carried(shipped('lights-out'), 'shadowrun');
  expect(scenario.objectives.map((objective) => objective.do)).toEqual(['download', 'deception']);
  expect(losses).toContain('"Crash Enforcement" is now "Get into Enforcement"');
  expect(losses).not.toContain('Debtor List');
});

test('ways to an objective that become the same are one', () => {
  const [{ any }] = carried(shipped('the-long-count'), 'starwars').scenario.objectives;
  expect(each(any, ['do', 'target'])).toEqual([{ do: 'seize', target: 'governor' }]);
});

test('a target outside the network becomes a device', () => {
  const { scenario, losses } = carried(shipped('rooftop-delivery'), 'gurps');
  expect(scenario.objectives.map(({ target }) => target)).toEqual(['scout-drone', 'cargo-lift', 'heavy-drone-link']);
  expect(losses).toContain('stands in for each target that the job needs: Scout Drone.');
  expect(losses).toMatch(/is left off the job .*Night Guard/);
});

test('the alarm stands in for a stage of alert, and for a trace in a game that has none', () => {
  const whenOf = ({ scenario }, beat) => plain(scenario.beats.find(({ name }) => name === beat).when);
  const [barge, air] = [carried(shipped('the-tithe-barge'), 'gurps'), carried(shipped('dead-air'), 'shadowrun')];
  expect([whenOf(barge, 'Lockdown'), whenOf(air, 'They know where you are')]).toEqual([
    { alarm: true },
    { alarm: true },
  ]);
  expect(barge.losses).toContain('The beat "Lockdown" went by Blue Alert');
  expect(air.losses).toContain('The beat "They know where you are" went by a trace');
});

test("a game's own settings, catalog and words are listed", () => {
  const job = written(
    'savage',
    `notes: A Benny helps.
catalog: { networks: [{ name: Bank, rating: 4 }] }
nodes:
  - { name: A, rating: Bank, overlay: Neon, modifiers: [{ label: Fog, value: -1 }] }
  - { name: B, rating: 3 }`,
  );
  const { losses } = carried(job, 'gurps');
  expect(losses).toMatch(/catalog" is left off the job/i);
  expect(losses).toContain('The setting "Standing modifiers" is left off A (Fog).');
  expect(losses).toContain('The setting "VR overlay" is left off A.');
  expect(losses).toContain(`the GM's notes, which may refer to the rules of Savage Worlds: "Benny".`);
  expect(losses).not.toContain('Rating');
});

test('things go by their names in the file, unless they have ids of their own', () => {
  const job = written(
    'savage',
    `nodes:
  - { name: Front Desk, links: [two], position: { x: 5, y: 9 } }
  - { name: Front Desk, id: two, files: [{ name: Pay Roll, password: Front Desk }] }
objectives: [{ do: download, target: pay roll }]`,
  );
  const { text, scenario } = carried(job, 'gurps');
  expect(storyOf(scenario)).toEqual(storyOf(job));
  expect(text).toContain('links: [ two ]');
  expect(text).toContain('- { do: download, target: Pay Roll }');
});

test('a given hacker takes the first seat, and one of another game is refused', () => {
  const hacker = loadHacker(RULE_SETS, 'format: 1\nruleset: starwars\nname: Vex\nintellect: 5');
  const { hackers } = carried(shipped('double-booking'), 'starwars', hacker).scenario;
  expect(hackers).toMatchObject([{ id: 'tally', name: 'Vex', intellect: 5 }, { name: 'Wren' }]);
  expect(() => carried(shipped('double-booking'), 'gurps', hacker)).toThrow('cannot play GURPS');
});

test.each(RULE_SETS)(
  'random jobs and heists of $name keep their story in every other game',
  (rules) => {
    for (const { scenario: original } of [...randomScenarios(rules, 3), ...randomHeists(rules, 3)])
      for (const { id } of RULE_SETS.filter((other) => other !== rules))
        expect(storyOf(carried(original, id).scenario)).toEqual(storyOf(original));
  },
  200_000,
);

test('the tuner may harden a host that the crew waits on, where that is one way to do the job', () => {
  const { scenario } = carried(shipped('the-tithe-barge'), 'shadowrun');
  const knobs = RULE_SETS.find(({ id }) => id === 'shadowrun').preparation.knobs(scenario);
  const hardened = knobs.filter(({ harder }) => harder).map(({ path }) => scenario.nodes[path[1]].name);
  expect(new Set(hardened)).toEqual(new Set(["Purser's Desk", 'Navicomputer']));
});
