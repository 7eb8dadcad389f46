import { availableParallelism } from 'node:os';
import type { RuleSets } from '../kit/rule-sets.js';
import { generate, generatorOptions } from '../prep/generator/generate.js';
import { tuningText } from '../prep/tuning/tuning-text.js';
import { openCharacter } from './files.js';
import { complain, print } from './output.js';
import { withProgress } from './progress.js';
import { withWorkers } from './workers.js';

/** The samples are small, so more threads would spend longer starting than playing. */
const MOST_WORKERS = 4;

export async function generateCommand(
  ruleSets: RuleSets,
  ruleset: string,
  { hacker, ...choices }: { readonly hacker?: string },
): Promise<void> {
  const options = generatorOptions(ruleSets, { ruleset, ...choices });
  const given = hacker === undefined ? undefined : openCharacter(ruleSets, hacker).hacker;
  const { text, tuning, aim } = await withProgress('Tuning', (onProgress) =>
    withWorkers(Math.min(MOST_WORKERS, availableParallelism()), (workers) =>
      generate(ruleSets, options, given, { workers, onProgress }),
    ),
  );
  print(text.trimEnd());
  // Standard output is the file alone.
  complain(tuningText(tuning, aim));
}
