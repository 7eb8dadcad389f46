import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Group } from '../../src/web/manual/parts.js';
import { pageNameOf, README } from './inline.js';
import { type WrittenPage, writePage } from './page.js';

export interface Manual {
  readonly contents: readonly Group[];
  /** In the order of the contents. */
  readonly pages: readonly WrittenPage[];
}

export function readManual(root: string): Manual {
  const files = [...readdirSync(join(root, 'docs')).map((file) => `docs/${file}`), README].filter(pageNameOf);
  return manualOf(Object.fromEntries(files.map((file) => [file, readFileSync(join(root, file), 'utf8')])));
}

/** `texts` are by path. The README's own list gives the groups and their order, and pages that it omits come last. */
export function manualOf(texts: Readonly<Record<string, string>>): Manual {
  const unlisted = new Map(
    Object.entries(texts).map(([file, text]) => [file, writePage(pageNameOf(file) ?? file, file, text)]),
  );
  const take = (file: string): WrittenPage[] => {
    const page = unlisted.get(file);
    unlisted.delete(file);
    return page ? [page] : [];
  };
  const listed = groupsIn(texts[README] ?? '').map(({ title, files }) => ({ title, pages: files.flatMap(take) }));
  const groups = [...listed, { title: 'More', pages: [...unlisted.values()] }];
  return {
    contents: groups.map(({ title, pages }) => ({ title, pages: pages.map(({ name, title }) => ({ name, title })) })),
    pages: groups.flatMap(({ pages }) => pages),
  };
}

/** Each is an item such as `- **Play:** [heists](docs/heists.md), …` under the heading Manual. */
function groupsIn(readme: string): { title: string; files: string[] }[] {
  const list = readme.split(/^## /m).find((section) => /^Manual\s/.test(section)) ?? '';
  return list
    .split(/^- \*\*/m)
    .slice(1)
    .map((item) => ({ title: item.split(/:?\*\*/)[0] ?? '', files: item.match(/docs\/[^)#]+/g) ?? [] }));
}
