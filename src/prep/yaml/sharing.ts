import { type Document, isMap, isNode, type Node, Pair, Scalar, visit, type YAMLMap } from 'yaml';
import type { Path } from '../../model/problems.js';
import { isMerge, readData, type YamlData } from './data.js';
import { laidOut, withComments } from './writing.js';

/**
 * Writes out whatever the place at `path` shares with others through an anchor, so that an edit changes it alone.
 * Says whether the document may still share anything.
 */
export function unshare(document: Document, path: Path): boolean {
  const read = readData(document);
  const along = Array.from({ length: path.length + 1 }, (_, depth) => document.getIn(path.slice(0, depth), true));
  const merging = along.filter((node) => isMap(node)).filter(({ items }) => items.some(isMerge));
  const merged = merging.flatMap(({ items }) => items.filter(isMerge).map(({ value }) => value));
  const touched = new Set([...along, ...[along.at(-1), ...merged].flatMap(nodesIn)]);
  let shares = false;
  visit(document, {
    Pair(_, pair) {
      shares ||= isMerge(pair);
    },
    Alias(place, alias) {
      const source = read.sources.get(alias) as Node;
      // A path cannot find a key that is an alias.
      if (place === 'key' || along.includes(alias) || touched.has(source))
        return withComments(laidOut(document, read.values.get(source)), alias);
      shares = true;
      return undefined;
    },
  });
  for (const map of merging) writeOutMerges(document, map, read);
  return shares;
}

function writeOutMerges(document: Document, map: YAMLMap, { values }: YamlData): void {
  const brought = Object.entries(values.get(map) as object)
    .filter(([key]) => !map.has(key))
    .map(([key, data]) => new Pair(new Scalar(key), laidOut(document, data)));
  map.items = [...map.items.filter((pair) => !isMerge(pair)), ...brought];
}

function nodesIn(outer: unknown): unknown[] {
  const nodes: unknown[] = [];
  if (isNode(outer)) visit(outer, (_, node) => void nodes.push(node));
  return nodes;
}
