import { type Document, type ErrorCode, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import type { Problem } from '../engine/problems.js';

/** A problem with its place in the file. */
export interface Finding extends Pick<Problem, 'severity' | 'message'> {
  readonly line: number;
  readonly column: number;
}

const QUOTE_IT = 'put text that holds ": " or starts with a symbol in quotes';
const INDENT_IT = 'line this up with the keys beside it';

const MENDS: Partial<Record<ErrorCode, string>> = {
  BAD_INDENT: `${INDENT_IT}, and close any open bracket`,
  BAD_SCALAR_START: 'put this text in quotes',
  BLOCK_AS_IMPLICIT_KEY: `${QUOTE_IT}, or ${INDENT_IT}`,
  DUPLICATE_KEY: 'remove one of the two',
  MISSING_CHAR: 'add it, or check the indentation',
  MULTILINE_IMPLICIT_KEY: 'put ": " after the key, and check the indentation',
};

/** YAML as people write it, with the place of every value. */
export class YamlFile {
  readonly #lines = new LineCounter();
  readonly #text: string;
  readonly #document: Document;

  constructor(text: string) {
    this.#text = tidied(text);
    this.#document = parsed(this.#text, this.#lines);
  }

  /** The file's data, unless it is not sound YAML. */
  read(): { readonly data?: unknown; readonly findings: Finding[] } {
    const findings = this.#encodingFinding() ?? this.#syntaxFindings() ?? this.#aliasFindings();
    if (findings.length > 0) return { findings };
    try {
      return { data: this.#document.toJS(), findings: this.#swallowedNumbers() };
    } catch {
      return { findings: [this.#errorAt(0, 'the aliases in this file repeat past the limit; write the values out')] };
    }
  }

  /** Points at the value, or at the nearest thing that holds it if it is missing. */
  locate({ severity, message, path, inKey }: Problem): Finding {
    let node: unknown = this.#document.contents;
    let offset = startOf(node) ?? 0;
    for (const [depth, step] of path.entries()) {
      const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      const atKey = depth === path.length - 1 && (inKey || !isScalar(node));
      offset = (atKey ? startOf(pair?.key) : undefined) ?? startOf(node) ?? offset;
    }
    return { ...this.#errorAt(offset, message), severity };
  }

  #encodingFinding(): Finding[] | undefined {
    // Decoding leaves U+FFFD where the bytes were not UTF-8, and UTF-16 is full of NULs.
    const offset = this.#text.search(/[\0\uFFFD]/);
    if (offset < 0) return undefined;
    return [this.#errorAt(offset, 'this is not UTF-8 text; save the file as UTF-8, or retype this character')];
  }

  #syntaxFindings(): Finding[] | undefined {
    const complaints = [...this.#document.errors, ...this.#document.warnings];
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
  #swallowedNumbers(): Finding[] {
    const findings: Finding[] = [];
    visit(this.#document, {
      Scalar: (_, { type, value, comment, range }) => {
        if (type !== 'PLAIN' || value === null || !range || !/^\d/.test(comment ?? '')) return;
        const message = 'from "#" on, this line is a comment and is left out; to keep it, put the text in quotes';
        findings.push({ ...this.#errorAt(this.#text.indexOf('#', range[1]), message), severity: 'warning' });
      },
    });
    return findings;
  }

  #aliasFindings(): Finding[] {
    const findings: Finding[] = [];
    visit(this.#document, {
      Alias: (_, alias, ancestors) => {
        const source = alias.resolve(this.#document);
        if (source && !ancestors.includes(source)) return undefined;
        const fault = source
          ? 'refers to something that holds it; write the value out'
          : 'refers to no anchor; if it is text, put it in quotes';
        findings.push(this.#errorAt(startOf(alias) ?? 0, `*${alias.source} ${fault}`));
        return visit.BREAK;
      },
    });
    return findings;
  }

  #errorAt(offset: number, message: string): Finding {
    const { line, col } = this.#lines.linePos(offset);
    return { severity: 'error', line: Math.max(line, 1), column: Math.max(col, 1), message };
  }
}

export function documentOf(text: string): Document {
  return parsed(tidied(text));
}

/** Every scalar stays text, so that a name such as `007` or `no` is never taken for something else. */
function parsed(text: string, lineCounter?: LineCounter): Document {
  return parseDocument(text, { lineCounter, schema: 'failsafe', customTags: ['null'], prettyErrors: false });
}

/** Undoes what editors, web pages and chats do to text, and moves nothing to another line. */
export function tidied(text: string): string {
  const plain = text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00A0', ' ');
  return plain.trimStart().startsWith('```') ? plain.replace(/^```\w* *$/gm, '') : plain;
}

function startOf(node: unknown): number | undefined {
  return isNode(node) ? node.range?.[0] : undefined;
}

function syntaxMessage(code: ErrorCode, message: string): string {
  if (code === 'MULTIPLE_DOCS')
    return 'a second document starts here; remove the "---" line, or move the rest to its own file';
  if (code === 'RESOURCE_EXHAUSTION') return 'this is nested too deeply to read; flatten it';
  return `this is not valid YAML (${message}); ${MENDS[code] ?? `check the indentation, and ${QUOTE_IT}`}`;
}
