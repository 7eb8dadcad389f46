import { posix } from 'node:path';
import { escape as escapeHtml } from 'es-toolkit';
import { Marked, type Token } from 'marked';
import { manualLink } from '../../src/web/manual/address.js';

export const README = 'README.md';

/** The name of the page that a file is, if it is one. `file` is a path from the top of the repository. */
export function pageNameOf(file: string): string | undefined {
  return file === README ? 'about' : file.match(/^docs\/([^/]+)\.md$/)?.[1];
}

/** Renders the Markdown of `file`. Links to what the app does not hold, such as source files, become plain text. */
export function rendererFor(file: string): Marked {
  return new Marked({
    renderer: {
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        if (/^https?:/.test(href)) return `<a href="${escapeHtml(href)}" target="_blank" rel="noreferrer">${words}</a>`;
        const [path, section] = href.split('#');
        const page = pageNameOf(path ? posix.join(posix.dirname(file), path) : file);
        return page ? `<a href="${escapeHtml(manualLink({ page, section }))}">${words}</a>` : words;
      },
      image: ({ text }) => `<em>Picture: ${escapeHtml(text)}</em>`,
      html: ({ text }) => escapeHtml(text),
    },
  });
}

export function plainText(tokens: readonly Token[]): string {
  const wordsOf = (token: Token): string => {
    if ('tokens' in token && token.tokens) return token.tokens.map(wordsOf).join('');
    return 'text' in token ? token.text : token.raw;
  };
  return tokens.map(wordsOf).join('').replace(/\s+/g, ' ').trim();
}
