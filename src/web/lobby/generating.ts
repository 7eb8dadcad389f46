import type { RuleSets } from '../../kit/rule-sets.js';
import { type Generated, generate, generatorOptions } from '../../prep/generator/generate.js';
import { loadHacker } from '../../prep/hacker-file.js';
import type { TuningOptions } from '../../prep/tuning/tune.js';
import type { GmApi } from '../../table/gm-api.js';
import type { LibraryCard } from '../../table/protocol.js';

export interface GeneratorProps {
  /** The library's, the latest edited first. */
  readonly hackers: readonly LibraryCard[];
  onPlay(text: string): void;
  onClose(): void;
}

export async function generateFor(
  ruleSets: RuleSets,
  gm: GmApi,
  choices: object,
  hacker: string | undefined,
  tuningOptions: TuningOptions,
): Promise<Generated> {
  const options = generatorOptions(ruleSets, choices);
  return generate(
    ruleSets,
    options,
    hacker ? loadHacker(ruleSets, (await gm.readFile(hacker)).text, 'the hacker') : undefined,
    tuningOptions,
  );
}
