import { range, uniq } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { nodeOf, thingsIn } from '../../model/network.js';
import { RULE_SETS } from '../../rulesets/index.js';
import { SITES } from '../testing/sites.js';
import { firstLine } from './first-line.js';
import { generatorOptions, untunedScenario } from './generate.js';
import { SIZES } from './layout.js';
import { COMPLICATIONS } from './parts/complications.js';
import { TWISTS } from './parts/twists.js';
import { PARTS } from './seeds.js';
import { drawStory } from './story.js';
import { hookOf, summaryOf } from './story-text.js';

const SLOW = 120_000;

const optionsFor = (choices) => generatorOptions(RULE_SETS, { ruleset: 'gurps', ...choices }, SITES);
const scenarioFor = (choices) => untunedScenario(RULE_SETS, optionsFor(choices)).scenario;
const filesIn = ({ nodes }) => nodes.flatMap(({ files }) => files);

/** The first seed whose story has this twist or complication. */
function seedWith(part, wanted) {
  const options = optionsFor({ site: 'lab' });
  return range(1000).find((seed) => drawStory({ ...options, seed: `${seed}` })[part] === wanted);
}

describe.each(SITES.map(({ id }) => id))('%s', (site) => {
  test.each(['', 'night ', 'b7f'])(
    'among seeds "%s1" to 50, no two stories are the same but for their names',
    (stem) => {
      const options = optionsFor({ site });
      const stories = range(1, 51).map((seed) => drawStory({ ...options, seed: `${stem}${seed}` }));
      const plots = stories.map(({ target, client, complication, twist }) =>
        [target.hook, client.who, client.terms, complication.hook, twist.name].join(),
      );
      expect(uniq(stories.map((story) => hookOf(story)))).toHaveLength(50);
      expect(uniq(plots)).toHaveLength(50);
      expect(uniq(stories.map(({ target }) => target.hook))).toHaveLength(6);
    },
  );

  test(
    'every file names a node, file, device or person of its own scenario, and none that is missing',
    () => {
      const { entrances, rooms, vaults } = SITES.find(({ id }) => id === site);
      // A name of one word may also be an ordinary word that starts a sentence.
      const possible = [...entrances, ...rooms, ...vaults, ...TWISTS.map(({ lead }) => lead)]
        .map(({ name }) => name)
        .filter((name) => name.includes(' '));
      for (const plan of [...SIZES.map((size) => ({ size })), { crew: 3 }]) {
        for (const seed of range(8)) {
          const scenario = scenarioFor({ site, seed: `${site}${seed}`, difficulty: 'hard', ...plan });
          const { client, target, opponent } = drawStory(optionsFor({ site, seed: `${site}${seed}`, ...plan }));
          const people = [client.name, target.friend, target.boss, opponent.name];
          const present = [...people, ...thingsIn(scenario.nodes).map(({ name }) => name)];
          const missing = possible.filter((name) => !present.includes(name));
          for (const person of people) expect(scenario.notes).toContain(person);
          for (const { text } of filesIn(scenario)) {
            expect(
              present.filter((name) => text.includes(name)),
              text,
            ).not.toEqual([]);
            expect(
              missing.filter((name) => text.includes(name)),
              text,
            ).toEqual([]);
          }
        }
      }
    },
    SLOW,
  );
});

test.each(TWISTS)('the twist "$name" is a clue that names its lead, and makes it an objective', (twist) => {
  const scenario = scenarioFor({ site: 'lab', keep: `twist=${seedWith('twist', twist)}`, seed: 1 });
  const [clue, lead] = [twist.clue, twist.lead].map(({ name }) => filesIn(scenario).find((file) => file.name === name));
  expect(clue.text).toContain(lead.name);
  expect(clue.text).toContain(nodeOf(scenario.nodes, lead.id).name);
  expect(clue.objective.target).toBe(lead.id);
  expect(clue.insteadOf).toBe(twist.lead.instead ? scenario.objectives[0].target : undefined);
  expect(Boolean(clue.objective.optional)).toBe(!twist.lead.instead);
});

test.each(COMPLICATIONS)('the complication "$name" is a second defender, or a second thing to do', (complication) => {
  const choices = {
    ruleset: 'savage',
    site: 'lab',
    keep: `complication=${seedWith('complication', complication)}`,
    seed: 1,
  };
  const { nodes, objectives, hook } = untunedScenario(RULE_SETS, optionsFor(choices)).draft;
  const watched = nodes.filter((node) =>
    JSON.stringify(node.sysop ?? '').includes(drawStory(optionsFor(choices)).opponent.name),
  );
  expect(watched).toHaveLength(complication.post ? 2 : 1);
  expect(objectives.filter(({ optional }) => !optional)).toHaveLength(complication.post ? 1 : 2);
  if (complication.post) expect(hook).toContain(watched[0].name);
});

test("the job's password is tipped off in another node, and the loot has a worth", () => {
  for (const plan of [{ size: 'small' }, { size: 'medium' }, { size: 'large' }, { crew: 2 }]) {
    const scenario = scenarioFor({ ...plan, seed: 1 });
    const prize = nodeOf(scenario.nodes, scenario.objectives[0].target);
    const note = filesIn(scenario).find(({ password }) => password);
    expect(note).toMatchObject({ password: prize.id, tip: true });
    expect(nodeOf(scenario.nodes, note.id)).not.toBe(prize);
    expect(filesIn(scenario).find(({ id }) => id === scenario.objectives.at(-1).target).worth).toBeGreaterThan(0);
  }
});

test('in a heist, the other way to do the job is behind the tap too', () => {
  for (const twist of TWISTS.filter(({ lead }) => lead.instead)) {
    const scenario = scenarioFor({ site: 'lab', crew: 2, keep: `twist=${seedWith('twist', twist)}`, seed: 1 });
    const { objective, insteadOf } = filesIn(scenario).find((file) => file.insteadOf);
    expect(nodeOf(scenario.nodes, objective.target)).toBe(nodeOf(scenario.nodes, insteadOf));
  }
});

describe('keeping a part', () => {
  const shapeOf = ({ rooms, links, loud, side }) => [
    loud.name,
    side.name,
    links.map((ends) => ends.map((end) => rooms.indexOf(end))),
  ];
  const drawn = (choices) => {
    const story = drawStory(optionsFor({ size: 'medium', ...choices }));
    return { ...story, layout: shapeOf(story.layout) };
  };

  test.each(PARTS)('keeps the %s and the site, while the rest changes', (part) => {
    const first = drawn({ seed: 'first' });
    const rerolls = range(5).map((seed) => drawn({ seed, keep: [`${part}=first`] }));
    for (const reroll of rerolls) expect([reroll.site.id, reroll[part]]).toEqual([first.site.id, first[part]]);
    for (const other of PARTS.filter((each) => each !== part))
      expect(uniq(rerolls.map((reroll) => JSON.stringify(reroll[other]))).length).toBeGreaterThan(1);
  });

  test('naming the site that a seed gave changes nothing', () => {
    const story = drawStory(optionsFor({ seed: 3 }));
    expect(summaryOf(drawStory(optionsFor({ seed: 3, site: story.site.id })))).toEqual(summaryOf(story));
  });

  test.each(['twist', 'plot=3'])('%j is refused', (keep) => {
    expect(() => optionsFor({ keep })).toThrow(/PART=SEED, where the part is client, target/);
  });

  test('the first line is the command, quoted for a shell', () => {
    expect(firstLine(optionsFor({ site: 'lab', crew: 2, target: '45%', seed: "Pell's $1", keep: ['twist=a=b'] }))).toBe(
      "# To get this again: paydata generate gurps --site lab --size small --crew 2 --target 45 --seed 'Pell'\\''s $1' --keep twist=a=b",
    );
  });
});
