import { availableParallelism } from 'node:os';
import type { RuleSets } from '../kit/rule-sets.js';
import { briefFrom, generate } from '../prep/generate.js';
import { tuningText } from '../prep/tuning-text.js';
import { openCharacter } from './files.js';
import { complain, print } from './output.js';
import { withProgress } from './progress.js';
import { withWorkers } from './workers.js';

/** The samples are small, so more threads would spend longer starting than playing. */
const MOST_WORKERS = 4;

export async function generateCommand(
  ruleSets: RuleSets,
  ruleset: string,
  { hacker, ...wishes }: { readonly hacker?: string },
): Promise<void> {
  const brief = briefFrom(ruleSets, { ruleset, ...wishes });
  const given = hacker === undefined ? undefined : openCharacter(ruleSets, hacker).hacker;
  const { text, tuning, aim } = await withProgress('Tuning', (onProgress) =>
    withWorkers(Math.min(MOST_WORKERS, availableParallelism()), (players) =>
      generate(ruleSets, brief, given, { players, onProgress }),
    ),
  );
  print(text.trimEnd());
  // Standard output is the file alone.
  complain(tuningText(tuning, aim));
}
