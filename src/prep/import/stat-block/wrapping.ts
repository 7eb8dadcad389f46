import type { Line } from './lines.js';
import { LONGEST_STAT, type Vocabulary } from './vocabulary.js';

// A PDF breaks lines anywhere, and a web page puts each cell on a line of its own.

const STARTS_WITH_VALUE = /^d?\d/i;
const BARE_VALUE = /^d?\d[\d%+\-() ]{0,12}$/i;
const STARTS_WITH_HEADING = /^[^,;:\d]{1,40}:/;

/** Joins each line to the one that it goes on from. */
export function unwrapped(lines: readonly Line[], vocabulary: Vocabulary): Line[] {
  const whole: Line[] = [];
  for (const [place, line] of lines.entries()) {
    const last = whole.at(-1);
    // Among other bare numbers, there is no telling which label one belongs to.
    const isAdrift = isBare(line) && (isBare(whole.at(-2)) || isBare(lines[place + 1]));
    if (!last || isAdrift || line.standsAlone || last.doubt || !goesOn(last.text, line.text, vocabulary))
      whole.push(line);
    else whole[whole.length - 1] = { ...last, text: joined(last.text, line.text) };
  }
  return whole;
}

function isBare(line: Line | undefined): boolean {
  return BARE_VALUE.test(line?.text ?? '');
}

function goesOn(line: string, next: string, vocabulary: Vocabulary): boolean {
  const end = line.slice(-LONGEST_STAT);
  const unfinished = end.split(/[,;:] /).at(-1) as string;
  if (line === '' || next === '') return false;
  if ((vocabulary.label(`${unfinished} ${next}`)?.length ?? 0) > unfinished.length + 1) return true;
  if (/[([][^)\]]*$/.test(end) || /^[([+]/.test(next)) return true;
  if (/(?:[,;/&]|\S-| and)$/.test(end)) return !STARTS_WITH_HEADING.test(next) || vocabulary.label(next) !== undefined;
  if (STARTS_WITH_VALUE.test(next)) return !/[\d%]$/.test(end) && !vocabulary.stat(unfinished);
  if (STARTS_WITH_HEADING.test(next) || vocabulary.section(next) || !/[,;]/.test(end)) return false;
  // A list that ends in the middle of an entry: one with no number where the others have theirs, or half a name.
  return /\d/.test(end) ? !/\d/.test(unfinished) : /\p{L}$/u.test(end) && !vocabulary.stat(next);
}

function joined(line: string, next: string): string {
  if (!/\S-$/.test(line.slice(-2))) return `${line} ${next}`;
  return /^\p{Ll}{2}/u.test(next) ? line.slice(0, -1) + next : line + next;
}
