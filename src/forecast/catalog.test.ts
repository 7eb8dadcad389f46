import { expect, test } from 'vitest';
import { RULE_SETS } from '../rulesets/index.js';
import { checksOf, formulasOf } from './calculator.js';
import { catalog } from './catalog.js';

const calculations = catalog(RULE_SETS).flatMap((game) => game.calculations);

test('a parameter gives its choices, examples or range, and what it is when left out', () => {
  expect(calculations.find(({ id }) => id === 'savage.trait').parameters).toEqual([
    { key: 'die', label: 'Die', required: true, examples: ['d8', 'd12+2'] },
    { key: 'modifier', label: 'Modifier', required: false, fallback: '0', range: [-200, 200] },
    { key: 'target', label: 'Target', required: false, fallback: '4', range: [-200, 200] },
    { key: 'wild', label: 'Wild Die', required: false, fallback: 'yes', choices: ['yes', 'no'] },
  ]);
});

test('every choice and fallback on offer is one that its rule accepts', () => {
  for (const { id, parameters } of calculations) {
    const { shape } = (checksOf(RULE_SETS).get(id) ?? formulasOf(RULE_SETS).get(id)).params;
    for (const { key, examples = [], choices = examples, fallback } of parameters) {
      for (const value of fallback === undefined ? choices : [...choices, fallback])
        expect(shape[key].safeParse(value).success, `${id} ${key}=${value}`).toBe(true);
    }
  }
});

test.each([
  ['gurps.initiative', 'IQ, DX, Complexity'],
  ['palladium.ghost-key', "I.Q., Interface, Victim's I.Q., Victim's M.E., Victim's Cool"],
  ['palladium.combat-bonus', 'I.Q., Deck speed, Cyberjacking'],
  ['shadowrun.hacking-pool', 'Intelligence, MPCP, Mode, Trodes'],
  ['starwars.bridge-points', 'From level, To level'],
])('%s labels its parameters as its game writes them', (name, labels) => {
  const { parameters } = calculations.find(({ id }) => id === name);
  expect(parameters.map(({ label }) => label).join(', ')).toBe(labels);
});
