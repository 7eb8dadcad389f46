import { describe, expect, test } from 'vitest';
import { list, name, oneOf, record, typed, wholeNumber } from '../model/fields.js';
import { schemaProblems } from '../model/problems.js';
import { scenarioRecord } from './catalog.js';
import { CatalogSection } from './catalog-section.js';

const number = wholeNumber(1, 20);
const PROGRAMS = new CatalogSection('programs', 'kind', {
  kind: oneOf(['attack', 'armor']),
  name: name.optional(),
  rating: number,
});
const ICE = new CatalogSection('ice', 'kind', {
  kind: oneOf(['guard', 'tracer']).default('guard'),
  name: name.optional(),
  skill: number.optional(),
  speed: number.default(2),
  persona: record({ bod: number.default(1), masking: number.default(1) }).optional(),
  programs: list(record(PROGRAMS.fields)),
});
const ice = typed((kind) => ({ kind }), record(ICE.fields));
const schema = scenarioRecord(
  {
    ice: list(ice, 5000),
    boss: ice.prefault({}),
    reserves: list(ice).transform((own) => (own.length > 0 ? own : [ice.parse('tracer')])),
  },
  [PROGRAMS, ICE],
);

const HOUND = { name: 'Hell Hound', kind: 'tracer', skill: '9', persona: { bod: '5', masking: '6' } };
const read = (entries, rest) => schema.parse({ catalog: { ice: entries }, ...rest });
const problemsOf = (file) =>
  schemaProblems(schema.safeParse(file).error, 'the file').map(({ path, message }) => `${path.join('.')}: ${message}`);

describe('an entry with a new name', () => {
  test('stands wherever a stock word does, however it is spelled, and names what it makes', () => {
    const hound = { name: 'Hell Hound', kind: 'tracer', skill: 9, speed: 2 };
    expect(read([HOUND], { ice: 'hell-hound' }).ice).toMatchObject([hound]);
    expect(read([HOUND], { ice: [{ kind: 'HELL HOUND' }] }).ice).toMatchObject([hound]);
  });

  test('gives only the keys that its use leaves out, within a group too', () => {
    const [made] = read([HOUND], { ice: [{ kind: 'Hell Hound', name: 'Rex', persona: { bod: '7' } }] }).ice;
    expect(made).toMatchObject({ name: 'Rex', skill: 9, persona: { bod: 7, masking: 6 } });
  });

  test('can hold an entry of an earlier section', () => {
    const programs = [{ name: 'Fangs', kind: 'attack', rating: '6' }];
    const catalog = { programs, ice: [{ ...HOUND, programs: [{ kind: 'Fangs' }] }] };
    expect(schema.parse({ catalog, ice: 'Hell Hound' }).ice[0].programs).toEqual([
      { name: 'Fangs', kind: 'attack', rating: 6 },
    ]);
  });

  test('is offered in play, where an override is not', () => {
    const scenario = read([HOUND, { name: 'guard', skill: '3' }]);
    expect(ICE.namesIn(scenario)).toEqual(['Hell Hound']);
    expect(ice.parse(ICE.filled(scenario, { kind: 'Hell Hound' }))).toMatchObject({ kind: 'tracer', skill: 9 });
  });
});

describe('an entry with a stock name', () => {
  test('changes every use of it, and renames none', () => {
    const { ice: made } = read([{ name: 'Tracer', speed: '8' }], { ice: ['tracer', 'guard'] });
    expect(made.map(({ name, speed }) => [name, speed])).toEqual([
      [undefined, 8],
      [undefined, 2],
    ]);
  });

  test('reaches what is there by default, and stock content', () => {
    const scenario = read([
      { name: 'guard', speed: '7' },
      { name: 'tracer', skill: '4' },
    ]);
    expect([scenario.boss.speed, scenario.reserves[0].skill]).toEqual([7, 4]);
  });

  test('lies under the entries that are built on it', () => {
    const [made] = read([HOUND, { name: 'tracer', skill: '4', speed: '8' }], { ice: 'Hell Hound' }).ice;
    expect(made).toMatchObject({ skill: 9, speed: 8 });
  });
});

test('a scenario that has been read reads the same again', () => {
  const scenario = read([HOUND, { name: 'tracer', skill: '4', speed: '8' }], { ice: ['Hell Hound', 'tracer'] });
  expect(schema.parse(JSON.parse(JSON.stringify(scenario)))).toEqual(scenario);
});

test.each([
  [[{ ...HOUND, skill: '99' }], 'catalog.ice.0.skill: "skill" cannot be 99; make it a whole number from 1 to 20'],
  [[{ ...HOUND, skil: '9' }], 'catalog.ice.0.skil: "skil" is not known here; did you mean "skill"?'],
  [[HOUND, HOUND], 'catalog.ice: "ice" has two entries of one name; rename one'],
  [[HOUND, { name: 'guard', kind: 'tracer' }], 'catalog.ice.1.kind: "kind" cannot be changed for the stock "guard"'],
  [[{ ...HOUND, name: 'Hellhounds' }], 'ice.0.kind: "kind" cannot be "Hell Hound"; did you mean "Hellhounds"?'],
])('a fault is blamed once, where it is written: %#', (entries, message) => {
  expect(problemsOf({ catalog: { ice: entries }, ice: 'Hell Hound' })).toEqual([expect.stringContaining(message)]);
});

test('a new entry needs a stock kind, where there is no usual one', () => {
  expect(problemsOf({ catalog: { programs: [{ name: 'Fangs' }] } })).toEqual([
    'catalog.programs.0.kind: "kind" is missing; add it, as attack or armor',
  ]);
});

test('an unknown section is refused', () => {
  expect(problemsOf({ catalog: { ic: [] } })).toEqual(['catalog.ic: "ic" is not known here; did you mean "ice"?']);
});

test('a catalog that would blow a small file up past the limit is refused', () => {
  const programs = Array.from({ length: 1000 }, () => ({ kind: 'attack', rating: '1' }));
  const file = { catalog: { ice: [{ ...HOUND, programs }] }, ice: Array(5000).fill('Hell Hound') };
  expect(problemsOf(file)).toEqual([expect.stringMatching(/^catalog: .* past the limit of 4 million characters/)]);
});
