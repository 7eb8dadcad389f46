import { z } from 'zod';
import { Random } from '../../dice/random.js';
import { expecting } from '../../model/fields.js';
import { listed } from '../../model/words.js';

// Each part is drawn from a seed of its own, so that one can be kept while the others change.

export const PARTS = ['client', 'target', 'complication', 'twist', 'opponent', 'layout'] as const;
export type Part = (typeof PARTS)[number];

export interface Seeds {
  readonly seed: string;
  /** The parts that come from another seed. Of two for one part, the later counts. */
  readonly keep: readonly { readonly part: Part; readonly seed: string }[];
}

const complaint = expecting(`PART=SEED, where the part is ${listed(PARTS, 'or')}`);

export const keptField: z.ZodType<Seeds['keep'][number]> = z
  .string(complaint)
  .regex(new RegExp(`^(${PARTS.join('|')})=`), complaint)
  .transform((text) => {
    const [part, ...rest] = text.split('=');
    return { part: part as Part, seed: rest.join('=') };
  });

export function seedOf({ seed, keep }: Seeds, part: Part): string {
  return keep.findLast((kept) => kept.part === part)?.seed ?? seed;
}

export function randomFor(seeds: Seeds, part: Part): Random {
  return Random.seeded(`generate/${part}/${seedOf(seeds, part)}`);
}

/** A kept part keeps its kind of site too, since its words depend on it. */
export function randomForSite({ seed, keep }: Seeds): Random {
  return Random.seeded(`generate/site/${keep[0]?.seed ?? seed}`);
}
