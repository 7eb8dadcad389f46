import { compiled } from '../../model/compiled.js';
import { neighbors } from '../../model/network.js';
import type { Named } from '../../model/vocabulary.js';
import { doorBetween, type Node } from './network.js';
import type { Scenario } from './scenario.js';
import { PLAIN, type Theme, themeNamed } from './themes.js';

/** A node as hackers meet it. Its name is the one that the log and the lists use. */
export interface Site extends Named {
  readonly node: Node;
  /** Its place in the scenario's list. */
  readonly place: number;
  readonly isEntry: boolean;
  /** The system's own R.E.S., if it has one. A mind has none. */
  readonly theme: Theme | undefined;
  readonly links: readonly Link[];
}

export interface Link {
  readonly to: Site;
  readonly door: string | undefined;
}

export const sitesOf = compiled((scenario: Scenario): ReadonlyMap<string, Site> => {
  const sites = new Map(scenario.nodes.map((node, place) => [node.id, unlinkedSite(scenario, node, place)]));
  for (const { node, links } of sites.values()) {
    for (const next of neighbors(scenario.nodes, node))
      links.push({ to: sites.get(next.id) as Site, door: doorBetween(node, next) });
  }
  return sites;
});

function unlinkedSite(scenario: Scenario, node: Node, place: number): Site & { links: Link[] } {
  const theme = node.victim ? undefined : themeNamed(scenario.themes, node.theme ?? scenario.theme);
  const name = node.guise ?? guiseIn(theme ?? PLAIN, node).name.replaceAll('{name}', () => node.name);
  return { id: node.id, name, node, place, isEntry: node.entry, theme, links: [] };
}

export function guiseIn(theme: Theme, { entry }: Node): Theme['node'] {
  return entry ? theme.gateway : theme.node;
}

/** For ids that a checked scenario guarantees. */
export function siteOf(scenario: Scenario, node: string): Site {
  return sitesOf(scenario).get(node) as Site;
}

/** What its doors and its ICE are called. */
export function themeOf({ theme }: Site): Theme {
  return theme ?? PLAIN;
}
