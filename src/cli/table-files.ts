import { existsSync } from 'node:fs';
import { InputError } from '../dice/input-error.js';
import type { RuleSets } from '../kit/rule-sets.js';
import { byId } from '../model/vocabulary.js';
import { slug } from '../model/words.js';
import { Store } from '../server/store.js';
import { NODE_TOOLS, tableFileText } from '../server/table-file.js';
import { Backups } from '../table/gm/backups.js';
import { readUpload, uploadIn } from '../table/gm/upload.js';
import type { TableCard } from '../table/protocol.js';
import { requireTableSize } from '../table/restorable.js';
import { Tables } from '../table/tables.js';
import { dataFolder } from './data-folder.js';
import { readText } from './files.js';
import { columns, print } from './output.js';

interface DataFlags {
  readonly data?: string;
}

interface ExportFlags extends DataFlags {
  readonly all?: boolean;
}

export async function exportCommand(
  ruleSets: RuleSets,
  wanted: string | undefined,
  { data, all }: ExportFlags,
): Promise<void> {
  if (all && wanted !== undefined) throw new InputError('Name one table, or use --all, but not both.');
  if (!existsSync(dataFolder(data))) throw new InputError(`There is no folder called "${dataFolder(data)}".`);
  await withData(ruleSets, data, async (tables, backups) => {
    const text = all
      ? await backups.make()
      : tableFileText(await tables.stored(cardFor(await tables.cards(), wanted).id));
    print(text.trimEnd());
  });
}

export async function restoreCommand(ruleSets: RuleSets, file: string, { data }: DataFlags): Promise<void> {
  const upload = uploadIn(readUpload(ruleSets, readText(file, requireTableSize), file, NODE_TOOLS));
  await withData(ruleSets, data, async (tables, backups) => {
    const { tables: ids, files, known, warnings } = await backups.restore(upload);
    const cards = await tables.cards();
    for (const id of ids) print(`"${byId(cards, id).title}" is restored as a new table. Its players need new links.`);
    if ('table' in upload) return;
    print(`Tables added: ${ids.length}. Files added to the library: ${files}. Here already: ${known}.`);
    for (const warning of warnings) print(warning);
  });
}

async function withData(
  ruleSets: RuleSets,
  data: string | undefined,
  use: (tables: Tables, backups: Backups) => Promise<void>,
): Promise<void> {
  const store = new Store(ruleSets, dataFolder(data));
  try {
    const tables = new Tables(ruleSets, store);
    await tables.upgradeAll();
    await use(tables, new Backups(tables, store.library, NODE_TOOLS));
  } finally {
    store.close();
  }
}

/** Tables are numbered as they are listed, the latest played first. */
function cardFor(cards: readonly TableCard[], wanted?: string): TableCard {
  if (cards.length === 0) throw new InputError('There are no tables here yet.');
  const [only, other] = cards.filter(
    ({ id, title }, place) =>
      wanted === undefined || [id, String(place + 1)].includes(wanted) || slug(title) === slug(wanted),
  );
  if (only && !other) return only;
  const rows = columns(cards.map(({ title, status }, place) => [String(place + 1), title, status]));
  throw new InputError(['Name one of these tables, by its number or its title:', ...rows].join('\n'));
}
