import type { Line } from './lines.js';
import type { Vocabulary } from './vocabulary.js';

// A row of labels with a row of numbers under it, or over it.

const VALUE = /^(?:d?\d|[-(]|$)/i;

/** Each such table becomes one line for each of its columns. */
export function withTablesUnfolded(lines: readonly Line[], vocabulary: Vocabulary): Line[] {
  const unfolded: Line[] = [];
  for (let place = 0; place < lines.length; place++) {
    const [line, next] = [lines[place] as Line, lines[place + 1]];
    const columns = next && (columnsOf(line, next, vocabulary) ?? columnsOf(next, line, vocabulary));
    unfolded.push(...(columns ?? [line]));
    if (columns) place++;
  }
  return unfolded;
}

function columnsOf(header: Line, row: Line, vocabulary: Vocabulary): Line[] | undefined {
  const values = row.text.split(row.text.includes('\t') ? '\t' : / (?![([+])/);
  if (values.length < 2 || !values.every((cell) => VALUE.test(cell)) || /[\d,;]/.test(header.text)) return undefined;
  const labels = labelsIn(header.text, vocabulary);
  if (labels.length < 2 || !labels.some((label) => vocabulary.isLabel(label))) return undefined;
  const misfit = (doubt: string): Line[] => [{ text: `${header.text} / ${row.text}`, doubt, standsAlone: true }];
  if (labels.some((label) => vocabulary.isForeignLetter(label))) return misfit("These are another edition's columns.");
  if (labels.length !== values.length) return misfit(`There are ${labels.length} columns and ${values.length} values.`);
  return labels.map((label, column) => ({ text: `${label} ${values[column]}`, standsAlone: true }));
}

/** Without tabs, each word is a label, unless it starts a longer one that is known. */
function labelsIn(header: string, vocabulary: Vocabulary): string[] {
  if (header.includes('\t')) return header.split('\t');
  const labels: string[] = [];
  for (const word of header.split(' ')) {
    const longer = `${labels.at(-1)} ${word}`;
    if (labels.length > 0 && word.length > 1 && vocabulary.isLabel(longer)) labels[labels.length - 1] = longer;
    else labels.push(word);
  }
  return labels;
}
