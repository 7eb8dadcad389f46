import { neighbors, nodeOf } from '../model/network.js';
import type { Node } from '../model/scenario.js';
import type { Known } from '../model/state.js';
import { addOnce } from '../model/vocabulary.js';

/** Shows the hacker a node and where its links lead. Returns the nodes beyond that are new to them. */
export function explore<Kind extends Node>(known: Known, nodes: readonly Kind[], node: Kind): Kind[] {
  addOnce(known.nodes, node.id);
  addOnce(known.explored, node.id);
  const found = neighbors(nodes, node).filter(({ id }) => !known.nodes.includes(id));
  known.nodes.push(...found.map(({ id }) => id));
  return found;
}

/** Whoever knows of a file or device knows of its node too. */
export function learnOf(known: Known, nodes: readonly Node[], thing: string): void {
  const home = (nodeOf(nodes, thing) as Node).id;
  addOnce(known.nodes, home);
  if (home !== thing) addOnce(known.assets, thing);
}
