import { expect, test } from 'vitest';
import { z } from 'zod';
import { nextRun } from '../campaign/next-run.js';
import { rulesOf } from '../kit/rule-sets.js';
import { RULE_SETS } from '../rulesets/index.js';
import { scenarioOf, wait } from '../rulesets/testing/campaigns.js';
import { startRun } from '../run/step.js';
import { applyCommand } from '../table/commands.js';
import { Table } from '../table/table.js';
import { unpackEntries } from './entries.js';
import { stateVersionOf, upgraded } from './upgrade.js';

const scenario = scenarioOf('savage', { nodes: [{ name: 'Lobby', alarm: true }], hackers: [{ name: 'Ada' }] });
const rules = rulesOf(RULE_SETS, scenario);

/** Two runs with downtime between them, and a prompt open in the second. */
function stored() {
  const first = applyCommand(startRun(rules, scenario, 'seed', ['ada']), { type: 'end' });
  const second = { ...nextRun(wait(first, '1 minute'), scenario), realDice: ['ada'] };
  const { head, added } = new Table(applyCommand(second, { type: 'act', action: 'ping' })).opening;
  return JSON.parse(JSON.stringify({ stateVersion: stateVersionOf(rules), scenario, head, entries: added }));
}

/** A later release, in which `alarms` has a new name, `heat` is required and `rain` has a default. */
const later = {
  ...rules,
  stateSchema: rules.stateSchema
    .omit({ alarms: true })
    .extend({ sirens: z.array(z.string()), heat: z.int(), rain: z.boolean().default(true) }),
  migrations: [
    ...(rules.migrations ?? []),
    { state: ({ alarms, ...state }) => ({ ...state, sirens: alarms }) },
    { state: (state, { nodes }) => ({ ...state, heat: nodes.length + state.sirens.length }) },
  ],
};

test("migrations run in order on every snapshot: each entry's, a paused action's and the ledger's", () => {
  const table = upgraded(later, stored(), 'It');
  const entries = unpackEntries(table);
  const paused = entries.flatMap(({ paused }) => paused?.before ?? []);
  const visited = entries.flatMap(({ ledger }) => ledger?.visits.map(({ state }) => state) ?? []);
  expect(paused).toHaveLength(1);
  expect(visited).toHaveLength(2);
  for (const state of [...entries.map(({ state }) => state), ...paused, ...visited]) {
    expect(state).toMatchObject({ sirens: ['lobby'], heat: 2, rain: true });
    expect(state).not.toHaveProperty('alarms');
  }
  expect(table.stateVersion).toEqual({ ...stateVersionOf(rules), game: stateVersionOf(rules).game + 2 });
});

test("a table at today's version is left alone", () => {
  const table = stored();
  expect(upgraded(rules, table, 'It')).toBe(table);
});

test('a table that a later release has upgraded is refused by name', () => {
  expect(() => upgraded(rules, upgraded(later, stored(), 'It'), 'It')).toThrow(
    `It was saved by a newer Paydata (Savage Worlds version ${stateVersionOf(later).game}`,
  );
});
