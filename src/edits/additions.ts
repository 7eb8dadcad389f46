import { InputError } from '../dice/input-error.js';
import { type Amendment, among, changing, kindField, knowersOf, NAME, nodeField, picked } from '../kit/amendments.js';
import { DEVICE_KINDS } from '../kit/assets.js';
import { briefing } from '../kit/briefing.js';
import { learnOf } from '../kit/knowledge.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { FormField, Values } from '../model/form.js';
import { neighbors, nodeOf } from '../model/network.js';
import type { Referee } from '../model/referee.js';
import type { Node, Objective, Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';
import { byId, type Named } from '../model/vocabulary.js';
import { listed } from '../model/words.js';
import { mentions } from './review.js';

// What the GM can add to a run in any game. A new thing gets stock numbers, which can be changed like any others.

/** The first choice is the default, and gives away nothing that is still to be found. */
function seenBy(aware: string, everyone: string): FormField {
  return {
    id: 'known',
    label: 'Seen at once by',
    options: [
      { id: 'aware', label: aware },
      { id: 'yes', label: everyone },
      { id: 'no', label: 'Nobody: it has to be found' },
    ],
  };
}

interface News {
  readonly text: string;
  /** What those who hear it learn of. */
  readonly things: readonly string[];
  /** The nodes that a hacker has to have found, to hear it by default. */
  readonly near: readonly string[];
}

function announce({ scenario, state }: World, { known }: Values, referee: Referee, news: News): void {
  const hearers = known === 'no' ? [] : known === 'yes' ? state.hackers : knowersOf(state, ...news.near);
  for (const hacker of hearers) for (const id of news.things) learnOf(hacker.known, scenario.nodes, id);
  referee.tell(
    { text: news.text },
    hearers.map(({ id }) => id),
  );
}

const node: Amendment = {
  id: 'node',
  label: 'Add a node',
  fields: ({ nodes }, state) => [
    NAME,
    nodeField('link', 'Linked to', nodes, state),
    seenBy('Whoever has found the linked node', 'Every hacker'),
  ],
  amend: (scenario, { name, link }) => ({ ...scenario, nodes: [...scenario.nodes, { name, links: [link] }] }),
  enact(world, values, referee) {
    const { id, name, links } = world.scenario.nodes.at(-1) as Node;
    announce(world, values, referee, { text: `${name} is part of the network.`, things: [id], near: links });
  },
};

const link: Amendment = {
  id: 'link',
  label: 'Add a link',
  fields: ({ nodes }, state) => [
    nodeField('from', 'From', nodes, state),
    nodeField('to', 'To', nodes.toReversed(), state),
    seenBy('Whoever has found both ends', 'Every hacker, revealing both ends'),
  ],
  amend(scenario, values) {
    const from = picked(scenario.nodes, values.from);
    const to = picked(scenario.nodes, values.to);
    if (from === to) throw new InputError('A link joins two different nodes. Pick another for one end.');
    if (neighbors(scenario.nodes, from).includes(to))
      throw new InputError(`${from.name} and ${to.name} are linked already.`);
    return { ...scenario, nodes: changing(scenario.nodes, from.id, ({ links }) => ({ links: [...links, to.id] })) };
  },
  enact(world, values, referee) {
    const from = picked(world.scenario.nodes, values.from);
    const to = picked(world.scenario.nodes, values.to);
    const ends = [from.id, to.id];
    announce(world, values, referee, { text: `${from.name} links to ${to.name}.`, things: ends, near: ends });
  },
};

function asset({ adjustable }: RuleSet, id: string, list: 'files' | 'devices', own: FormField): Amendment {
  return {
    id,
    label: `Add a ${id}`,
    fields: ({ nodes }, state) => [
      NAME,
      own,
      nodeField('node', 'On', nodes, state),
      seenBy('Whoever has found its node', 'Every hacker, revealing its node'),
    ],
    amend: (scenario, values) => ({
      ...scenario,
      nodes: changing(scenario.nodes, values.node, (home) => ({
        [list]: [
          ...home[list],
          { name: values.name, [own.id]: values[own.id], ...(values.known === 'no' && adjustable?.outOfSight) },
        ],
      })),
    }),
    enact(world, values, referee) {
      const home = picked(world.scenario.nodes, values.node);
      const added = home[list].at(-1) as Named;
      const text = `${added.name} is on ${home.name}.`;
      announce(world, values, referee, { text, things: [added.id], near: [home.id] });
    },
  };
}

const WHEREABOUTS: FormField = {
  id: 'whereabouts',
  label: 'The players read',
  options: [
    { id: 'found', label: 'Its name, and its node if found' },
    { id: 'known', label: 'Its name and its node' },
    { id: 'unknown', label: 'Only its name' },
  ],
};

const NEED = among('optional', 'It is', [
  { id: 'no', name: 'Required' },
  { id: 'yes', name: 'Optional' },
]);

function objective(rules: RuleSet): Amendment {
  const deedsFor = (kind: string): string[] =>
    rules.deeds.filter(({ targets }) => targets.some((target) => target === kind)).map(({ id }) => id);
  return {
    id: 'objective',
    label: 'Add an objective',
    fields(scenario, { hackers }) {
      const found = new Set(hackers.flatMap(({ known }) => [...known.nodes, ...known.assets]));
      const targets = mentions(scenario)
        .map(({ id, name, kind }) => ({
          id,
          label: kind === 'target' || found.has(id) ? name : `${name} (not found yet)`,
          fits: deedsFor(kind),
        }))
        .filter(({ fits }) => fits.length > 0);
      const deeds = rules.deeds.filter(({ id }) => targets.some(({ fits }) => fits.includes(id)));
      return [
        { id: 'do', label: 'Deed', options: deeds.map(({ id, label }) => ({ id, label })) },
        { id: 'target', label: 'Target', options: targets, follows: 'do' },
        WHEREABOUTS,
        NEED,
      ];
    },
    amend(scenario, values, state) {
      const deed = byId(rules.deeds, values.do ?? '');
      const { id, name, kind } = picked(mentions(scenario), values.target);
      if (!deedsFor(kind).includes(deed.id))
        throw new InputError(`"${deed.label}" needs a ${listed(deed.targets, 'or')}, and ${name} is a ${kind}.`);
      const home = nodeOf(scenario.nodes, id);
      // Every seat reads the objectives, so one hacker's find is not enough.
      const isFound = !home || knowersOf(state, home.id).length === state.hackers.length;
      const whereabouts = values.whereabouts === 'found' ? (isFound ? 'known' : 'unknown') : values.whereabouts;
      return { ...scenario, objectives: [...scenario.objectives, { ...values, whereabouts }] };
    },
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
    hackers: [...scenario.hackers, { ...picked(scenario.hackers, like), name, id: undefined }],
  }),
  enact({ scenario }, _values, referee) {
    referee.tell({ text: `${scenario.hackers.at(-1)?.name} joins the run, and acts from the next round.` }, 'everyone');
  },
};

export function commonAmendments(rules: RuleSet): Amendment[] {
  return [
    node,
    link,
    asset(rules, 'file', 'files', { id: 'text', label: 'It reads' }),
    asset(rules, 'device', 'devices', kindField(DEVICE_KINDS)),
    objective(rules),
    hacker,
  ];
}
