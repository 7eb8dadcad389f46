import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A generator's whole state, fit for JSON. */
export type RandomState = readonly number[];

export class Random {
  readonly #generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(state: RandomState) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  /** The seed is hashed into every word of the state, since neighboring raw seeds roll related dice. */
  static seeded(seed: string): Random {
    return new Random([1, 2, 3, 4].map((word) => hash(seed, word)));
  }

  get state(): RandomState {
    return this.#generator.getState();
  }

  /** A whole number from 1 to `sides`. It is what pure-rand's `uniformInt` gives, in half the time. */
  upTo(sides: number): number {
    for (;;) {
      const word = (this.#generator.next() ^ 0x8000_0000) >>> 0;
      // Without both conversions, V8 takes the remainder of a float, which is the slow part.
      const rest = (word % (sides >>> 0)) | 0;
      // A word in the last, incomplete stretch would favor the low faces.
      if (word - rest + sides <= 2 ** 32) return rest + 1;
    }
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.upTo(items.length) - 1] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.upTo(left.length) - 1, 1)[0] as Item);
  }
}

/** A seed that nobody can guess. */
export function freshSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join('');
}

export function hash(text: string, salt: number): number {
  let word = scramble(Math.imul(salt, 0x9e3779b9));
  for (let index = 0; index < text.length; index++) word = scramble(word + text.charCodeAt(index) + salt);
  return word;
}

/** Each bit of the input flips about half the bits of the output. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
