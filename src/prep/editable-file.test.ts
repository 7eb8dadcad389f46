import { set, unset } from 'es-toolkit/compat';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadScenario } from '../index.js';
import { rulesOf } from '../kit/rule-sets.js';
import { RULE_SETS } from '../rulesets/index.js';
import { EditableFile } from './editable-file.js';
import { DifficultyScale, editsFor } from './tuning/difficulty-scale.js';

describe('what is written reads back the same', () => {
  const awkward = [
    ...'\uFFFD\uFEFF\u00A0\u202E\u2028\u0085\0\r\n\t :#-"\'\\|>*a',
    '\uD800',
    '```',
    '---',
    '<<',
    'null',
    '~',
  ];
  const texts = fc.string({ unit: fc.constantFrom(...awkward, '\n', ' ', 'word '.repeat(30)), maxLength: 8 });

  test('as a value, an entry or a key', () => {
    const property = fc.property(texts, (text) => {
      const data = { hook: text, links: [text], nodes: [{ name: text, files: [{ text }] }], skills: { [text]: 'd4' } };
      expect(EditableFile.of(data).data).toEqual(data);
      const edits = [
        { path: ['hook'], value: text },
        { path: ['deck', 'notes'], value: text },
        { path: ['skills', text], value: 'd4' },
      ];
      expect(new EditableFile('hook: Old # kept\ndeck: { notes: old }\n').edited(edits).data).toEqual({
        hook: text,
        deck: { notes: text },
        skills: data.skills,
      });
    });
    fc.assert(property, {
      seed: 3,
      numRuns: 100,
      examples: [
        [' \n'],
        ['<<'],
        ['Orders:\nnone'],
        ['?\nb"'],
        [':\n...\n\nb'],
        ['a:\u00A0b'],
        [` ${'word '.repeat(30)}\n a`],
      ],
    });
  });

  test('a replacement character is written as its escape', () => {
    expect(EditableFile.of({ name: 'Zo\uFFFD' }).text).toBe('name: "Zo\\ufffd"\n');
  });
});

const SHARING = `format: 1
ruleset: savage
title: Shared
nodes:
  - &gate
    name: Gate
    rating: &rating 3
    sysop: &op { name: Ada }
    modifiers: &mods [{ label: Old, value: 1, actions: [] }]
  - { <<: *gate, name: Yard, links: [Gate] }
  - { <<: [&quiet { secret: true, rating: 2 }, *gate], name: Shed, links: [Yard] }
  - { <<: *quiet, name: Loft, rating: *rating, sysop: *op, modifiers: *mods }
`;

function pathsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  const steps = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
  return steps.flatMap((step) => [[step], ...pathsIn(value[step]).map((path) => [step, ...path])]);
}

describe('where anchors are shared', () => {
  const file = new EditableFile(SHARING);
  const copy = () => JSON.parse(JSON.stringify(file.data));

  test('a change to any place changes that place alone', () => {
    for (const path of pathsIn(file.data))
      expect(file.edited([{ path, value: 'new' }]).data, path.join()).toEqual(set(copy(), path, 'new'));
  });

  test('removing any key removes it there alone', () => {
    for (const path of pathsIn(file.data).filter((steps) => typeof steps.at(-1) === 'string')) {
      const expected = copy();
      unset(expected, path);
      expect(file.edited([{ path }]).data, path.join()).toEqual(expected);
    }
  });

  test('a change elsewhere leaves the aliases as they are written', () => {
    const { text } = file.edited([{ path: ['title'], value: 'Other' }]);
    expect(text.match(/\*\w+/g)).toEqual(SHARING.match(/\*\w+/g));
  });
});

test.each([-3, 3, 4])('what the tuner measures at level %i is what accepting writes', (level) => {
  const file = new EditableFile(`format: 1
ruleset: shadowrun
title: Twins
nodes:
  - { name: East, subsystems: &same { access: 8, control: 8, files: 8 } }
  - { name: West, links: [East], subsystems: *same }
`);
  const original = { draft: file.data, scenario: loadScenario(file.text).scenario };
  const start = { original, scenario: original.scenario, changes: [] };
  const scale = new DifficultyScale(rulesOf(RULE_SETS, file.data), start, { played: new Set(['east', 'west']) });
  const { scenario, changes } = scale.at(level);
  expect(changes.map(({ label }) => label)).toContain('East: Subsystems · Access');
  expect(loadScenario(file.edited(editsFor(changes)).text).scenario).toEqual(scenario);
});
