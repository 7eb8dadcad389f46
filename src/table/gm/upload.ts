import { InputError } from '../../dice/input-error.js';
import type { RuleSets } from '../../kit/rule-sets.js';
import type { StoredTable } from '../../storage/stored-table.js';
import type { Reply } from '../protocol.js';
import { isBackupFile } from '../restorable.js';
import { readTableFile, type TextTools } from '../table-file.js';
import { type CheckedBackup, readBackupFile } from './backup-file.js';

/** What a file to be restored holds. It is plain data, so it can pass between threads. */
export type Upload = { readonly table: StoredTable } | { readonly backup: CheckedBackup };

/** Takes an exported table or a backup. A refusal is returned, since an error loses its class on the way out of a thread. */
export function readUpload(ruleSets: RuleSets, text: string, fileName: string, tools?: TextTools): Reply<Upload> {
  // Windows PowerShell's > writes UTF-16, which is full of NULs.
  if (text.slice(0, 10).includes('\0'))
    return { error: `${fileName} is not UTF-8 text. Save it as UTF-8, and try again.` };
  try {
    if (isBackupFile(text)) return { value: { backup: readBackupFile(ruleSets, text, fileName, tools) } };
    return { value: { table: readTableFile(ruleSets, text, fileName, tools) } };
  } catch (thrown) {
    if (thrown instanceof InputError) return { error: thrown.message };
    throw thrown;
  }
}

/** Throws the refusal again. */
export function uploadIn(reply: Reply<Upload>): Upload {
  if ('error' in reply) throw new InputError(reply.error);
  return reply.value;
}
