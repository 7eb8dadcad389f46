import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadScenario } from '../../../index.js';
import { RULE_SETS } from '../../../rulesets/index.js';
import { EditableFile } from '../../editable-file.js';
import { cardOf } from '../../library-card.js';
import { generatorOptions, untunedScenario } from '../generate.js';
import { SIZES } from '../layout.js';
import { loadSite } from './site-file.js';

const LIGHTHOUSE = readFileSync(new URL('../../testing/site-format-1.yaml', import.meta.url), 'utf8');
const MILL = 'format: 1\nsite: Mill\n';
const withJob = (job) => `${MILL}vaults:\n  - name: Loft\n    jobs:\n      - { ${job} }\n`;

function draftFrom(text, choices) {
  const options = generatorOptions(RULE_SETS, { ruleset: 'gurps', seed: 1, ...choices }, [loadSite('own.yaml', text)]);
  return untunedScenario(RULE_SETS, options).draft;
}

test.each([
  ['only a name', MILL],
  ['only a door to open', withJob('do: open, target: Sluice, hook: Go.')],
  ['only a file with no text', withJob('target: Tally, hook: Go.')],
  ['a little of everything', LIGHTHOUSE],
])(
  'a site with %s gives a sound scenario at every size, and a heist',
  (_, site) => {
    for (const plan of [...SIZES.map((size) => ({ size })), { crew: 6, size: 'large' }]) {
      for (const { id: ruleset } of RULE_SETS) {
        const { text } = EditableFile.of(draftFrom(site, { ruleset, seed: ruleset, ...plan }));
        expect(loadScenario(text).warnings).toEqual([]);
        expect(text).not.toMatch(/\{\w+\}|undefined/);
      }
    }
  },
  60_000,
);

test("the job is one of the site's own, and never a common one", () => {
  for (const seed of [1, 2, 3, 4, 5])
    expect(draftFrom(LIGHTHOUSE, { seed }).objectives[0]).toMatchObject({ target: 'Lamp Log', text: 'Get the log' });
});

test('a name that starts with "The" loses its capital only within a sentence', () => {
  expect(draftFrom(withJob('target: Tally, hook: "{site} is shut. Rob {site}."')).hook).toMatch(
    /^The Mill is shut. Rob the Mill\./,
  );
});

test.each([
  [withJob('target: Tally, hook: "Ask {bos}."'), /^own.yaml:6:\d+: "hook" has the blank "\{bos\}".*"boss"/],
  [withJob('target: loft, hook: Go.'), /^own.yaml:6:19: "loft" is the name of something else in this site/],
  [
    withJob('target: Sticky Note, hook: Go.'),
    /^own.yaml:6:19: "Sticky Note" is the name of a part that all sites share/,
  ],
  [withJob('target: Tally'), /^own.yaml:6:\d+: "hook" is missing/],
  [`${MILL}vaults:\n  - name: Loft`, /^own.yaml:4:\d+: "jobs" is missing/],
  [`${MILL}premises:\n  clock: { name: Suspicion, text: Late. }`, /^own.yaml:4:18: "Suspicion" is the name of a part/],
  [`${MILL}grade: 9`, /^own.yaml:3:8: "grade" cannot be 9; make it a whole number from 0 to 4/],
  [`${MILL}names: [${Array(51).fill('Mill')}]`, /^own.yaml:3:\d+: "names" has more than 50 entries/],
  ['format: 2\nsite: Mill', /^own.yaml:1:9: format 2 is newer/],
])('a fault is reported at its line and column: %#', (text, message) => {
  expect(() => loadSite('own.yaml', text)).toThrow(message);
});

test('the library takes a site, and counts its errors', () => {
  const card = (text) => cardOf(RULE_SETS, text, 'own.yaml', () => undefined);
  expect(card(LIGHTHOUSE)).toMatchObject({ kind: 'site', title: 'Lighthouse', errors: 0 });
  expect(card(`${MILL}grade: 9`)).toMatchObject({ kind: 'site', title: 'Mill', errors: 1 });
});
