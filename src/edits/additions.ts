import { partition } from 'es-toolkit';
import { InputError } from '../dice/input-error.js';
import {
  type Amendment,
  among,
  changing,
  kindField,
  knowersOf,
  markUnfound,
  NAME,
  nodeField,
  picked,
} from '../kit/amendments.js';
import { DEVICE_KINDS } from '../kit/assets.js';
import { briefing, goalsOf } from '../kit/briefing.js';
import { learnOf } from '../kit/knowledge.js';
import type { ObjectiveKind } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { compiled } from '../model/compiled.js';
import type { FormField, Values } from '../model/form.js';
import { neighbors, nodeOf } from '../model/network.js';
import type { Objective } from '../model/objective.js';
import type { Referee } from '../model/referee.js';
import type { Node, Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';
import { byId, type Named } from '../model/vocabulary.js';
import { listed } from '../model/words.js';
import { memberAddition } from './crew.js';
import { type NamedThing, namedThings } from './named-things.js';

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
  fields: (world) => [
    NAME,
    nodeField('link', 'Linked to', world),
    seenBy('Whoever has found the linked node', 'Every hacker'),
  ],
  amend: (scenario, { name, link }) => ({ ...scenario, nodes: [...scenario.nodes, { name, links: [link] }] }),
  perform(world, values, referee) {
    const { id, name, links } = world.scenario.nodes.at(-1) as Node;
    announce(world, values, referee, { text: `${name} is part of the network.`, things: [id], near: links });
  },
};

const link: Amendment = {
  id: 'link',
  label: 'Add a link',
  fields(world) {
    const from = nodeField('from', 'From', world);
    // The other way round, so that the two ends start out different.
    const to = { id: 'to', label: 'To', options: from.options?.toReversed() };
    return [from, to, seenBy('Whoever has found both ends', 'Every hacker, revealing both ends')];
  },
  amend(scenario, values) {
    const from = picked(scenario.nodes, values.from);
    const to = picked(scenario.nodes, values.to);
    if (from === to) throw new InputError('A link joins two different nodes. Pick another for one end.');
    if (neighbors(scenario.nodes, from).includes(to))
      throw new InputError(`${from.name} and ${to.name} are linked already.`);
    return { ...scenario, nodes: changing(scenario.nodes, from.id, ({ links }) => ({ links: [...links, to.id] })) };
  },
  perform(world, values, referee) {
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
    fields: (world) => [
      NAME,
      own,
      nodeField('node', 'On', world),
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
    perform(world, values, referee) {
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

/** A place or a task may have the id of something else. */
function targetOf(things: readonly NamedThing[], goal: ObjectiveKind, id?: string): NamedThing {
  return things.find((thing) => thing.id === id && goal.targets.includes(thing.kind)) ?? picked(things, id);
}

function objective(rules: RuleSet): Amendment {
  const goalsFor = (kind: string): string[] =>
    goalsOf(rules)
      .filter(({ targets }) => targets.includes(kind))
      .map(({ id }) => id);
  const choicesIn = compiled((scenario: Scenario) => {
    const targets = namedThings(rules, scenario)
      .map(({ id, name, kind }) => ({ id, label: name, fits: goalsFor(kind) }))
      .filter(({ fits }) => fits.length > 0);
    const goals = goalsOf(rules).filter(({ id }) => targets.some(({ fits }) => fits.includes(id)));
    const [inNetwork, others] = partition(targets, ({ id }) => nodeOf(scenario.nodes, id) !== undefined);
    return { goals: goals.map(({ id, label }) => ({ id, label })), inNetwork, others };
  });
  return {
    id: 'objective',
    label: 'Add an objective',
    fields({ scenario, state }) {
      const { goals, inNetwork, others } = choicesIn(scenario);
      return [
        { id: 'do', label: 'Goal', options: goals },
        { id: 'target', label: 'Target', options: [...markUnfound(inNetwork, state), ...others], follows: 'do' },
        WHEREABOUTS,
        NEED,
      ];
    },
    amend(scenario, values, state) {
      const goal = byId(goalsOf(rules), values.do ?? '');
      const { id, name, kind } = targetOf(namedThings(rules, scenario), goal, values.target);
      if (!goal.targets.includes(kind))
        throw new InputError(`"${goal.label}" needs a ${listed(goal.targets, 'or')}, and ${name} is a ${kind}.`);
      const home = nodeOf(scenario.nodes, id);
      // Every seat reads the objectives, so one hacker's find is not enough.
      const isFound = !home || knowersOf(state, home.id).length === state.hackers.length;
      const whereabouts = values.whereabouts === 'found' ? (isFound ? 'known' : 'unknown') : values.whereabouts;
      return { ...scenario, objectives: [...scenario.objectives, { ...values, whereabouts }] };
    },
    perform({ scenario }, _values, referee) {
      const added = scenario.objectives.at(-1) as Objective;
      referee.tell({ text: `A new objective: ${briefing(rules, scenario, added)}.` }, 'everyone');
    },
  };
}

const hacker: Amendment = {
  id: 'hacker',
  label: 'Add a hacker',
  fields: ({ scenario: { hackers } }) => [NAME, among('like', 'With the sheet of', hackers)],
  amend: (scenario: Scenario, { name, like }) => ({
    ...scenario,
    hackers: [...scenario.hackers, { ...picked(scenario.hackers, like), name, id: undefined }],
  }),
  perform({ scenario }, _values, referee) {
    referee.tell({ text: `${scenario.hackers.at(-1)?.name} joins the run, and acts from the next round.` }, 'everyone');
  },
};

export function additions(rules: RuleSet): Amendment[] {
  return [
    node,
    link,
    asset(rules, 'file', 'files', { id: 'text', label: 'It reads' }),
    asset(rules, 'device', 'devices', kindField(DEVICE_KINDS)),
    objective(rules),
    hacker,
    ...memberAddition(rules),
  ];
}
