import { wrap } from 'comlink';
import { InputError } from '../../dice/input-error.js';
import { LIMITS } from '../../model/limits.js';
import { type Upload, uploadIn } from '../../table/gm/upload.js';
import type { ReadFile } from './restore-worker.js';
import { NOT_LOADED } from './troubles.js';

/** Reads an export or a backup on a thread of its own, so that play goes on meanwhile. */
export async function readInWorker(file: Blob, fileName: string): Promise<Upload> {
  const worker = new Worker(new URL('./restore-worker.ts', import.meta.url), { type: 'module' });
  const tooSlow = `${fileName} takes more than ${LIMITS.restoreMinutes} minutes to read, so nothing was restored.`;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(new InputError(NOT_LOADED)));
    timer = setTimeout(() => reject(new InputError(tooSlow)), LIMITS.restoreMinutes * 60_000);
  });
  try {
    return uploadIn(await Promise.race([wrap<ReadFile>(worker)(file, fileName), failure]));
  } finally {
    clearTimeout(timer);
    worker.terminate();
  }
}
