import {
  type Adjustable,
  type Amendment,
  among,
  changing,
  kindField,
  NAME,
  physicalAccess,
  picked,
} from '../../kit/amendments.js';
import { GM_ONLY } from '../../model/vocabulary.js';
import type { Target } from './decking/targets.js';
import { KINDS, TARGETS } from './decking/targets.js';
import { EVENTS } from './events.js';
import { heist } from './heist.js';
import type { Game } from './state.js';

const target: Amendment<Game> = {
  id: 'target',
  label: 'Add to the scene',
  handy: true,
  fields: ({ scenario }) => [
    NAME,
    kindField(KINDS, TARGETS.namesIn(scenario)),
    { id: 'firewall', label: 'Firewall', hint: '4' },
    { id: 'toughness', label: 'Toughness', hint: 'empty if you track damage' },
    among('ally', 'Side', [
      { id: 'no', name: 'Against the crew' },
      { id: 'yes', name: 'With the crew' },
    ]),
    among('unplugged', 'Plugs', [
      { id: 'no', name: 'Plugged in' },
      { id: 'yes', name: 'Unplugged' },
    ]),
  ],
  amend(scenario, values) {
    // The form always says "no" unless it is changed, which must not undo what a catalog's entry says.
    const added = { ...values, unplugged: values.unplugged === 'yes' || undefined };
    return { ...scenario, targets: [...scenario.targets, added] };
  },
  perform: ({ scenario }, _values, referee) =>
    referee.tell(EVENTS.targetAdded(scenario.targets.at(-1) as Target), 'everyone'),
};

const sysop: Amendment<Game> = {
  id: 'defender',
  label: 'Add a sysop',
  fields: ({ scenario: { nodes } }) => [
    NAME,
    among('node', 'On', nodes),
    { id: 'toughness', label: 'Toughness', hint: '5' },
  ],
  amend: (scenario, { name, node, toughness }) => ({
    ...scenario,
    nodes: changing(scenario.nodes, node, () => ({ sysop: { name, toughness } })),
  }),
  perform({ scenario }, { node }, referee) {
    const network = picked(scenario.nodes, node);
    referee.tell(EVENTS.sysopAdded(network), GM_ONLY);
  },
};

const alarm: Amendment<Game> = {
  id: 'alarm',
  label: 'Raise or end an alarm',
  fields: ({ scenario: { nodes }, state: { alarms } }) => [
    among(
      'node',
      'Alarm',
      nodes.map(({ id, name }) => ({ id, name: `${alarms.includes(id) ? 'End' : 'Raise'} it on ${name}` })),
    ),
  ],
  perform: (game, { node = '' }, referee) =>
    heist.alarm[game.state.alarms.includes(node) ? 'lower' : 'raise'](game, referee, node),
};

const cable = physicalAccess<Game>(
  ({ plugs }) => ({ plugs: plugs === 'wireless' ? 'both' : plugs }),
  ({ entry }) => ({ entry: entry === 'none' || entry === 'cabled' ? 'cabled' : 'both' }),
);

export const AMENDMENTS: readonly Amendment<Game>[] = [target, alarm, sysop, cable];

export const ADJUSTABLE: Adjustable = {
  meters: {
    bennies: 'Bennies left',
    wounds: 'Wounds',
    fatigue: 'Fatigue',
    spent: 'Program Points spent',
    pingBonus: 'Bonus from the last ping',
    guardsAt: 'Round in which guards arrive',
  },
  fixed: ['alarm', 'overlay', 'hackers.bennies', 'targets.device'],
};
