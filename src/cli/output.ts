import { escaped, oneLine } from '../model/words.js';

/** All but the tab and the line feed. */
const CONTROLS = /(?![\t\n])[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Users' text stays text: a control character is shown as its escape, and never obeyed. */
export function inert(text: string): string {
  return text.replace(CONTROLS, escaped);
}

/** For a title, a label or a notice, which users' text must not turn into two. */
export function inertLine(text: string): string {
  return inert(oneLine(text));
}

export function print(text: string): void {
  process.stdout.write(`${inert(text)}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2));
}

export function complain(text: string): void {
  process.stderr.write(`${inert(text)}\n`);
}

/** Lines up cells, to the left or, for the listed columns, to the right. */
export function columns(rows: readonly (readonly string[])[], toTheRight: readonly number[] = []): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const padded = (cell: string, column: number): string =>
    toTheRight.includes(column) ? cell.padStart(width(column)) : cell.padEnd(width(column));
  return rows.map((row) => row.map(oneLine).map(padded).join('  ').trimEnd());
}

/**
 * Breaks lines between words. What runs over keeps its line's indent, and the bar of a quotation.
 * It gets `hang` where the line has no indent, so that it cannot pass for a line of its own.
 */
export function wrapped(text: string, width: number, hang = ''): string {
  const rows = text.split('\n').flatMap((line) => {
    const [margin = ''] = line.match(/^ {0,8}(\| )?/) ?? [];
    const overflow = margin || hang;
    const room = Math.max(width - overflow.length, 20);
    const pieces = line.slice(margin.length).match(new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S{1,${room}}`, 'gu'));
    return (pieces ?? ['']).map((piece, place) => `${place === 0 ? margin : overflow}${piece}`.trimEnd());
  });
  return rows.join('\n');
}
