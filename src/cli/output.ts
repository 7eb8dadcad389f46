// biome-ignore lint/suspicious/noControlCharactersInRegex: these are exactly what has to be found
const CONTROLS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

/** Users' text stays text: a control character is shown as its escape, and never obeyed. */
export function inert(text: string): string {
  return text.replace(CONTROLS, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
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
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}

/** Breaks lines between words. What runs over keeps its line's indent, and the bar of a quotation. */
export function wrapped(text: string, width: number): string {
  const rows = text.split('\n').flatMap((line) => {
    const [margin = ''] = line.match(/^ {0,8}(\| )?/) ?? [];
    const room = Math.max(width - margin.length, 20);
    const pieces = line.slice(margin.length).match(new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S{1,${room}}`, 'gu'));
    return (pieces ?? ['']).map((piece) => `${margin}${piece}`.trimEnd());
  });
  return rows.join('\n');
}
