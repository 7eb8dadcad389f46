// Written by build/manual/plugin.ts. Each function fetches a file of its own.
declare module 'virtual:manual/contents' {
  export const contents: readonly import('./parts.js').Group[];
  export const pages: ReadonlyMap<string, () => Promise<import('./parts.js').Page>>;
  export const rulePlaces: ReadonlyMap<string, () => Promise<import('./parts.js').RulePlace[]>>;
  export function passages(): Promise<import('./parts.js').Passage[]>;
}
