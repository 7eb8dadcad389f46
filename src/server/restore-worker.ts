import { RULE_SETS } from '../rulesets/index.js';
import { readUpload, type Upload } from '../table/gm/upload.js';
import type { Reply } from '../table/protocol.js';
import { NODE_TOOLS } from './table-file.js';

export default async function read({ file, fileName }: { file: Blob; fileName: string }): Promise<Reply<Upload>> {
  return readUpload(RULE_SETS, await file.text(), fileName, NODE_TOOLS);
}
