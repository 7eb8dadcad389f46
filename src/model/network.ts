import { uniq } from 'es-toolkit';
import type { Asset, Node } from './scenario.js';
import type { Named } from './vocabulary.js';

/** Links run both ways, whichever end names the other. */
export function neighbors<Kind extends Node>(nodes: readonly Kind[], node: Node): Kind[] {
  return nodes.filter((other) => node.links.includes(other.id) || other.links.includes(node.id));
}

/** Each link once, from the earlier node to the later. */
export function linksOf(nodes: readonly Pick<Node, 'id' | 'links'>[]): { from: string; to: string }[] {
  return nodes.flatMap((from, index) =>
    nodes
      .slice(index + 1)
      .filter((to) => from.links.includes(to.id) || to.links.includes(from.id))
      .map((to) => ({ from: from.id, to: to.id })),
  );
}

/** The nodes, each followed by its files and devices. */
export function thingsIn(nodes: readonly Node[]): Named[] {
  return nodes.flatMap((node) => [node, ...node.files, ...node.devices]);
}

/** The node that is, or holds, the thing with this id. */
export function nodeOf<Kind extends Node>(nodes: readonly Kind[], id: string): Kind | undefined {
  const holds = (assets: readonly Asset[]): boolean => assets.some((asset) => asset.id === id);
  return nodes.find((node) => node.id === id || holds(node.files) || holds(node.devices));
}

/** The nodes that links lead to from `entries`, those included. */
export function reachable<Kind extends Node>(nodes: readonly Kind[], entries: readonly Kind[]): Set<Kind> {
  const parts = partsOf(nodes);
  return new Set([...entries, ...uniq(entries.map(({ id }) => parts.get(id) ?? [])).flat()]);
}

/** For each node's id, all the nodes that links join it to. Each link is looked at once. */
export function partsOf<Kind extends Node>(nodes: readonly Kind[]): Map<string, readonly Kind[]> {
  const parts = new Map(nodes.map((node) => [node.id, [node]]));
  for (const { id, links } of nodes) {
    const part = parts.get(id) as Kind[];
    for (const link of links) {
      const other = parts.get(link) ?? part;
      if (other === part) continue;
      part.push(...other);
      for (const joined of other) parts.set(joined.id, part);
    }
  }
  return parts;
}
