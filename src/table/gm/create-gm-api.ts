import { once } from 'es-toolkit';
import { nextRun, returnTo } from '../../campaign/next-run.js';
import { InputError } from '../../dice/input-error.js';
import type { RuleSets } from '../../kit/rule-sets.js';
import type { Scenario } from '../../model/scenario.js';
import { finderAmong } from '../../prep/catalog-file.js';
import { loadScenario } from '../../prep/scenario-file.js';
import type { Run } from '../../run/run.js';
import { decisionsOf } from '../../views/decisions.js';
import type { GmApi } from '../gm-api.js';
import type { NewTableReply, NextRun } from '../protocol.js';
import { requireTableSize } from '../restorable.js';
import type { Seating } from '../seating.js';
import { type TextTools, tableFileText } from '../table-file.js';
import { Backups } from './backups.js';
import type { Library } from './library.js';
import { allShipped, findShipped, type ShippedTexts, scenarioCard } from './shipped.js';
import type { Upload } from './upload.js';

export interface GmParts<Page> {
  readonly ruleSets: RuleSets;
  readonly seating: Seating<Page>;
  readonly library: Library;
  readonly shipped: ShippedTexts;
  /** Runs `readUpload` on another thread, so that play goes on meanwhile. A refusal has to be an `InputError`. */
  readUpload(file: Blob, fileName: string): Promise<Upload>;
  readonly textTools?: TextTools;
}

/** A call rejects with whatever was thrown, so a host passes that through `publicMessage`. */
export function createGmApi<Page>(parts: GmParts<Page>): GmApi {
  const { ruleSets, seating, library, shipped, textTools } = parts;
  const { tables } = seating;
  const backups = new Backups(tables, library, textTools);
  const scenarios = once(() => allShipped(ruleSets, shipped).map((each) => scenarioCard(ruleSets, each)));
  return {
    lobby: async () => ({ scenarios: scenarios(), tables: await tables.cards(), library: await library.cards() }),
    shipped: async (name) => findShipped(ruleSets, shipped, name),

    startRun: (wanted, id) => startRun(parts, wanted, id),
    position: (id) => tables.at(id, ({ table }) => table.position),
    decisions: (id) => tables.at(id, ({ table }) => decisionsOf(table.run)),
    crewView: (id) => tables.at(id, ({ table }) => table.catchUp('crew')),
    revoke: (id, seat) => seating.revoke(id, seat),
    deleteTable: (id) => seating.delete(id),

    exportTable: async (id) => tableFileText(await tables.stored(id), textTools),
    backUp: () => backups.make(),
    async restore(file, fileName) {
      requireTableSize(file.size, fileName);
      return backups.restore(await parts.readUpload(file, fileName));
    },

    addFile: (text, fileName = 'the file') => library.add(text, fileName),
    readFile: (id) => library.read(id),
    saveFile: (id, file) => library.save(id, file),
    deleteFile: (id) => library.setDeleted(id, true),
    undeleteFile: (id) => library.setDeleted(id, false),
    catalogs: () => library.catalogs(),
  };
}

async function startRun<Page>(parts: GmParts<Page>, wanted: NextRun, id?: string): Promise<NewTableReply> {
  const { ruleSets, seating, library, shipped } = parts;
  const goOn = async (make: (run: Run) => Run): Promise<NewTableReply> => {
    if (id === undefined) throw new InputError('A new table has no network to return to. Pick a scenario.');
    await seating.change(id, make);
    return { id };
  };
  const play = async (scenario: Scenario): Promise<NewTableReply> =>
    id === undefined ? { id: await seating.tables.create(scenario) } : goOn((run) => nextRun(run, scenario));

  if ('network' in wanted) return goOn((run) => returnTo(run, wanted.network));
  if ('shipped' in wanted) return play(findShipped(ruleSets, shipped, wanted.shipped).scenario);
  const find = finderAmong(ruleSets, await library.catalogs());
  const { scenario, warnings } = loadScenario(ruleSets, wanted.text, wanted.fileName, find);
  return warnings.length > 0 && !wanted.acceptWarnings ? { warnings } : play(scenario);
}
