import { Random } from '../../dice/random.js';

/** A seeded generator, with the shorthands that building and playing at random call for. */
export class Chance extends Random {
  constructor(seed) {
    super(Random.seeded(seed).state);
  }

  oneIn(times) {
    return this.upTo(times) === 1;
  }

  between(least, most) {
    return least + this.upTo(most - least + 1) - 1;
  }

  /** From `least` to `most` things, each made from its place in the list. */
  several(least, most, make) {
    return Array.from({ length: this.between(least, most) }, (_, place) => make(place));
  }

  /** Any of the items but this one. */
  other(items, than) {
    return this.pick(items.filter((item) => item !== than));
  }
}
