import { uniq } from 'es-toolkit';
import { compiled } from './compiled.js';
import type { Node } from './scenario.js';
import type { Named } from './vocabulary.js';

// Each function takes a scenario's whole list of nodes, which is indexed the first time that it is seen.

type Linked = Pick<Node, 'id' | 'links'>;

export interface Link {
  readonly from: string;
  readonly to: string;
}

const linkTables = compiled((nodes: readonly Linked[]) => {
  const places = new Map(nodes.map(({ id }, place) => [id, place]));
  const beside = nodes.map(() => new Set<number>());
  for (const [here, { links }] of nodes.entries()) {
    for (const link of links) {
      const there = places.get(link);
      if (there === undefined) continue;
      beside[here]?.add(there);
      beside[there]?.add(here);
    }
  }
  const neighbors = new Map<string, Linked[]>();
  const links: Link[] = [];
  for (const [here, { id }] of nodes.entries()) {
    const sorted = [...(beside[here] ?? [])].sort((a, b) => a - b);
    neighbors.set(
      id,
      sorted.map((there) => nodes[there] as Linked),
    );
    for (const there of sorted) if (there > here) links.push({ from: id, to: (nodes[there] as Linked).id });
  }
  return { neighbors, links };
});

const thingTables = compiled((nodes: readonly Node[]) => {
  const things: Named[] = [];
  const byId = new Map<string, { thing: Named; home: Node }>();
  for (const home of nodes) {
    for (const thing of [home, ...home.files, ...home.devices]) {
      things.push(thing);
      if (!byId.has(thing.id)) byId.set(thing.id, { thing, home });
    }
  }
  return { things, byId };
});

/** In the scenario's order. Links run both ways, whichever end names the other. */
export function neighbors<Kind extends Node>(nodes: readonly Kind[], { id }: Node): readonly Kind[] {
  return (linkTables(nodes).neighbors.get(id) ?? []) as Kind[];
}

export function areLinked(one: Linked, other: Linked): boolean {
  return one.links.includes(other.id) || other.links.includes(one.id);
}

/** Each link once, from the earlier node to the later. */
export function linksOf(nodes: readonly Linked[]): readonly Link[] {
  return linkTables(nodes).links;
}

/** The nodes, each followed by its files and devices. */
export function thingsIn(nodes: readonly Node[]): readonly Named[] {
  return thingTables(nodes).things;
}

/** The node, file or device with this id. */
export function thingOf(nodes: readonly Node[], id: string): Named | undefined {
  return thingTables(nodes).byId.get(id)?.thing;
}

/** The node that is, or holds, the thing with this id. */
export function nodeOf<Kind extends Node>(nodes: readonly Kind[], id: string): Kind | undefined {
  return thingTables(nodes).byId.get(id)?.home as Kind | undefined;
}

/** For ids that a checked scenario guarantees. */
export function nodeById<Kind extends Node>(nodes: readonly Kind[], id: string): Kind {
  const node = nodeOf(nodes, id);
  if (!node) throw new Error(`No node has the id "${id}".`);
  return node;
}

const partTables = compiled((nodes: readonly Node[]) => partsOf(nodes));

/** The nodes that links lead to from `entries`, those included. */
export function reachable<Kind extends Node>(nodes: readonly Kind[], entries: readonly Kind[]): Set<Kind> {
  const parts = partTables(nodes);
  return new Set([...entries, ...(uniq(entries.map(({ id }) => parts.get(id) ?? [])).flat() as Kind[])]);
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
