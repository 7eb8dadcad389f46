import { compiled } from '../model/compiled.js';
import type { FieldOption, FormField, Values } from '../model/form.js';
import type { Draft } from '../model/scenario.js';
import type { HackerState, State, World } from '../model/state.js';
import { byId, type Named } from '../model/vocabulary.js';
import { titledOptions } from '../model/words.js';
import type { FormRule } from './forms.js';
import { learnOf } from './knowledge.js';

/** What the GM's tools need to know of one game. A key is written as in a glossary, alone or as `parent.key`. */
export interface Adjustable {
  /** A label for each count in the state that the GM may set. The others are the rules' own bookkeeping. */
  readonly meters: Readonly<Record<string, string>>;
  /** The scenario's keys that are left out, since changing them in play would break a reference or do nothing. */
  readonly fixed?: readonly string[];
  /** The keys that hide a new file or device from a hacker who is at its node already. */
  readonly outOfSight?: Draft;
}

/**
 * A form with which the GM changes a run in play. Its `perform` tells the news, and changes the state in whatever way
 * a fresh start on the changed scenario would not have.
 */
export interface Amendment<Game extends World = World> extends FormRule<Game> {
  /** The refusal for when it turns out to have nothing to tell. */
  readonly ifIdle?: string;
  /** Gives the changed scenario, which is checked as a file would be before `perform` sees it. */
  amend?(scenario: Game['scenario'], values: Values, state: Game['state']): unknown;
}

export const NAME: FormField = { id: 'name', label: 'Name' };

const optionsFor = compiled((things: readonly Named[]) => things.map(({ id, name }) => ({ id, label: name })));

export function among(id: string, label: string, things: readonly Named[]): FormField {
  return { id, label, options: optionsFor(things) };
}

export function kindField(kinds: readonly string[], fromCatalog: readonly string[] = []): FormField {
  const own = fromCatalog.map((name) => ({ id: name, label: name }));
  return { id: 'kind', label: 'Kind', options: [...titledOptions(kinds), ...own] };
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

/** The ids of the nodes, files and devices that any hacker has found. */
export function foundIn({ hackers }: State): Set<string> {
  return new Set(hackers.flatMap(({ known }) => [...known.nodes, ...known.assets]));
}

// Kept, so that an option is the same object from one view to the next, and is not compared or sent again.
const unfound = compiled((option: FieldOption) => ({ ...option, label: `${option.label} (not found yet)` }));

/** Marks what the players must not be told of by accident. */
export function markUnfound(options: readonly FieldOption[], state: State): FieldOption[] {
  const found = foundIn(state);
  return options.map((option) => (found.has(option.id) ? option : unfound(option)));
}

export function nodeField(id: string, label: string, { scenario, state }: World): FormField {
  return { id, label, options: markUnfound(optionsFor(scenario.nodes), state) };
}

/** Each game says what changes, on the hacker's sheet and on the node, when someone gets to its hardware. */
export function physicalAccess<Game extends World>(
  onSheet: (sheet: Game['scenario']['hackers'][number]) => object,
  onNode: (node: Game['scenario']['nodes'][number]) => object,
): Amendment<Game> {
  return {
    id: 'access',
    label: 'Grant physical access',
    fields: (game) => [among('hacker', 'For', game.scenario.hackers), nodeField('node', 'To', game)],
    amend: (scenario, values) => ({
      ...scenario,
      hackers: changing(scenario.hackers, values.hacker, onSheet),
      nodes: changing(scenario.nodes, values.node, onNode),
    }),
    perform({ scenario, state }, values, referee) {
      const { id, name } = picked(scenario.hackers, values.hacker);
      const site = picked(scenario.nodes, values.node);
      learnOf(byId(state.hackers, id).known, scenario.nodes, site.id);
      referee.tell({ text: `${name} has physical access to ${site.name}.`, tone: 'good' }, [id]);
    },
  };
}
