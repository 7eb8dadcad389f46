import { DEVICE_KINDS } from './assets.js';
import { briefing } from './objectives.js';
import type { Referee } from './referee.js';
import type { Amendment, RuleSet, Values } from './rule-set.js';
import { type Node, type Objective, type Scenario, thingsIn } from './scenario.js';
import { learnOf, type World } from './state.js';
import type { FormField } from './view.js';
import { byId, GM_ONLY, type Named } from './vocabulary.js';
import { slug, titledOptions } from './words.js';

// What the GM can add to a run in any game. A new thing gets stock numbers, which can be changed like any others.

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

const KNOWN: FormField = {
  id: 'known',
  label: 'The hackers',
  options: [
    { id: 'yes', label: 'See it at once' },
    { id: 'no', label: 'Have to find it' },
  ],
};

function announce({ scenario, state }: World, { known }: Values, referee: Referee, text: string, ids: string[]): void {
  if (known === 'yes')
    for (const hacker of state.hackers) for (const id of ids) learnOf(hacker.known, scenario.nodes, id);
  referee.tell({ text }, known === 'yes' ? 'everyone' : GM_ONLY);
}

const node: Amendment = {
  id: 'node',
  label: 'Add a node',
  fields: ({ nodes }) => [NAME, among('link', 'Linked to', nodes), KNOWN],
  amend: (scenario, { name, link }) => ({ ...scenario, nodes: [...scenario.nodes, { name, links: [link] }] }),
  enact(world, values, referee) {
    const { id, name } = world.scenario.nodes.at(-1) as Node;
    announce(world, values, referee, `${name} is part of the network.`, [id]);
  },
};

const link: Amendment = {
  id: 'link',
  label: 'Add a link',
  fields: ({ nodes }) => [among('from', 'From', nodes), among('to', 'To', nodes.toReversed()), KNOWN],
  amend: (scenario, { from, to }) => ({
    ...scenario,
    nodes: changing(scenario.nodes, from, ({ links }) => ({ links: [...new Set([...links, to])] })),
  }),
  enact(world, values, referee) {
    const from = picked(world.scenario.nodes, values.from);
    const to = picked(world.scenario.nodes, values.to);
    announce(world, values, referee, `${from.name} links to ${to.name}.`, [from.id, to.id]);
  },
};

function asset(id: string, list: 'files' | 'devices', own: FormField): Amendment {
  return {
    id,
    label: `Add a ${id}`,
    fields: ({ nodes }) => [NAME, own, among('node', 'On', nodes), KNOWN],
    amend: (scenario, values) => ({
      ...scenario,
      nodes: changing(scenario.nodes, values.node, (home) => ({
        [list]: [...home[list], { name: values.name, [own.id]: values[own.id] }],
      })),
    }),
    enact(world, values, referee) {
      const home = picked(world.scenario.nodes, values.node);
      const added = home[list].at(-1) as Named;
      announce(world, values, referee, `${added.name} is on ${home.name}.`, [added.id]);
    },
  };
}

function objective(rules: RuleSet): Amendment {
  const need = [
    { id: 'no', name: 'Required' },
    { id: 'yes', name: 'Optional' },
  ];
  return {
    id: 'objective',
    label: 'Add an objective',
    fields: ({ nodes, targets = [] }) => [
      { id: 'do', label: 'Deed', options: rules.deeds.map(({ id, label }) => ({ id, label })) },
      among('target', 'Target', [...thingsIn(nodes), ...targets]),
      among('optional', 'It is', need),
    ],
    amend: (scenario, values) => ({ ...scenario, objectives: [...scenario.objectives, values] }),
    enact({ scenario }, _values, referee) {
      const added = scenario.objectives.at(-1) as Objective;
      referee.tell({ text: `A new objective: ${briefing(rules, scenario, added)}.` }, 'everyone');
    },
  };
}

const hacker: Amendment = {
  id: 'hacker',
  label: 'Add a hacker',
  fields: ({ hackers }) => [NAME, among('like', 'With the sheet of', hackers)],
  amend: (scenario: Scenario, { name, like }) => ({
    ...scenario,
    hackers: [...scenario.hackers, { ...picked(scenario.hackers, like), name, id: name && slug(name) }],
  }),
  enact({ scenario }, _values, referee) {
    referee.tell({ text: `${scenario.hackers.at(-1)?.name} joins the run, and acts from the next round.` }, 'everyone');
  },
};

export function commonAmendments(rules: RuleSet): Amendment[] {
  return [
    node,
    link,
    asset('file', 'files', { id: 'text', label: 'It reads' }),
    asset('device', 'devices', kindField(DEVICE_KINDS)),
    objective(rules),
    hacker,
  ];
}

/** Each game says what changes, on the hacker's sheet and on the node, when someone gets to its hardware. */
export function physicalAccess<Game extends World>(
  onSheet: (sheet: Game['scenario']['hackers'][number]) => object,
  onNode: (node: Game['scenario']['nodes'][number]) => object,
): Amendment<Game> {
  return {
    id: 'access',
    label: 'Grant physical access',
    fields: ({ hackers, nodes }) => [among('hacker', 'For', hackers), among('node', 'To', nodes)],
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
