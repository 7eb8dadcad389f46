import { describe, expect, test } from 'vitest';
import { runCheck } from '../forecast/calculator.js';
import { calculate, InputError, odds, resolve } from '../index.js';
import { RULE_SETS } from './index.js';
import { Chance } from './testing/chance.js';
import { disagreements, sumsToOne } from './testing/sampling.js';

// The cases were computed by a separate implementation. Each line is
// { call: "odds" | "resolve" | "calculate", name, params, faces?, and either expect or refused: true }.
const FILES = import.meta.glob('./*/conformance.jsonl', { eager: true, query: '?raw', import: 'default' });

const CALLS = {
  odds: ({ name, params }) => Object.fromEntries(odds(name, params).map(({ outcome, exact }) => [outcome, exact])),
  resolve: ({ name, params, faces }) => resolve(name, params, faces).outcome,
  calculate: ({ name, params }) => calculate(name, params),
};

describe.each(RULE_SETS)('$id', ({ id, checks, formulas }) => {
  const lines = (FILES[`./${id}/conformance.jsonl`] ?? '').split('\n').filter((line) => line.trim());
  const cases = lines.map((line) => JSON.parse(line));
  const answered = cases.filter(({ refused }) => !refused);

  test('every named check and formula has a case', () => {
    const names = [...checks, ...formulas].map(({ name }) => `${id}.${name}`);
    expect(names.filter((name) => !answered.some((known) => known.name === name))).toEqual([]);
  });

  for (const known of cases) {
    const { call, name, params, faces, refused } = known;
    const title = [call, name, JSON.stringify(params), ...(faces ?? [])].join(' ');
    if (refused) test(`${title} is refused`, () => expect(() => CALLS[call](known)).toThrow(InputError));
    else test(title, () => expect(CALLS[call](known)).toEqual(known.expect));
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
