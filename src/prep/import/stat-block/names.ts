import type { Line } from './lines.js';
import type { Vocabulary } from './vocabulary.js';

export const NAME = 'Name';

/** In a row of more than two cells, "Name" heads a column. */
const LABELLED =
  /^(?:(?:character |real |street )?name|handle)(?: ?[:=]\s?|\t(?![^\t]*\t))([^\t,;(:]{1,80})(?=$|[\t,;]| \(| \S+:)/i;

/** A number after its brackets would make it a skill. */
const TITLE = /^([^\t,;:([]{1,60})(?=$|, | [([][^()[\]]*[)\]][^\d,]*(?:$|,))/;

/** A character's name, at the start of a line. */
export interface Naming {
  readonly name: string;
  readonly words: string;
}

export function labelledName({ text }: Line): Naming | undefined {
  const [words, name] = LABELLED.exec(text) ?? [];
  return words && name ? { name: name.trim(), words } : undefined;
}

/** For the first line of a block that has no labelled name. */
export function titleName({ text }: Line, vocabulary: Vocabulary): Naming | undefined {
  const name = TITLE.exec(text)?.[1];
  if (!name || /\s[-+]?d?\d/i.test(name) || !/\p{L}/u.test(name)) return undefined;
  return vocabulary.isLabel(name) || vocabulary.stat(name) || vocabulary.section(name)
    ? undefined
    : { name, words: name };
}
