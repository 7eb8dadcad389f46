import { existsSync } from 'node:fs';
import { InputError } from '../dice/input-error.js';
import type { RuleSets } from '../kit/rule-sets.js';
import { byId } from '../model/vocabulary.js';
import { slug } from '../model/words.js';
import { Store } from '../server/store.js';
import { readTableFile, tableFileText } from '../server/table-file.js';
import { requireTableSize } from '../table/exported.js';
import type { TableCard } from '../table/protocol.js';
import { Tables } from '../table/tables.js';
import { dataFolder } from './data-folder.js';
import { readText } from './files.js';
import { columns, print } from './output.js';

interface DataFlags {
  readonly data?: string;
}

export function exportCommand(ruleSets: RuleSets, wanted: string | undefined, { data }: DataFlags): void {
  if (!existsSync(dataFolder(data))) throw new InputError(`There is no folder called "${dataFolder(data)}".`);
  withTables(ruleSets, data, (tables) =>
    print(tableFileText(tables.stored(cardFor(tables.cards(), wanted).id)).trimEnd()),
  );
}

export function restoreCommand(ruleSets: RuleSets, file: string, { data }: DataFlags): void {
  const table = readTableFile(ruleSets, readText(file, requireTableSize), file);
  withTables(ruleSets, data, (tables) => {
    const id = tables.restore(table);
    print(`"${byId(tables.cards(), id).title}" is restored as a new table. Its players need new links.`);
  });
}

function withTables(ruleSets: RuleSets, data: string | undefined, use: (tables: Tables) => void): void {
  const store = new Store(ruleSets, dataFolder(data));
  try {
    use(new Tables(ruleSets, store));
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
