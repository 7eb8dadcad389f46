import type { z } from 'zod';
import type { Modifier } from '../dice/roll.js';
import { list, name, oneOf, record, reference, referenceTo, text, toggle, wholeNumber } from './fields.js';
import { LIMITS } from './limits.js';
import type { Named } from './vocabulary.js';
import { slug } from './words.js';

// What the scenarios of all rule sets have in common. Each rule set adds its own numbers to these fields.

export const FORMAT = 1;

export const DIFFICULTIES = ['easy', 'standard', 'hard', 'deadly'] as const;

/** A modifier that a hacker or node always brings to the rolls of some actions, or of all if it names none. */
export interface StandingModifier extends Modifier {
  readonly actions: readonly string[];
}

export interface Asset extends Named {
  /** What the hacker reads on getting hold of it. */
  readonly text?: string;
}

export interface Device extends Asset {
  readonly kind: string;
  /** As the run begins. */
  readonly state: string;
}

export interface Node extends Named {
  readonly description?: string;
  /** Discovering the node does not give away its numbers. */
  readonly secret: boolean;
  readonly links: readonly string[];
  readonly files: readonly Asset[];
  readonly devices: readonly Device[];
  readonly modifiers: readonly StandingModifier[];
}

export interface Hacker extends Named {
  readonly modifiers: readonly StandingModifier[];
}

export interface Objective {
  readonly do: string;
  readonly target: string;
  readonly text?: string;
  readonly optional: boolean;
  /** Whether the briefing says which node holds the target. */
  readonly whereabouts: 'known' | 'unknown';
}

export interface Scenario {
  readonly format: number;
  readonly ruleset: string;
  readonly title: string;
  /** The author's label, for choosing among scenarios. It changes nothing in play. */
  readonly difficulty?: (typeof DIFFICULTIES)[number];
  /** Scenarios that name the same network share what a campaign has left in it. Without one, the title names it. */
  readonly network?: string;
  readonly hook?: string;
  /** For the GM alone. */
  readonly notes?: string;
  /** The last round in which a required objective can be done. */
  readonly deadline?: number;
  readonly nodes: readonly Node[];
  /** People and machines in the physical scene, in games that hack them there. */
  readonly targets?: readonly Named[];
  readonly hackers: readonly Hacker[];
  readonly objectives: readonly Objective[];
}

const standingModifiers = list(
  record({ label: name, value: wholeNumber(-100, 100), actions: list(referenceTo('roll')) }),
  20,
);

const coordinate = wholeNumber(-1_000_000, 1_000_000);

export const namedFields = { name, id: reference.optional() };

export const assetFields = { ...namedFields, text: text().optional() };

export const hackerFields = { ...namedFields, modifiers: standingModifiers };

export const nodeFields = {
  ...namedFields,
  description: text().optional(),
  secret: toggle.default(false),
  links: list(referenceTo('node'), LIMITS.nodes),
  modifiers: standingModifiers,
  /** Where it stands on the editor's map. */
  position: record({ x: coordinate, y: coordinate }).optional(),
};

export const scenarioFields = {
  format: wholeNumber(FORMAT, FORMAT),
  title: name,
  difficulty: oneOf(DIFFICULTIES).optional(),
  network: name.optional(),
  hook: text().optional(),
  notes: text().optional(),
  deadline: wholeNumber(1, 10_000).optional(),
};

export function withId<Item extends { name: string; id?: string }>(item: Item): Item & Named {
  return { ...item, id: item.id ?? slug(item.name) };
}

export function nodeList<Item extends z.ZodType>(node: Item): z.ZodType<z.output<Item>[]> {
  return list(node, LIMITS.nodes).refine((nodes) => nodes.length > 0, 'is missing; add at least one node, with a name');
}

/** A scenario that names no hacker gets the stock one. */
export function hackerList<Item extends z.ZodType>(hacker: Item, stock: unknown): z.ZodType<z.output<Item>[]> {
  return list(hacker, LIMITS.hackers).transform((hackers) => (hackers.length > 0 ? hackers : [hacker.parse(stock)]));
}

export function objectiveList(deeds: readonly string[]): z.ZodType<Objective[]> {
  const objective = record({
    do: oneOf(deeds),
    target: referenceTo('anything'),
    text: text(200).optional(),
    optional: toggle.default(false),
    whereabouts: oneOf(['known', 'unknown']).default('known'),
  });
  return list(objective, 50);
}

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

export function standing(action: string, ...bearers: readonly (Hacker | Node | undefined)[]): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const bearer of bearers) {
    for (const { label, value, actions } of bearer?.modifiers ?? []) {
      if (actions.length === 0 || actions.includes(action)) modifiers.push({ label, value });
    }
  }
  return modifiers;
}

/** Unless the GM says otherwise, the ways in are the first node and those that nothing links to. */
export function isUsualEntry(nodes: readonly Node[], node: Node): boolean {
  return node === nodes[0] || neighbors(nodes, node).length === 0;
}

export function withEntries<Kind extends Node & { entry?: boolean }>(nodes: Kind[]): (Kind & { entry: boolean })[] {
  return nodes.map((node) => ({ ...node, entry: node.entry ?? isUsualEntry(nodes, node) }));
}

/** For rolls on another scale than the game's usual one, which a modifier that names no action would swamp. */
export function standingByName(action: string, ...bearers: readonly (Hacker | Node | undefined)[]): Modifier[] {
  return bearers.flatMap((bearer) =>
    (bearer?.modifiers ?? [])
      .filter(({ actions }) => actions.includes(action))
      .map(({ label, value }) => ({ label, value })),
  );
}
