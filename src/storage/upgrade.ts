import { identity, memoize } from 'es-toolkit';
import { ledgerSchema } from '../campaign/ledger.js';
import { InputError } from '../dice/input-error.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { Ledger } from '../model/ledger.js';
import type { Migration } from '../model/migration.js';
import type { Scenario } from '../model/scenario.js';
import type { State } from '../model/state.js';
import { type Entry, historyOf } from '../run/history.js';
import { packEntries, unpackEntries } from './entries.js';
import { ENGINE_MIGRATIONS } from './migrations.js';
import type { Head, StateVersion, StoredTable } from './stored-table.js';
import type { WholeTable } from './whole-entries.js';

export function stateVersionOf(rules: RuleSet): StateVersion {
  return { engine: ENGINE_MIGRATIONS.length + 1, game: (rules.migrations?.length ?? 0) + 1 };
}

/** The migrations that a table of this version still needs. Refuses a newer one, which `what` names. */
export function migrationsFrom(rules: RuleSet, { engine, game }: StateVersion, what: string): Migration[] {
  const known = stateVersionOf(rules);
  const newer = (part: string, stored: number, readable: number): InputError =>
    new InputError(
      `${what} was saved by a newer Paydata (${part} version ${stored}, and this one reads up to ${readable}), and is left as it is. Update Paydata.`,
    );
  if (engine > known.engine) throw newer('engine', engine, known.engine);
  if (game > known.game) throw newer(rules.name, game, known.game);
  return [...ENGINE_MIGRATIONS.slice(engine - 1), ...(rules.migrations ?? []).slice(game - 1)];
}

/** The table at today's version, with all of its history. One that is there already is returned itself. */
export function upgraded(rules: RuleSet, table: StoredTable, what: string): StoredTable {
  const migrations = migrationsFrom(rules, table.stateVersion, what);
  if (migrations.length === 0) return table;
  const fillDefaults: Migration = {
    scenario: (scenario) => rules.scenarioSchema.parse(scenario),
    state: (state) => rules.stateSchema.parse(state),
    ledger: (ledger: Ledger) => ({ ...ledgerSchema(rules).parse({ ...ledger, visits: [] }), visits: ledger.visits }),
  };
  const whole: WholeTable = { ...table, entries: unpackEntries(table) };
  const { scenario, head, entries } = [...migrations, fillDefaults].reduce(migrated, whole);
  return { stateVersion: stateVersionOf(rules), scenario, head, entries: packEntries(historyOf(scenario, entries)) };
}

function migrated(table: WholeTable, migration: Migration): WholeTable {
  const { scenario = identity, state = identity, ledger = identity, entry = identity, head = identity } = migration;
  // Entries share their snapshots, and each is converted once.
  const scenarioOf = memoize((old: Scenario) => scenario(old) as Scenario);
  const statesIn = memoize((within: Scenario) => memoize((old: State) => state(old, scenarioOf(within)) as State));
  const ledgerOf = (old: Ledger): Ledger => {
    const visits = old.visits.map((visit) => ({
      ...visit,
      scenario: scenarioOf(visit.scenario),
      state: statesIn(visit.scenario)(visit.state),
    }));
    return ledger({ ...old, visits }) as Ledger;
  };
  let latest = table.scenario;
  const entries = table.entries.map((old) => {
    const { paused } = old;
    latest = old.scenario ?? latest;
    const stateOf = statesIn(latest);
    return entry({
      ...old,
      state: stateOf(old.state),
      paused: paused && { ...paused, before: stateOf(paused.before) },
      scenario: old.scenario && scenarioOf(old.scenario),
      ledger: old.ledger && ledgerOf(old.ledger),
    }) as Entry;
  });
  return { scenario: scenarioOf(table.scenario), head: head(table.head) as Head, entries };
}
