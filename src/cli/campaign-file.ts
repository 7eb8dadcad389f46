import {
  closeSync,
  existsSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from 'es-toolkit';
import { InputError } from '../dice/input-error.js';
import type { RuleSets } from '../kit/rule-sets.js';
import type { Run } from '../run/run.js';
import { readTableFile, tableFileText } from '../server/table-file.js';
import { isTableFile, requireTableSize } from '../table/restorable.js';
import { runAt, storedTableOf } from '../table/saved-table.js';
import { readText } from './files.js';

// The terminal keeps a campaign as a table's export, which the web app reads and writes too.

const HEADER_BYTES = 1024;
const OWNER_ONLY = 0o600;

/** By how it starts, since a table may be far larger than any scenario. */
export function isCampaignFile(file: string): boolean {
  const [, isTable] = attempt(() => statSync(file).isFile() && isTableFile(startOf(file)));
  return Boolean(isTable);
}

function startOf(file: string): string {
  const start = Buffer.alloc(HEADER_BYTES);
  const descriptor = openSync(file, 'r');
  try {
    return start.toString('utf8', 0, readSync(descriptor, start));
  } finally {
    closeSync(descriptor);
  }
}

export function openCampaign(ruleSets: RuleSets, file: string): Run {
  return runAt(ruleSets, readTableFile(ruleSets, readText(file, requireTableSize), file));
}

/** A campaign is never saved over any file but its `own`. */
export function whyNotSaveAs(file: string, own?: string): string | undefined {
  if (file.trim() === '') return 'Give the file a name, such as campaign.json.';
  if (!existsSync(dirname(file))) return `There is no folder called "${dirname(file)}".`;
  if (!existsSync(file) || (own && existsSync(own) && realpathSync(own) === realpathSync(file))) return undefined;
  const other = isCampaignFile(file) ? ', or take that campaign up with "paydata play"' : '';
  return `${file} exists already. Pick another name${other}.`;
}

/** The old file stays whole until the new one is. It holds the GM's secrets, so only its owner can read it. */
export function saveCampaign(run: Run, file: string): void {
  const text = tableFileText(storedTableOf(run));
  const target = existsSync(file) ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode: OWNER_ONLY, flush: true });
    renameSync(draft, target);
  } catch (thrown) {
    attempt(() => rmSync(draft));
    throw new InputError(
      `${file} cannot be written (${(thrown as NodeJS.ErrnoException).code}), so this is not saved.`,
    );
  }
}
