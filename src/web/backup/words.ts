import { counted, listed } from '../../model/words.js';
import type { Restored } from '../../table/gm-api.js';
import type { BackupStatus } from './last-backup.js';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function statusText({ madeAt, tables, files }: BackupStatus): string {
  const changed = tablesAndFiles(tables, files);
  if (madeAt === undefined)
    return changed ? `Not backed up yet: ${changed}.` : 'Nothing has changed since you restored from a file.';
  return `Last backup: ${WHEN.format(madeAt)}. ${changed ? `Changed since: ${changed}.` : 'Nothing has changed since.'}`;
}

export function restoredLines({ tables, files, known, warnings }: Restored): string[] {
  const added = tablesAndFiles(tables.length, files);
  return [
    added ? `Added ${added}.` : 'Nothing was added.',
    known > 0 && `${known === 1 ? '1 was' : `${known} were`} here already, and nothing was overwritten.`,
    tables.length > 0 && 'A restored table has new links, so invite its players again.',
    ...warnings,
  ].filter((line) => line !== false);
}

function tablesAndFiles(tables: number, files: number): string | undefined {
  const parts = [tables > 0 && counted(tables, 'table'), files > 0 && counted(files, 'library file')];
  return tables + files > 0 ? listed(parts.filter((part) => part !== false)) : undefined;
}
