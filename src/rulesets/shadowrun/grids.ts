import { explore } from '../../kit/knowledge.js';
import { accomplish } from '../../kit/objectives.js';
import { neighbors } from '../../model/network.js';
import type { Referee } from '../../model/referee.js';
import { addOnce } from '../../model/vocabulary.js';
import type { Grid, Host } from './host.js';
import type { Decker } from './state.js';

// Hosts hang on local grids, and local grids on regional ones. Every grid has a SAN.

const KINDS: Record<Grid, { name: string; isPrivate: boolean; isRegional: boolean }> = {
  ltg: { name: 'LTG', isPrivate: false, isRegional: false },
  rtg: { name: 'RTG', isPrivate: false, isRegional: true },
  'private-ltg': { name: 'Private LTG', isPrivate: true, isRegional: false },
  'private-rtg': { name: 'Private RTG', isPrivate: true, isRegional: true },
};

export function gridName(grid: Grid): string {
  return KINDS[grid].name;
}

export function isPublicGrid({ grid }: Host): boolean {
  return grid !== undefined && !KINDS[grid].isPrivate;
}

/** Returns the nodes beyond that are new to the decker. A public grid shows only other grids, and its hosts take a Search. */
export function lookAround({ scenario: { nodes }, now: { known } }: Decker, node: Host): Host[] {
  if (!isPublicGrid(node)) return explore(known, nodes, node);
  addOnce(known.explored, node.id);
  const found = neighbors(nodes, node).filter(({ id, grid }) => grid && !known.nodes.includes(id));
  known.nodes.push(...found.map(({ id }) => id));
  return found;
}

/** A private grid's SAN stands for all that hangs on it, and so do its credentials. */
export function admit(decker: Decker, referee: Referee, node: Host): void {
  const { scenario, now } = decker;
  for (const { id } of nodesBehind(scenario.nodes, node)) {
    now.admitted ??= [];
    addOnce(now.admitted, id);
    if (!now.validated.includes(node.id) || now.validated.includes(id)) continue;
    now.validated.push(id);
    if (now.known.explored.includes(id)) accomplish(decker, 'validation', id, referee);
  }
}

function nodesBehind(nodes: readonly Host[], node: Host): Host[] {
  const kind = node.grid && KINDS[node.grid];
  if (!kind?.isPrivate) return [];
  return neighbors(nodes, node).filter(
    ({ grid, ownSan }) => !ownSan && (!grid || (grid === 'private-ltg' && kind.isRegional)),
  );
}
