import { InputError } from '../dice/input-error.js';
import { LIMITS } from '../model/limits.js';

export function requireTableSize(bytes: number, fileName: string): void {
  if (bytes > LIMITS.tableBytes)
    throw new InputError(`${fileName} is over the limit of ${LIMITS.tableBytes / 1e6} MB for a table.`);
}

export function isTableFile(start: string): boolean {
  return /"paydata"\s*:\s*"table"/.test(start);
}
