import { InputError } from '../dice/input-error.js';
import { applyEffect } from '../heist/effects.js';
import { linked } from '../heist/reshaping.js';
import { type Amendment, among, changing, kindField, knowersOf, NAME, nodeField, picked } from '../kit/amendments.js';
import { DEVICE_KINDS } from '../kit/assets.js';
import { learnOf } from '../kit/knowledge.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { FormField, Values } from '../model/form.js';
import { neighbors } from '../model/network.js';
import type { Referee } from '../model/referee.js';
import type { Node, Scenario } from '../model/scenario.js';
import type { HackerState, State, World } from '../model/state.js';
import type { Named } from '../model/vocabulary.js';
import { memberAddition } from './crew.js';
import { objectiveFields, objectiveFrom } from './objective-form.js';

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

function hearersOf(state: State, known: string | undefined, near: readonly string[]): HackerState[] {
  return known === 'no' ? [] : known === 'yes' ? state.hackers : knowersOf(state, ...near);
}

function announce({ scenario, state }: World, { known }: Values, referee: Referee, news: News): void {
  const hearers = hearersOf(state, known, news.near);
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

function link(rules: RuleSet): Amendment {
  return {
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
      return linked(rules, scenario, [from.id, to.id]);
    },
    perform(stage, { from = '', to = '', known }, referee) {
      const link = [from, to];
      applyEffect({ rules, stage, referee, learners: hearersOf(stage.state, known, link) }, { link });
    },
  };
}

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

function objective(rules: RuleSet): Amendment {
  return {
    id: 'objective',
    label: 'Add an objective',
    fields: ({ scenario, state }) => objectiveFields(rules, scenario, state),
    amend: (scenario, values, state) => ({
      ...scenario,
      objectives: [...scenario.objectives, objectiveFrom(rules, { scenario, state }, values)],
    }),
    perform: (stage, _values, referee) =>
      applyEffect({ rules, stage, referee }, { objective: stage.scenario.objectives.at(-1) }),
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
    link(rules),
    asset(rules, 'file', 'files', { id: 'text', label: 'It reads' }),
    asset(rules, 'device', 'devices', kindField(DEVICE_KINDS)),
    objective(rules),
    hacker,
    ...memberAddition(rules),
  ];
}
