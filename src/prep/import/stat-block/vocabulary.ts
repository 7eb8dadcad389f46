import { sortBy } from 'es-toolkit';
import type { Meaning, Stat, StatBlockWords, StatList } from '../../../kit/stat-block.js';
import { compiled } from '../../../model/compiled.js';

/** No label or value is longer. A game's patterns see only this much, so none of them can run for long. */
export const LONGEST_STAT = 120;

/** Headings whose numbers are not the character's own, whatever they are called. */
const FOREIGN = new RegExp(
  `^(?:\\S+ )?(?:${[
    'gear|equipment|weapons?|vehicles?|bionics|programs|software',
    // "Slicer Droid" and "Imperial Agent" are names.
    'drones?|droids|robots|agents|pets?|companions?|allies|contacts',
    'bonuses|modifiers|penalties|requirements|abilities|talents|techniques|powers|spells',
    'notes?|background|description|knowledge(?: skills)?',
  ].join('|')})$`,
  'i',
);

/** These say more of the number before them, even with a capital: "3 Of 12", "3 D6" and "2 Gp" are not a 3 and a 2. */
const GOES_ON = /^\s(?:of|or|to|plus|minus|threshold|points|pts|xp|gp|d\d+)(?!\p{L})/iu;
const OWN =
  /^(?:\S+ ){0,2}(?:attributes|characteristics|skills|skills of note|stats|statistics|cyberware|cybernetics)$/i;

/** What a heading puts the words under it among. */
export type Section = readonly StatList[] | 'own' | 'foreign';

/** A stat at the start of some text. */
export interface StatAhead extends Meaning {
  readonly stat: Stat;
  readonly length: number;
}

/** One game's words, ready to be looked for. */
export class Vocabulary {
  readonly #words: StatBlockWords;
  /** The longest first, so that "Computer Hacking" is not taken for "Computer". */
  readonly #labels: readonly { readonly stat: Stat; readonly pattern: RegExp }[];

  constructor(words: StatBlockWords) {
    const labels = words.stats.flatMap((stat) => stat.labels.map((label) => ({ stat, letters: lettersOf(label) })));
    this.#words = words;
    this.#labels = sortBy(labels, [({ letters }) => -letters.length]).map(({ stat, letters }) => ({
      stat,
      pattern: new RegExp(`^${[...letters].join('[-./ ]{0,2}')}(?!\\p{L})\\.?`, 'iu'),
    }));
  }

  /** The label that the text starts with. */
  label(text: string): { stat: Stat; length: number } | undefined {
    for (const { stat, pattern } of this.#labels) {
      const length = pattern.exec(text)?.[0].length;
      if (length) return { stat, length };
    }
    return undefined;
  }

  isLabel(text: string): boolean {
    return this.label(text)?.length === text.length;
  }

  /** The stat that the text starts with, if its value is whole. "12 or higher" and "3D6" are not a 12 and a 3. */
  stat(text: string): StatAhead | undefined {
    const label = this.label(text);
    if (!label) return undefined;
    for (const { pattern, read } of label.stat.notations) {
      const match = pattern.exec(text.slice(label.length, LONGEST_STAT));
      const length = label.length + (match?.[0].length ?? 0);
      if (match && this.startsAfresh(text.slice(length))) return { stat: label.stat, length, ...read(match.slice(1)) };
    }
    return undefined;
  }

  /** Whether what follows a value is something new, and no more of it. */
  startsAfresh(rest: string): boolean {
    if (GOES_ON.test(rest)) return false;
    return /^(?:$|\t\p{L}| \p{Lu})/u.test(rest) || (rest.startsWith(' ') && this.label(rest.slice(1)) !== undefined);
  }

  /** Nothing, for a heading that is not known. */
  section(heading: string): Section | undefined {
    const plain = (heading.slice(0, LONGEST_STAT).split(/[([:]/)[0] as string).trim();
    const lists = this.#words.lists.filter(({ headings }) =>
      headings.some((one) => lettersOf(one) === lettersOf(plain)),
    );
    if (lists.length > 0) return lists;
    if (FOREIGN.test(plain)) return 'foreign';
    return OWN.test(plain) ? 'own' : undefined;
  }

  isForeignLetter(cell: string): boolean {
    return /^[A-Z]$/.test(cell) && this.#words.letters?.includes(cell) === false;
  }
}

export const vocabularyOf: (words: StatBlockWords) => Vocabulary = compiled(
  (words: StatBlockWords) => new Vocabulary(words),
);

function lettersOf(label: string): string {
  return label.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}
