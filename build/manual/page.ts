import { escape as escapeHtml } from 'es-toolkit';
import { type Marked, type MarkedToken, Parser, type Token, type Tokens } from 'marked';
import { slug } from '../../src/model/words.js';
import type { Page, Passage } from '../../src/web/manual/parts.js';
import { plainText, rendererFor } from './inline.js';

export interface WrittenPage extends Page {
  readonly name: string;
  readonly title: string;
  readonly passages: readonly Passage[];
}

const WORDS_IN_A_NAME = 4;

/** A table with a longer row than this does not fit across a phone, so there each row is a card. */
const LONGEST_BRIEF_ROW = 60;

/** Renders one file, and names each of its passages, so that a link can lead there. */
export function writePage(name: string, file: string, markdown: string): WrittenPage {
  return new PageWriter(name, rendererFor(file)).write(markdown);
}

class PageWriter {
  private readonly headings: { anchor: string; title: string }[] = [];
  private readonly passages: Passage[] = [];
  private readonly taken = new Set<string>();

  constructor(
    private readonly name: string,
    private readonly marked: Marked,
  ) {}

  write(markdown: string): WrittenPage {
    const html = (this.marked.lexer(markdown) as MarkedToken[]).map((token) => this.block(token)).join('');
    const [top, ...sections] = this.headings;
    return { name: this.name, title: top?.title ?? this.name, html, sections, passages: this.passages };
  }

  private block(token: MarkedToken): string {
    switch (token.type) {
      case 'heading':
        return this.heading(token);
      case 'paragraph':
        return `<p ${this.passage(plainText(token.tokens))}>${this.inline(token.tokens)}</p>`;
      case 'code':
        return `<pre tabindex="0" ${this.passage(plainText([token]))}><code>${escapeHtml(token.text)}</code></pre>`;
      case 'list':
        return this.list(token);
      case 'table':
        return this.table(token);
      default:
        return this.marked.parser([token]);
    }
  }

  private heading({ depth, tokens }: Tokens.Heading): string {
    const title = plainText(tokens);
    // As GitHub makes it, so that one link works in both.
    const anchor = this.unique(
      title
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );
    this.headings.push({ anchor, title });
    return `<h${depth} id="${anchor}" data-place="${anchor}">${this.inline(tokens)}</h${depth}>`;
  }

  private list({ ordered, items }: Tokens.List): string {
    const inner = items.map(
      ({ tokens }) => `<li ${this.passage(plainText(tokens))}>${this.marked.parser(tokens)}</li>`,
    );
    return ordered ? `<ol>${inner.join('')}</ol>` : `<ul>${inner.join('')}</ul>`;
  }

  private table({ header, rows }: Tokens.Table): string {
    const whole = this.passage(rowText(header));
    const headings = header.map(({ tokens, text }) => (text ? `<th>${this.inline(tokens)}</th>` : '<td></td>'));
    const labels = header.map(({ tokens }) => escapeHtml(plainText(tokens)));
    const body = rows.map((row) => {
      const cells = row.map(({ tokens }, column) => `<td data-label="${labels[column]}">${this.inline(tokens)}</td>`);
      return `<tr ${this.passage(rowText(row), cellTexts(row)[0])}>${cells.join('')}</tr>`;
    });
    const isWordy = rows.some((row) => rowText(row).length > LONGEST_BRIEF_ROW);
    // A keyboard has to be able to scroll a brief one.
    const frame = isWordy ? 'class="wordy"' : 'class="brief" tabindex="0"';
    const table = `<table><thead><tr>${headings.join('')}</tr></thead><tbody>${body.join('')}</tbody></table>`;
    return `<div ${frame} ${whole}>${table}</div>`;
  }

  /** Records a passage, and gives the attribute that marks it. Named by its first words, it keeps its link if it moves. */
  private passage(text: string, row?: string): string {
    const [top] = this.headings;
    const heading = this.headings.at(-1);
    if (!top || !heading) throw new Error(`The page "${this.name}" has to begin with its title.`);
    const words = slug(row ?? text).match(/[a-z0-9]+/g) ?? ['passage'];
    const path = this.unique(`${heading.anchor}/${words.slice(0, WORDS_IN_A_NAME).join('-')}`);
    const place = { page: this.name, section: heading.anchor, passage: path.slice(heading.anchor.length + 1) };
    this.passages.push({ place, under: [top.title, heading.title], text, row });
    return `data-place="${path}"`;
  }

  private unique(name: string): string {
    let fresh = name;
    for (let repeat = 1; this.taken.has(fresh); repeat++) fresh = `${name}-${repeat}`;
    this.taken.add(fresh);
    return fresh;
  }

  private inline(tokens: Token[]): string {
    return Parser.parseInline(tokens, this.marked.defaults);
  }
}

function cellTexts(row: readonly Tokens.TableCell[]): string[] {
  return row.map(({ tokens }) => plainText(tokens)).filter(Boolean);
}

function rowText(row: readonly Tokens.TableCell[]): string {
  return cellTexts(row).join(' · ');
}
