import '../jitless.js';
import { expose } from 'comlink';
import { RULE_SETS } from '../../rulesets/index.js';
import { readUpload, type Upload } from '../../table/gm/upload.js';
import type { Reply } from '../../table/protocol.js';

export type ReadFile = typeof read;

async function read(file: Blob, fileName: string): Promise<Reply<Upload>> {
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return { error: `${fileName} cannot be read. It may have been moved, so pick it again.` };
  return readUpload(RULE_SETS, text, fileName);
}

expose(read);
