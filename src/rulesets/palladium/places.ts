import { characterOf, charactersOf } from '../../kit/character.js';
import { areLinked } from '../../model/network.js';
import { byId, type Named } from '../../model/vocabulary.js';
import { type Color, worsened } from './colors.js';
import { doorBetween, type Node } from './network.js';
import type { Scenario } from './scenario.js';
import type { Foe, Game, Jacker, SystemState } from './state.js';
import { PLAIN, type Theme, themeNamed } from './themes.js';

export function systemOf({ state }: Game, { system }: Node): SystemState {
  return byId(state.systems, system);
}

export function colorOf(game: Game, node: Node): Color {
  return worsened(node.color, systemOf(game, node).worse);
}

export function nodeAt({ scenario, now }: Jacker): Node | undefined {
  return now.at === undefined ? undefined : byId(scenario.nodes, now.at);
}

export function nodeFaced({ scenario, now }: Jacker): Node | undefined {
  return now.facing === undefined ? undefined : byId(scenario.nodes, now.facing);
}

/** Where this node's system finds a hacker: the node that they are in, or failing that the one that they last tried. */
export function placeIn(jacker: Jacker, { system }: Node): Node | undefined {
  return [nodeAt(jacker), nodeFaced(jacker)].find((node) => node?.system === system);
}

export function intrudersIn(game: Game, node: Node): Jacker[] {
  return charactersOf(game).filter((jacker) => placeIn(jacker, node));
}

/** A direct connection holds only while the hacker is on site, so this closes all work in a node as well as the way in. */
export function whyAbsent({ scenario, sheet }: Jacker, { victim }: Node): string | undefined {
  const isDirect = scenario.unconnected || victim?.route === 'ghostdive';
  return isDirect && !sheet.onSite ? 'You have to be there in person. The GM can grant physical access.' : undefined;
}

export function isClosed({ state }: Game, from: Node, to: Node): boolean {
  const door = doorBetween(from, to);
  return door !== undefined && !state.openDoors.includes(door);
}

/** Passing through nodes that the hacker has already entered takes no time. */
export function openNodes(jacker: Jacker): Node[] {
  const entered = jacker.scenario.nodes.filter((node) => jacker.now.known.explored.includes(node.id));
  const open = new Set(entered.filter(({ entry }) => entry));
  for (const node of open)
    for (const next of entered.filter((other) => areLinked(other, node)))
      if (!isClosed(jacker, node, next)) open.add(next);
  return entered.filter((node) => open.has(node));
}

/** How a node can be come at: from outside, from an open node, or only through a closed door. */
export function approachTo(
  jacker: Jacker,
  node: Node,
  open: readonly Node[],
): { from?: Node; barred: boolean } | undefined {
  if (node.entry) return { barred: false };
  const here = ({ id }: Node): number => Number(id === jacker.now.at);
  const sides = open.filter((other) => areLinked(other, node)).sort((a, b) => here(b) - here(a));
  const clear = sides.find((side) => !isClosed(jacker, side, node));
  return sides.length > 0 ? { from: clear ?? sides[0], barred: !clear } : undefined;
}

/** The system's own R.E.S., if it has one. A mind has none. */
export function enforcedTheme({ themes, theme }: Scenario, node: Node): Theme | undefined {
  return node.victim ? undefined : themeNamed(themes, node.theme ?? theme);
}

export function guiseIn(theme: Theme, node: Node): Theme['node'] {
  const { name, emblem } = node.entry ? theme.gateway : theme.node;
  return { name: node.guise ?? name.replaceAll('{name}', () => node.name), emblem };
}

/** The node as the log and the lists call it. */
export function seen(scenario: Scenario, node: Node): Named {
  return { id: node.id, name: guiseIn(enforcedTheme(scenario, node) ?? PLAIN, node).name };
}

/** ICE follows its quarry anywhere in its own system, and waits for them if they leave it. */
export function isHunting(game: Game, foe: Foe): boolean {
  if (foe.gone) return false;
  const quarry = characterOf(game, foe.quarry);
  return !quarry.now.exit && placeIn(quarry, byId(game.scenario.nodes, foe.origin)) !== undefined;
}

export function foesAfter(jacker: Jacker): Foe[] {
  return jacker.state.foes.filter((foe) => foe.quarry === jacker.now.id && isHunting(jacker, foe));
}

/** The hackers in the same node, this one included. */
export function companionsOf({ state, now }: Jacker): string[] {
  const beside = state.hackers.filter((other) => !other.exit && now.at !== undefined && other.at === now.at);
  return [...new Set([now.id, ...beside.map(({ id }) => id)])];
}

/** Those after this hacker, and those after a teammate in the same node. */
export function foesInSight(jacker: Jacker): Foe[] {
  const companions = companionsOf(jacker);
  return jacker.state.foes.filter((foe) => companions.includes(foe.quarry) && isHunting(jacker, foe));
}

/** A teammate's foe says whose it is, since each hacker may have one of the same name. */
export function foeSeenBy({ scenario, now }: Jacker, { id, name, quarry }: Foe): Named {
  return { id, name: quarry === now.id ? name : `${name} (after ${byId(scenario.hackers, quarry).name})` };
}
