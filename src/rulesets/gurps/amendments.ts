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
import { addOnce } from '../../model/vocabulary.js';
import { rollAiSkill } from './ai-skills.js';
import { EVENTS } from './events.js';
import { fightWith } from './fights.js';
import { reinforcing } from './reinforcements.js';
import { OFFENSIVE, PROGRAMS } from './software.js';
import type { Game } from './state.js';

const sysop: Amendment<Game> = {
  id: 'defender',
  label: 'Add a sysop',
  fields: ({ scenario: { nodes } }) => [
    NAME,
    among('node', 'On', nodes),
    { id: 'operation', label: 'Computer Operation', hint: '14' },
  ],
  amend: (scenario, { name, node, operation = '14' }) => ({
    ...scenario,
    nodes: changing(scenario.nodes, node, () => ({ sysop: { name, skills: { operation } } })),
  }),
  perform({ scenario, state }, { node }, referee) {
    const system = picked(scenario.nodes, node);
    const fighting = state.hackers.filter((now) => fightWith(now, system));
    for (const { known } of fighting) addOnce(known.sysops, system.id);
    referee.tell(
      EVENTS.sysopAdded(system),
      fighting.map(({ id }) => id),
    );
  },
};

const ice: Amendment<Game> = {
  id: 'ice',
  label: 'Arm a system',
  help: "Gives it a program, at the system's Complexity unless the catalog says otherwise.",
  fields: ({ scenario }) => [kindField(OFFENSIVE, PROGRAMS.namesIn(scenario)), among('node', 'On', scenario.nodes)],
  amend: (scenario, { node = '', kind: name = '' }) => reinforcing.amend(scenario, { node, name }),
  perform: (game, { node = '', kind: name = '' }, referee) => reinforcing.perform(game, { node, name }, referee),
};

const onSite = physicalAccess<Game>(
  () => ({}),
  () => ({ entry: true }),
);

export const AMENDMENTS: readonly Amendment<Game>[] = [sysop, ice, onSite, rollAiSkill];

export const ADJUSTABLE: Adjustable = {
  meters: {
    injury: 'Injury',
    shock: 'Shock',
    lostIq: 'IQ lost',
    disadvantages: 'Points of disadvantages to pick',
    luckUsed: 'Luck used',
    cutAt: 'Turn in which the line is cut',
  },
};
