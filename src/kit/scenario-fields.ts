import { zipObject } from 'es-toolkit';
import type { z } from 'zod';
import { EMBLEMS } from '../model/emblems.js';
import {
  items,
  list,
  name,
  oneOf,
  record,
  reference,
  referenceTo,
  text,
  toggle,
  wholeNumber,
} from '../model/fields.js';
import { LIMITS } from '../model/limits.js';
import { neighbors } from '../model/network.js';
import { OCCASIONS } from '../model/opposition.js';
import { DIFFICULTIES, FORMAT, type Node } from '../model/scenario.js';
import type { Named } from '../model/vocabulary.js';
import { slug } from '../model/words.js';

// The keys that the files of all games share. Each rule set adds its own numbers to them.

const standingModifiers = list(
  record({ label: name, value: wholeNumber(-100, 100), actions: list(referenceTo('roll')) }),
  20,
);

const coordinate = wholeNumber(-1_000_000, 1_000_000);

/** Where a node or a place stands on the editor's map. */
export const position = record({ x: coordinate, y: coordinate }).optional();

export const namedFields = { name, id: reference.optional() };

export const assetFields = { ...namedFields, text: text().optional() };

const foundObjective = record({
  do: reference.optional(),
  target: referenceTo('anything'),
  text: text(200).optional(),
  optional: toggle.optional(),
  whereabouts: oneOf(['known', 'unknown']).optional(),
});

export const fileFields = {
  ...assetFields,
  private: toggle.optional(),
  password: referenceTo('node').optional(),
  bonus: wholeNumber(1, 100).optional(),
  shortcut: referenceTo('node').optional(),
  worth: wholeNumber(1, 1_000_000_000).optional(),
  clue: referenceTo('anything').optional(),
  objective: foundObjective.optional(),
  insteadOf: referenceTo('anything').optional(),
  tip: toggle.optional(),
};

export const hackerFields = { ...namedFields, modifiers: standingModifiers };

export const nodeFields = {
  ...namedFields,
  description: text().optional(),
  secret: toggle.default(false),
  links: list(referenceTo('node'), LIMITS.nodes),
  modifiers: standingModifiers,
  position,
};

const remarks = items(text(200), 20).optional();

const opposition = record({
  name: name.optional(),
  emblem: oneOf(EMBLEMS).optional(),
  remarks: record(
    zipObject(
      OCCASIONS,
      OCCASIONS.map(() => remarks),
    ),
  ).optional(),
});

export const scenarioFields = {
  format: wholeNumber(FORMAT, FORMAT),
  title: name,
  difficulty: oneOf(DIFFICULTIES).optional(),
  network: name.optional(),
  hook: text().optional(),
  notes: text().optional(),
  deadline: wholeNumber(1, 10_000).optional(),
  opposition: opposition.optional(),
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

/** Unless the GM says otherwise, the ways in are the first node and those that nothing links to. */
export function isUsualEntry(nodes: readonly Node[], node: Node): boolean {
  return node === nodes[0] || neighbors(nodes, node).length === 0;
}

export function withEntries<Kind extends Node & { entry?: boolean }>(nodes: Kind[]): (Kind & { entry: boolean })[] {
  return nodes.map((node) => ({ ...node, entry: node.entry ?? isUsualEntry(nodes, node) }));
}
