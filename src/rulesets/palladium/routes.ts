import { sortFew } from '../../model/quick.js';
import type { Named } from '../../model/vocabulary.js';
import type { Node } from './network.js';
import { systemOf, whyAbsent } from './places.js';
import { type Link, type Site, sitesOf, themeOf } from './sites.js';
import type { Cyberjacker, Game } from './state.js';

/** How a node that the hacker has not entered can be come at. */
export interface Approach extends Named {
  readonly site: Site;
  /** Without one, it is from outside. */
  readonly from: Site | undefined;
  /** The closed door in the way. */
  readonly door: string | undefined;
}

export function isClosed({ state }: Game, { door }: Link): boolean {
  return door !== undefined && !state.openDoors.includes(door);
}

/** The entered nodes that the hacker can still get to, in the scenario's order. Passing through them takes no time. */
export function openSites(hacker: Cyberjacker): Site[] {
  return reachedSites(hacker).sort((a, b) => a.place - b.place);
}

function reachedSites(hacker: Cyberjacker): Site[] {
  const sites = sitesOf(hacker.scenario);
  const { explored } = hacker.now.known;
  const reached: Site[] = [];
  for (const id of explored) {
    const site = sites.get(id);
    if (site?.isEntry) reached.push(site);
  }
  for (const { links } of reached) {
    for (const link of links)
      if (!reached.includes(link.to) && explored.includes(link.to.id) && !isClosed(hacker, link)) reached.push(link.to);
  }
  return reached;
}

/** The nodes that the hacker could try next, in the scenario's order. */
export function frontierOf(hacker: Cyberjacker): Approach[] {
  const sites = sitesOf(hacker.scenario);
  const { nodes, explored } = hacker.now.known;
  const reached = reachedSites(hacker);
  const frontier: Approach[] = [];
  for (const id of nodes) {
    const site = explored.includes(id) ? undefined : sites.get(id);
    const approach = site && approachTo(hacker, site, reached);
    if (approach) frontier.push(approach);
  }
  return sortFew(frontier, (a, b) => a.site.place - b.site.place);
}

function approachTo(hacker: Cyberjacker, site: Site, reached: readonly Site[]): Approach | undefined {
  const { id, name } = site;
  if (site.isEntry) return { id, name, site, from: undefined, door: undefined };
  let best: Link | undefined;
  for (const link of site.links)
    if (reached.includes(link.to) && (!best || meritOf(hacker, link) > meritOf(hacker, best))) best = link;
  return best && { id, name, site, from: best.to, door: isClosed(hacker, best) ? best.door : undefined };
}

/** A clear way comes before a closed door, and then the node where the hacker is before any other. */
function meritOf(hacker: Cyberjacker, link: Link): number {
  return (isClosed(hacker, link) ? 0 : 2) + (link.to.id === hacker.now.at ? 1 : 0);
}

export function whyCutOff(hacker: Cyberjacker, node: Node): string | undefined {
  return systemOf(hacker, node).shutDown ? 'Its system has shut down.' : whyAbsent(hacker, node);
}

export function whyUnreachable(hacker: Cyberjacker, { site, from, door }: Approach): string | undefined {
  const cutOff = whyCutOff(hacker, site.node);
  if (cutOff || !from) return cutOff;
  return whyAbsent(hacker, from.node) ?? (door && `The ${themeOf(from).door} bars the way.`);
}
