import { type Document, type ErrorCode, isMap, isNode, isScalar, isSeq, LineCounter, visit } from 'yaml';
import type { Path, Problem } from '../../model/problems.js';
import { readData } from './data.js';
import { documentOf, LimitFault, startOf, tidied, YamlFault } from './document.js';

export interface Place {
  readonly line: number;
  readonly column: number;
}

export interface Lines {
  readonly first: number;
  readonly last: number;
}

/** A problem with its place in the file. */
export interface Finding extends Place, Pick<Problem, 'severity' | 'message'> {}

const QUOTE_IT = 'put text that holds ": " or starts with a symbol in quotes';
const INDENT_IT = 'line this up with the keys beside it';
const REPEATED_KEY = 'this key is given twice; remove one of the two';

const MENDS: Partial<Record<ErrorCode, string>> = {
  BAD_INDENT: `${INDENT_IT}, and close any open bracket`,
  BAD_SCALAR_START: 'put this text in quotes',
  BLOCK_AS_IMPLICIT_KEY: `${QUOTE_IT}, or ${INDENT_IT}`,
  MISSING_CHAR: 'add it, or check the indentation',
  MULTILINE_IMPLICIT_KEY: 'put ": " after the key, and check the indentation',
};

/** YAML as people write it, with the place of every value. */
export class YamlFile {
  /** Undefined unless the text is sound YAML. */
  readonly data: unknown;
  readonly findings: readonly Finding[];
  /** Absent where the text could not be parsed at all. */
  readonly document?: Document;
  readonly isOverLimit: boolean = false;
  readonly #lines = new LineCounter();
  readonly #text: string;

  constructor(text: string) {
    this.#text = tidied(text);
    try {
      this.document = documentOf(this.#text, this.#lines);
      ({ data: this.data, findings: this.findings } = this.#read(this.document));
    } catch (thrown) {
      if (!(thrown instanceof YamlFault)) throw thrown;
      this.isOverLimit = thrown instanceof LimitFault;
      this.findings = this.#encodingFinding() ?? [this.#errorAt(thrown.offset, thrown.message)];
    }
  }

  /** Points at the value, or at the nearest thing that holds it if it is missing. */
  locate({ severity, message, path, inKey }: Problem): Finding {
    let node: unknown = this.document?.contents;
    let offset = startOf(node) ?? 0;
    for (const [depth, step] of path.entries()) {
      const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      const atKey = depth === path.length - 1 && (inKey || !isScalar(node));
      offset = (atKey ? startOf(pair?.key) : undefined) ?? startOf(node) ?? offset;
    }
    return { ...this.#errorAt(offset, message), severity };
  }

  /** Undefined unless the value is written at this very path. */
  linesOf(path: Path): Lines | undefined {
    const node = this.data === undefined ? undefined : this.document?.getIn(path, true);
    if (!isNode(node) || !node.range) return undefined;
    const [start, end] = node.range;
    const { length } = this.#text.slice(start, end).trimEnd();
    return { first: this.#lines.linePos(start).line, last: this.#lines.linePos(start + length).line };
  }

  #read(document: Document): { readonly data?: unknown; readonly findings: Finding[] } {
    const findings = this.#encodingFinding() ?? this.#syntaxFindings(document);
    if (findings) return { findings };
    const { data, repeatedKeys } = readData(document);
    if (repeatedKeys.length > 0)
      return { findings: repeatedKeys.map((key) => this.#errorAt(startOf(key) ?? 0, REPEATED_KEY)) };
    return { data, findings: this.#swallowedNumbers(document) };
  }

  #encodingFinding(): Finding[] | undefined {
    // Decoding leaves U+FFFD where the bytes were not UTF-8, and UTF-16 is full of NULs.
    const offset = this.#text.search(/[\0\uFFFD]/);
    if (offset < 0) return undefined;
    return [this.#errorAt(offset, 'this is not UTF-8 text; save the file as UTF-8, or retype this character')];
  }

  #syntaxFindings({ errors, warnings }: Document): Finding[] | undefined {
    const complaints = [...errors, ...warnings];
    if (complaints.length === 0) return undefined;
    // The parser blames a tab on the lines around it.
    const tabs = [...this.#text.matchAll(/^ *\t[ \t]*[^\s#]/gm)];
    if (tabs.length > 0)
      return tabs.map(({ index }) => this.#errorAt(index, 'this is indented with a tab; use spaces'));
    // One slip sets off several complaints on the same line, and the first names the cause.
    const findings = complaints.map(({ code, message, pos }) => this.#errorAt(pos[0], syntaxMessage(code, message)));
    return [...new Map(findings.toReversed().map((finding) => [finding.line, finding])).values()];
  }

  /** In `name: Room #4`, YAML takes the number for a comment. */
  #swallowedNumbers(document: Document): Finding[] {
    const findings: Finding[] = [];
    visit(document, {
      Scalar: (_, { type, value, comment, range }) => {
        if (type !== 'PLAIN' || value === null || !range || !/^\d/.test(comment ?? '')) return;
        const message = 'from "#" on, this line is a comment and is left out; to keep it, put the text in quotes';
        findings.push({ ...this.#errorAt(this.#text.indexOf('#', range[1]), message), severity: 'warning' });
      },
    });
    return findings;
  }

  #errorAt(offset: number, message: string): Finding {
    const { line, col } = this.#lines.linePos(offset);
    return { severity: 'error', line: Math.max(line, 1), column: Math.max(col, 1), message };
  }
}

function syntaxMessage(code: ErrorCode, message: string): string {
  if (code === 'MULTIPLE_DOCS')
    return 'a second document starts here; remove the "---" line, or move the rest to its own file';
  return `this is not valid YAML (${message}); ${MENDS[code] ?? `check the indentation, and ${QUOTE_IT}`}`;
}
