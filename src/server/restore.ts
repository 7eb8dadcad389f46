import { Tinypool } from 'tinypool';
import { InputError } from '../dice/input-error.js';
import { LIMITS } from '../model/limits.js';
import type { StoredTable } from '../storage/stored-table.js';
import type { Reply } from '../table/protocol.js';
import type { Upload } from './restore-worker.js';

// The built file, since Node cannot start a worker from TypeScript.
const WORKER = new URL('../../dist/server/restore-worker.js', import.meta.url).href;

/** Reads an exported table on a thread of its own, so that play goes on meanwhile and no file can stop the server. */
export async function readUpload(upload: Upload): Promise<StoredTable> {
  const pool = new Tinypool({ filename: WORKER, minThreads: 1, maxThreads: 1 });
  const signal = AbortSignal.timeout(LIMITS.restoreMinutes * 60_000);
  try {
    const reply: Reply<StoredTable> = await pool.run(upload, { signal });
    if ('error' in reply) throw new InputError(reply.error);
    return reply.value;
  } catch (thrown) {
    if (!signal.aborted && (thrown as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw thrown;
    throw new InputError(
      `${upload.fileName} takes more than ${LIMITS.restoreMinutes} minutes to read, or more memory than there is, so nothing was restored.`,
    );
  } finally {
    await pool.destroy();
  }
}
