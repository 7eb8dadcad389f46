import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { InputError } from '../dice/input-error.js';
import { briefFrom, generate } from '../prep/generate.js';
import { type LoneHacker, loadHacker } from '../prep/hacker-file.js';
import { tuningText } from '../prep/tuning-text.js';
import { complain, print } from './output.js';
import { withProgress } from './progress.js';
import { readText } from './scenarios.js';
import { withWorkers } from './workers.js';

/** The samples are small, so more threads would spend longer starting than playing. */
const MOST_WORKERS = 4;

export async function generateCommand(
  ruleset: string,
  { hacker, ...wishes }: { readonly hacker?: string },
): Promise<void> {
  const brief = briefFrom({ ruleset, ...wishes });
  const given = hacker === undefined ? undefined : openHacker(hacker);
  const { text, tuning, aim } = await withProgress('Tuning', (onProgress) =>
    withWorkers(Math.min(MOST_WORKERS, availableParallelism()), (players) =>
      generate(brief, given, { players, onProgress }),
    ),
  );
  print(text.trimEnd());
  // Standard output is the file alone.
  complain(tuningText(tuning, aim));
}

function openHacker(file: string): LoneHacker {
  if (!existsSync(file)) throw new InputError(`There is no file called "${file}".`);
  return loadHacker(readText(file), file);
}
