import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardNamed } from '../dice/cards.js';
import { InputError } from '../dice/input-error.js';
import { loadScenario, resolve } from '../index.js';
import { RULE_SETS } from '../rulesets/index.js';
import { shippedScenarios } from '../server/testing/shipped.js';
import { readCharacter } from './import/character-file.js';
import { FOUNDRY, GCS, SAVAGED } from './testing/characters.js';

const SEEDED = { seed: 11, numRuns: 250 };

/** Any other error is a crash. */
function isReadOrRefused(read) {
  try {
    read();
  } catch (thrown) {
    expect(thrown).toBeInstanceOf(InputError);
  }
}

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((path) => [key, ...path])]);
}

const anything = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom('constructor', '__proto__', 'd8', -1, 1e21, {}, []),
);

/** A sound file, with one value replaced by anything at all. */
function damaged(file) {
  return fc.tuple(fc.constantFrom(...pathsIn(file)), anything).map(([path, value]) => {
    const copy = structuredClone(file);
    path.slice(0, -1).reduce((outer, key) => outer[key], copy)[path.at(-1)] = value;
    return JSON.stringify(copy);
  });
}

const hackers = RULE_SETS.map(({ id, preparation }) => ({
  format: 1,
  ruleset: id,
  ...preparation.archetypes[2].sheet,
}));

test.each([GCS, FOUNDRY, SAVAGED, ...hackers])('no value in character file %# crashes its reader', (file) => {
  fc.assert(
    fc.property(damaged(file), (text) => isReadOrRefused(() => readCharacter(RULE_SETS, text, 'file'))),
    SEEDED,
  );
});

test.each(RULE_SETS)('no value in a $name scenario crashes its reader', ({ id }) => {
  const { scenario } = shippedScenarios().find((shipped) => shipped.scenario.ruleset === id);
  const files = damaged(JSON.parse(JSON.stringify(scenario)));
  fc.assert(
    fc.property(files, (text) => isReadOrRefused(() => loadScenario(text))),
    { ...SEEDED, numRuns: 80 },
  );
});

test('no text or bytes crash a reader', () => {
  const bytes = fc.uint8Array({ maxLength: 200 }).map((array) => new TextDecoder().decode(array));
  const marks = fc.string({ unit: fc.constantFrom(...'{}[]:,-?&*!|>"#%a1 \n') });
  fc.assert(
    fc.property(fc.oneof(bytes, marks, fc.json()), (text) => {
      isReadOrRefused(() => loadScenario(text));
      isReadOrRefused(() => readCharacter(RULE_SETS, text, 'file'));
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});

test.each([
  ['deeply nested', `ruleset: savage\nname: ${'['.repeat(50_000)}`, 'nested too deeply'],
  ['deeply nested JSON', `{"ruleset":"savage","name":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, 'nested too deeply'],
  ['self-referring', 'format: 1\nruleset: savage\nname: &a [*a]', 'refers to something that holds it'],
  ['binary', '\0\x01\x02', 'not UTF-8'],
])("a %s hacker's file is refused", (_, text, cause) => {
  expect(() => readCharacter(RULE_SETS, text, 'file')).toThrow(cause);
});

test('nothing typed for dice or cards crashes their parsers', () => {
  const words = fc.string({
    unit: fc.oneof(fc.constantFrom(...'0123456789 ,+-dsaftAKQJ♠♥'), fc.string({ unit: 'binary', maxLength: 1 })),
  });
  fc.assert(
    fc.property(words, (typed) => {
      isReadOrRefused(() => resolve('savage.breach', { die: 8, rating: 2 }, typed));
      isReadOrRefused(() => resolve('starwars.slice', { intellect: 1, computers: 0, difficulty: 1 }, typed));
      isReadOrRefused(() => resolve('savage.breach', { die: typed, rating: 2 }, [3, 3]));
      const card = cardNamed(typed);
      if (card) expect(cardNamed(card)).toEqual(card);
    }),
    { ...SEEDED, numRuns: 1000 },
  );
});
