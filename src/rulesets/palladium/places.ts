import { charactersOf } from '../../kit/character.js';
import { nodeById } from '../../model/network.js';
import { byId } from '../../model/vocabulary.js';
import { type Color, colorPenalty, worsened } from './colors.js';
import type { Node } from './network.js';
import type { Cyberjacker, Game, HackerState, SystemState } from './state.js';

type Placed = Pick<Cyberjacker, 'scenario' | 'now'>;

export function systemOf({ state }: Game, { system }: Node): SystemState {
  return byId(state.systems, system);
}

export function colorOf(game: Game, node: Node): Color {
  return worsened(node.color, systemOf(game, node).worse);
}

/** A node's own penalty worsens by as much as its color's would. */
export function penaltyOf(game: Game, node: Node): number {
  return penaltyAfter(node, systemOf(game, node).worse);
}

export function penaltyAfter(node: Node, worse: number): number {
  const { value } = colorPenalty(worsened(node.color, worse));
  return node.penalty === undefined ? value : node.penalty + value - colorPenalty(node.color).value;
}

export function iceColorOf(game: Game, node: Node): Color {
  return worsened(node.iceColor ?? node.color, systemOf(game, node).worse);
}

export function nodeAt({ scenario, now }: Placed): Node | undefined {
  return now.at === undefined ? undefined : nodeById(scenario.nodes, now.at);
}

export function nodeFaced({ scenario, now }: Placed): Node | undefined {
  return now.facing === undefined ? undefined : nodeById(scenario.nodes, now.facing);
}

export function nearestNode(hacker: Placed): Node | undefined {
  return nodeAt(hacker) ?? nodeFaced(hacker);
}

/** Where this node's system finds a hacker: the node that they are in, or failing that the one that they last tried. */
export function placeIn(hacker: Placed, { system }: Node): Node | undefined {
  const at = nodeAt(hacker);
  if (at?.system === system) return at;
  const faced = nodeFaced(hacker);
  return faced?.system === system ? faced : undefined;
}

export function intrudersIn(game: Game, node: Node): Cyberjacker[] {
  return charactersOf(game).filter((hacker) => placeIn(hacker, node));
}

export function isDirect({ unconnected }: Game['scenario'], { victim }: Node): boolean {
  return unconnected || victim?.route === 'ghostdive';
}

/** A direct connection holds only while the hacker is on site, so this closes all work in a node as well as the way in. */
export function whyAbsent({ scenario, sheet }: Cyberjacker, node: Node): string | undefined {
  return isDirect(scenario, node) && !sheet.onSite
    ? 'You have to be there in person. The GM can grant physical access.'
    : undefined;
}

export function isBeside({ at }: HackerState, other: HackerState): boolean {
  return !other.exit && at !== undefined && other.at === at;
}

/** The hackers in the same node, this one first. */
export function companionsOf({ state, now }: Cyberjacker): string[] {
  const companions = [now.id];
  for (const other of state.hackers) if (other.id !== now.id && isBeside(now, other)) companions.push(other.id);
  return companions;
}
