import { InputError } from '../dice/input-error.js';
import { RULE_SETS } from '../rulesets/index.js';
import type { StoredTable } from '../storage/stored-table.js';
import type { Reply } from '../table/protocol.js';
import { readTableFile } from './table-file.js';

export interface Upload {
  readonly bytes: Uint8Array;
  readonly fileName: string;
}

/** A refusal is returned, since an error loses its class on the way out of a thread. */
export default function read({ bytes, fileName }: Upload): Reply<StoredTable> {
  try {
    return { value: readTableFile(RULE_SETS, new TextDecoder().decode(bytes), fileName) };
  } catch (thrown) {
    if (thrown instanceof InputError) return { error: thrown.message };
    throw thrown;
  }
}
