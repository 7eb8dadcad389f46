import type { FormField, Values } from '../model/form.js';
import type { Referee } from '../model/referee.js';
import type { Draft, Node } from '../model/scenario.js';
import type { HackerState, State, World } from '../model/state.js';
import { byId, type Named, type Option } from '../model/vocabulary.js';
import { titledOptions } from '../model/words.js';
import { learnOf } from './knowledge.js';

/** What the GM's tools need to know of one game. A key is written as in a glossary, alone or as `parent.key`. */
export interface Adjustable {
  /** A label for each count in the state that the GM may set. The others are the rules' own bookkeeping. */
  readonly meters: Readonly<Record<string, string>>;
  /** The scenario's keys that are left out, since changing them in play would do nothing useful. */
  readonly fixed?: readonly string[];
  /** What a new file or device needs, if it is to escape a hacker who is at its node already. */
  readonly outOfSight?: Draft;
}

/** A short form with which the GM changes a run in play. */
export interface Amendment<Game extends World = World> extends Option {
  /** Needed so often that it gets a button of its own. */
  readonly handy?: boolean;
  fields(scenario: Game['scenario'], state: Game['state']): FormField[];
  /** Gives the changed scenario, which is then checked as a file would be. */
  amend?(scenario: Game['scenario'], values: Values, state: Game['state']): unknown;
  /** Tells the news, and does whatever a fresh start on the changed scenario would not have. */
  enact(world: Game, values: Values, referee: Referee): void;
}

export const NAME: FormField = { id: 'name', label: 'Name' };

export function among(id: string, label: string, things: readonly Named[]): FormField {
  return { id, label, options: things.map((thing) => ({ id: thing.id, label: thing.name })) };
}

export function kindField(kinds: readonly string[]): FormField {
  return { id: 'kind', label: 'Kind', options: titledOptions(kinds) };
}

/** What a field with options has picked out of them. */
export function picked<Item extends Named>(items: readonly Item[], id = ''): Item {
  return byId(items, id);
}

/** A copy of a list, with some keys of one entry changed. */
export function changing<Item extends Named>(
  items: readonly Item[],
  id: string | undefined,
  change: (item: Item) => object,
): unknown[] {
  return items.map((item) => (item.id === id ? { ...item, ...change(item) } : item));
}

/** The hackers who have found all of these nodes. */
export function knowersOf({ hackers }: State, ...nodes: string[]): HackerState[] {
  return hackers.filter(({ known }) => nodes.every((id) => known.nodes.includes(id)));
}

/** Marks the nodes that the players must not be told of by accident. */
export function nodeField(id: string, label: string, nodes: readonly Node[], state: State): FormField {
  const marked = (node: Node): string =>
    knowersOf(state, node.id).length > 0 ? node.name : `${node.name} (not found yet)`;
  return { id, label, options: nodes.map((node) => ({ id: node.id, label: marked(node) })) };
}

/** Each game says what changes, on the hacker's sheet and on the node, when someone gets to its hardware. */
export function physicalAccess<Game extends World>(
  onSheet: (sheet: Game['scenario']['hackers'][number]) => object,
  onNode: (node: Game['scenario']['nodes'][number]) => object,
): Amendment<Game> {
  return {
    id: 'access',
    label: 'Grant physical access',
    fields: ({ hackers, nodes }, state) => [among('hacker', 'For', hackers), nodeField('node', 'To', nodes, state)],
    amend: (scenario, values) => ({
      ...scenario,
      hackers: changing(scenario.hackers, values.hacker, onSheet),
      nodes: changing(scenario.nodes, values.node, onNode),
    }),
    enact({ scenario, state }, values, referee) {
      const { id, name } = picked(scenario.hackers, values.hacker);
      const site = picked(scenario.nodes, values.node);
      learnOf(byId(state.hackers, id).known, scenario.nodes, site.id);
      referee.tell({ text: `${name} has physical access to ${site.name}.`, tone: 'good' }, [id]);
    },
  };
}
