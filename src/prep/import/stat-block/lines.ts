import { tidied } from '../../yaml/document.js';

// Pasted text as plain lines. Each run of white space becomes one character: a tab between cells, or else a space.

/** Unicode's plain forms would turn a footnote's mark into one more digit. */
const FOOTNOTE_MARKS = /[¹²³\u2070-\u209F†‡]/g;
const TERMINAL_COLORS = /\p{Cc}\[[\d;]{0,20}m/gu;
const DASHES = /[\p{Pd}−]/gu;
const BULLET = /^(?:[-+>#•◦▪■●·]{1,6}\s|[•◦▪■●]|\d{1,2}[.)] (?=\p{L}))/u;
const RULED = /^[-=:+\s]+$/;

export interface Line {
  readonly text: string;
  /** It has a bullet, or stands in a table, so it is not the rest of the line before. */
  readonly standsAlone?: boolean;
  /** Why it cannot be read, for a table whose numbers do not match its labels. */
  readonly doubt?: string;
}

export function linesOf(pasted: string): Line[] {
  return tidied(pasted)
    .replace(TERMINAL_COLORS, '')
    .replace(FOOTNOTE_MARKS, '')
    .normalize('NFKC')
    .replace(/\u00AD\n/g, '')
    .replace(/\p{Cf}/gu, '')
    .replace(DASHES, '-')
    .split(/[\n\v\f\u0085\u2028\u2029]/)
    .flatMap((line) => {
      const marked = withPlainSpaces(withoutMarkup(line));
      const text = marked.replace(BULLET, '').trim();
      return RULED.test(marked) ? [] : [{ text, standsAlone: text !== marked || text.includes('\t') }];
    });
}

function withoutMarkup(line: string): string {
  return line
    .replace(/^\s{0,8}\* /, '- ')
    .replace(/(?<=\d)\*(?=\d)/g, '×')
    .replace(/[*`]|\[\/?[biu]\]/gi, '')
    .replaceAll('_', ' ')
    .replace(/\||\.{3,}/g, '\t');
}

function withPlainSpaces(line: string): string {
  return line.replace(/\s+/g, (gap) => (gap.includes('\t') ? '\t' : ' ')).trim();
}
