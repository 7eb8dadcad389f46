import { Random } from '../dice/random.js';
import { type RuleSets, rulesOf } from '../kit/rule-sets.js';
import { upTo } from '../run/history.js';
import type { Run } from '../run/run.js';
import { handBack, withSeated } from '../run/seated.js';
import type { StoredTable } from '../storage/stored-table.js';
import { stateVersionOf } from '../storage/upgrade.js';
import { Table } from './table.js';

// A table with nobody connected to it, as the terminal and the library keep one.

export function storedTableOf(run: Run): StoredTable {
  const { head, added: entries } = new Table(run).opening;
  return { stateVersion: stateVersionOf(run.rules), scenario: upTo(run.history, 1).scenario, head, entries };
}

/** The table has to be at today's version. */
export function runAt(ruleSets: RuleSets, stored: StoredTable): Run {
  return Table.open(rulesOf(ruleSets, stored.scenario), stored).run;
}

/** What those who take a table up again may change. Whatever is left out stays as it was saved. */
export interface Resumption {
  readonly seed?: string;
  /** For the hackers and the seated crew. */
  readonly realDice?: boolean;
  /** The actors of the crew whom people play. */
  readonly seated?: readonly string[];
}

export function resumed(saved: Run, { seed, realDice, seated }: Resumption): Run {
  let run = seed === undefined ? saved : { ...saved, random: Random.seeded(seed).state };
  for (const actor of seated ?? []) run = withSeated(run, actor);
  for (const actor of saved.seated ?? []) if (seated && !seated.includes(actor)) run = handBack(run, actor);
  if (realDice === undefined) return run;
  return { ...run, realDice: realDice ? [...run.scenario.hackers.map(({ id }) => id), ...(run.seated ?? [])] : [] };
}
