import type { z } from 'zod';
import { deviceFields, stockDevice } from '../../kit/assets.js';
import { type Cataloged, CatalogSection } from '../../kit/catalog-section.js';
import { fileFields, isUsualEntry, namedFields, nodeFields, withId } from '../../kit/scenario-fields.js';
import { list, name, oneOf, record, reference, referenceTo, text, toggle, wholeNumber } from '../../model/fields.js';
import { partsOf } from '../../model/network.js';
import { colorField, rowOf } from './colors.js';
import { type Ice, iceSchema, stockIceOf } from './ice.js';
import { programSchema } from './programs.js';
import { percentField } from './skill-roll.js';

const attribute = wholeNumber(1, 100);
const difficulty = wholeNumber(1, 200);

const victimSchema = record({
  iq: attribute.default(10),
  me: attribute.default(10),
  cool: wholeNumber(0, 100).default(5),
  /** A ghostdive is a direct interface, and needs no way through the network. */
  route: oneOf(['network', 'ghostdive']).default('network'),
  /** They notice a try at their ghost key that fails. */
  wary: toggle.default(false),
  obedience: difficulty.default(25),
  personality: difficulty.default(30),
  memories: difficulty.default(35),
});

const giftFields = {
  /** The nodes whose addresses it gives, which are unknown until then. */
  reveals: list(referenceTo('node'), 50),
  /** It can be run only once it has been installed, between runs. */
  program: programSchema.optional(),
};

const fileSchema = record({
  ...fileFields,
  encrypted: toggle.default(false),
  hidden: toggle.default(false),
  ...giftFields,
}).transform(withId);

/** Another cyberjacker, to be met in a node. Where nothing is written for them to say or give, the GM is asked. */
const contactSchema = record({
  ...namedFields,
  text: text().optional(),
  /** A trick of the trade: a bonus on the next Hacking roll. */
  tip: percentField(1, 100).optional(),
  ...giftFields,
}).transform(withId);

export const NODES = new CatalogSection('nodes', 'color', {
  color: colorField.default('orange'),
  /** In place of its color's. */
  penalty: percentField(-100, 0).optional(),
  /** Gives the numbers of any ICE that appears here, in place of the node's own color. */
  iceColor: colorField.optional(),
  ice: list(iceSchema, 10),
  /** From Purple up, a node that lists no ICE gets the stock kind. */
  stockIce: toggle.default(true),
  /** Its R.E.S. holds a cyberjacker to their own body, so that P.P. stands in for V.P.P. */
  physical: toggle.default(false),
});

export const nodeSchema = record({
  ...nodeFields,
  ...NODES.fields,
  entry: toggle.optional(),
  /** Nodes of one system share a Security Total. Without this, linked nodes are one system. */
  system: reference.optional(),
  theme: reference.optional(),
  /** What the R.E.S. calls it, in place of the theme's pattern. */
  guise: name.optional(),
  /** The links from here that are closed until they are hacked. */
  doors: list(referenceTo('node'), 50),
  contacts: list(contactSchema, 20),
  /** Makes this node a person's mind, and its files their memories. */
  victim: victimSchema.optional(),
  files: list(fileSchema, 100),
  devices: list(record(deviceFields).transform(stockDevice), 100),
}).transform((node) => ({ ...withId(node), links: [...new Set([...node.links, ...node.doors])] }));

type Written = z.output<typeof nodeSchema>;

export type Node = Written & { readonly entry: boolean; readonly system: string };
export type Contact = Node['contacts'][number];
export type Victim = NonNullable<Node['victim']>;

export function asNetwork(nodes: Written[]): Node[] {
  const parts = partsOf(nodes);
  const systems = new Map<Written, string>();
  for (const first of nodes) {
    if (!systems.has(first)) for (const node of parts.get(first.id) ?? []) systems.set(node, first.system ?? first.id);
  }
  return nodes.map((node) => ({
    ...node,
    entry: node.entry ?? (node.victim?.route === 'ghostdive' || isUsualEntry(nodes, node)),
    system: node.system ?? (systems.get(node) as string),
  }));
}

/** The ways in that everyone knows of at the start. */
export function publicEntries(nodes: readonly Node[]): Node[] {
  const unlisted = new Set(
    nodes.flatMap(({ files, contacts }) => [...files, ...contacts]).flatMap(({ reveals }) => reveals),
  );
  return nodes.filter(({ id, entry }) => entry && !unlisted.has(id));
}

export function residentIce(scenario: Cataloged, { ice, stockIce, color, victim }: Node): readonly Ice[] {
  const hasStock = ice.length === 0 && stockIce && !victim && rowOf(color) >= rowOf('purple');
  return hasStock ? [stockIceOf(scenario, 'combat')] : ice;
}

/** A door's id is the same from both sides. */
export function doorBetween(a: Node, b: Node): string | undefined {
  return a.doors.includes(b.id) || b.doors.includes(a.id) ? [a.id, b.id].sort().join('/') : undefined;
}
