import { nextRun, returnTo } from '../../campaign/next-run.js';
import { InputError } from '../../dice/input-error.js';
import type { RuleSets } from '../../kit/rule-sets.js';
import { finderAmong } from '../../prep/catalog-file.js';
import { type LoadedScenario, loadScenario } from '../../prep/scenario-file.js';
import type { Run } from '../../run/run.js';
import type { NewTable, NewTableReply, NextRun } from '../protocol.js';
import type { Seating } from '../seating.js';
import { readScenario, type ScenarioSource } from './read-scenario.js';

/** At a new table, or as the next run of the one named. */
export async function startRun<Page>(
  { ruleSets, seating }: { ruleSets: RuleSets; seating: Seating<Page> },
  source: ScenarioSource,
  wanted: NextRun,
  id?: string,
): Promise<NewTableReply> {
  const goOn = async (make: (run: Run) => Run): Promise<NewTableReply> => {
    if (id === undefined) throw new InputError('A new table has no network to return to. Pick a scenario.');
    await seating.change(id, make);
    return { id };
  };
  if ('network' in wanted) return goOn((run) => returnTo(run, wanted.network));

  const team = id && (await seating.tables.at(id, ({ table }) => table.run.scenario.hackers.map(({ name }) => name)));
  const { scenario, warnings } = await load(ruleSets, team ? pickingAmong(source, team) : source, wanted);
  if (warnings.length > 0 && !wanted.acceptWarnings) return { warnings };
  return id === undefined ? { id: await seating.tables.create(scenario) } : goOn((run) => nextRun(run, scenario));
}

async function load(ruleSets: RuleSets, source: ScenarioSource, wanted: NewTable): Promise<LoadedScenario> {
  if ('text' in wanted)
    return loadScenario(ruleSets, wanted.text, wanted.fileName, finderAmong(ruleSets, await source.catalogs()));
  return readScenario(ruleSets, source, 'saved' in wanted ? wanted.saved : (await source.shipped(wanted.shipped)).name);
}

/** A table's own hackers go on its next run. So a pick only says which seat one of them takes. */
function pickingAmong(source: ScenarioSource, team: readonly string[]): ScenarioSource {
  return {
    ...source,
    picks: async (scenario) =>
      (await source.picks(scenario)).filter(({ name, state }) => state === 'ready' && team.includes(name)),
  };
}
