import type { Plugin } from 'vite';
import type { RuleSets } from '../../src/kit/rule-sets.js';
import { readManual } from './manual.js';
import { readRulePlaces } from './rule-places.js';

const PREFIX = 'virtual:manual/';

/** Gives the app the modules that src/web/manual/built.d.ts declares. `root` is the top of the repository. */
export function manual(root: string, ruleSets: RuleSets): Plugin {
  let modules = new Map<string, string>();
  return {
    name: 'paydata:manual',
    buildStart() {
      modules = modulesOf(root, ruleSets);
    },
    resolveId: { filter: { id: new RegExp(`^${PREFIX}`) }, handler: (id) => `\0${id}` },
    load: { filter: { id: new RegExp(PREFIX) }, handler: (id) => modules.get(id.slice(PREFIX.length + 1)) },
  };
}

function modulesOf(root: string, ruleSets: RuleSets): Map<string, string> {
  const { contents, pages } = readManual(root);
  const passages = pages.flatMap((page) => page.passages);
  const modules = new Map<string, string>();

  /** Adds a module of data, and gives the code of a function that fetches it. */
  const loader = (name: string, data: unknown): string => {
    modules.set(name, `export default ${JSON.stringify(data)};`);
    return `async () => (await import(${JSON.stringify(PREFIX + name)})).default`;
  };
  const entry = (key: string, name: string, data: unknown): string => `[${JSON.stringify(key)}, ${loader(name, data)}]`;

  const pageEntries = pages.map(({ name, html, sections }) => entry(name, `page-${name}`, { html, sections }));
  const ruleEntries = ruleSets.map((rules) =>
    entry(rules.id, `places-${rules.id}`, readRulePlaces(root, rules, passages)),
  );
  return modules.set(
    'contents',
    `export const contents = ${JSON.stringify(contents)};
     export const pages = new Map([${pageEntries}]);
     export const rulePlaces = new Map([${ruleEntries}]);
     export const passages = ${loader('passages', passages)};`,
  );
}
