import { describe, expect, test } from 'vitest';
import { runCheck } from '../forecast/calculator.js';
import { InputError, odds } from '../index.js';
import { RULE_SETS } from './index.js';
import { Chance } from './testing/chance.js';
import { answerTo, conformanceCases } from './testing/conformance.js';
import { disagreements, sumsToOne } from './testing/sampling.js';

describe.each(RULE_SETS)('$id', ({ id, checks, formulas }) => {
  const cases = conformanceCases({ id });
  const answered = cases.filter(({ refused }) => !refused);

  test('every named check and formula has a case', () => {
    const names = [...checks, ...formulas].map(({ name }) => `${id}.${name}`);
    expect(names.filter((name) => !answered.some((known) => known.name === name))).toEqual([]);
  });

  for (const known of cases) {
    const { call, name, params, faces, refused } = known;
    const title = [call, name, JSON.stringify(params), ...(faces ?? [])].join(' ');
    if (refused) test(`${title} is refused`, () => expect(() => answerTo(known)).toThrow(InputError));
    else test(title, () => expect(answerTo(known)).toEqual(known.expect));
  }

  test("each named check's odds sum to exactly 1 and agree with its own dice", () => {
    const chance = new Chance('named checks');
    for (const { name, params } of answered.filter(({ call }) => call === 'odds')) {
      const rows = odds(name, params);
      const where = `${name} ${JSON.stringify(params)}`;
      expect(sumsToOne(rows.map(({ exact }) => exact)), where).toBe(true);
      const faults = disagreements(rows, () => runCheck(RULE_SETS, name, params, chance).outcome);
      expect(faults, where).toEqual([]);
    }
  });
});
