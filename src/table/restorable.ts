import { InputError } from '../dice/input-error.js';
import { LIMITS } from '../model/limits.js';

export function requireTableSize(bytes: number, fileName: string): void {
  if (bytes > LIMITS.tableBytes)
    throw new InputError(`${fileName} is over the limit of ${LIMITS.tableBytes / 1e6} MB for a table.`);
}

/** Whether it is a file to restore: an exported table, or a backup of everything. */
export function isRestorable(start: string): boolean {
  return isTableFile(start) || isBackupFile(start);
}

export function isTableFile(start: string): boolean {
  return /"paydata"\s*:\s*"table"/.test(start);
}

export function isBackupFile(start: string): boolean {
  return /"paydata"\s*:\s*"backup"/.test(start);
}
