import { Tinypool } from 'tinypool';
import { InputError } from '../dice/input-error.js';
import { LIMITS } from '../model/limits.js';
import { type Upload, uploadIn } from '../table/gm/upload.js';

// The built file, since Node cannot start a worker from TypeScript.
const WORKER = new URL('../../dist/server/restore-worker.js', import.meta.url).href;

/** Reads an export or a backup on a thread of its own, so that play goes on meanwhile and no file can stop the server. */
export async function readOnThread(file: Blob, fileName: string): Promise<Upload> {
  const pool = new Tinypool({ filename: WORKER, minThreads: 1, maxThreads: 1 });
  const signal = AbortSignal.timeout(LIMITS.restoreMinutes * 60_000);
  try {
    return uploadIn(await pool.run({ file, fileName }, { signal }));
  } catch (thrown) {
    if (!signal.aborted && (thrown as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw thrown;
    throw new InputError(
      `${fileName} takes more than ${LIMITS.restoreMinutes} minutes to read, or more memory than there is, so nothing was restored.`,
    );
  } finally {
    await pool.destroy();
  }
}
