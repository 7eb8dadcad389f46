import { once } from 'es-toolkit';
import type { RuleSets } from '../../kit/rule-sets.js';
import { decisionsOf } from '../../views/decisions.js';
import type { GmApi } from '../gm-api.js';
import { requireTableSize } from '../restorable.js';
import type { Seating } from '../seating.js';
import { type TextTools, tableFileText } from '../table-file.js';
import { Backups } from './backups.js';
import type { Library } from './library.js';
import { allShipped, findShipped, type ShippedTexts, scenarioCard } from './shipped.js';
import { startRun } from './start-run.js';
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
  const { tables, feeds } = seating;
  const backups = new Backups(tables, library, textTools);
  const scenarios = once(() => allShipped(ruleSets, shipped).map((each) => scenarioCard(ruleSets, each)));
  const gm: GmApi = {
    lobby: async () => ({ scenarios: scenarios(), tables: await tables.cards(), library: await library.cards() }),
    shipped: async (name) => findShipped(ruleSets, shipped, name),

    startRun: (wanted, id) => startRun(parts, gm, wanted, id),
    position: (id) => tables.at(id, ({ table }) => table.position),
    decisions: (id) => tables.at(id, ({ table }) => decisionsOf(table.run)),
    crewView: (id) => tables.at(id, ({ table }) => table.catchUp('crew')),
    revoke: (id, seat) => seating.revoke(id, seat),
    deleteTable: (id) => seating.delete(id),

    startFeed: (id, address) => feeds.start(id, address),
    stopFeed: (id) => feeds.stop(id),
    feedStatus: async (id) => feeds.status(id),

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

    pick: (role, hacker) => library.pick(role, hacker, scenarios()),
    picks: (scenario) => library.picks(scenario),
  };
  return gm;
}
