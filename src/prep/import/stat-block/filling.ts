import { cloneDeep, isEqual, uniqWith } from 'es-toolkit';
import { set } from 'es-toolkit/compat';
import type { z } from 'zod';
import type { Draft } from '../../../model/scenario.js';
import { listed } from '../../../model/words.js';

interface Mention {
  readonly name: string;
  readonly value: unknown;
  readonly words: string;
}

/** A sheet that takes only what its game allows, so that one bad value does not cost the others. */
export class Filling {
  readonly sheet: Draft;
  readonly doubts: string[] = [];
  readonly #schema: z.ZodType;

  constructor(schema: z.ZodType, stock: Draft) {
    this.#schema = schema;
    this.sheet = cloneDeep(stock);
  }

  /** Gives the reason, if the value cannot go there. */
  put(key: string, value: unknown): string | undefined {
    const refusal = this.#schema.safeParse(set(cloneDeep(this.sheet), key, value)).error?.issues[0]?.message;
    if (!refusal) set(this.sheet, key, value);
    return refusal;
  }

  /** The first of the mentions of one thing, if they all agree and `put` has no refusal. Otherwise they are a doubt. */
  take<Of extends Mention>(mentions: readonly Of[], put: (value: unknown) => string | undefined): Of | undefined {
    const different = uniqWith(mentions, (one, other) => isEqual(one.value, other.value));
    const [first] = different;
    const refusal = first && (different.length > 1 ? 'is given more than once' : put(first.value));
    if (!refusal) return first;
    this.doubts.push(`${listed(different.map(({ words }) => quote(words)))}: ${first.name} ${refusal}.`);
    return undefined;
  }
}

export function quote(words: string): string {
  return `"${words.replaceAll('\t', ' ')}"`;
}
