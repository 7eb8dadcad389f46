import { among, kindField, physicalAccess, picked } from '../../engine/amendments.js';
import { checked } from '../../engine/problems.js';
import type { Amendment } from '../../engine/rule-set.js';
import { GM_ONLY } from '../../engine/vocabulary.js';
import { IC_KINDS, icSchema } from './host.js';
import { startIc } from './start.js';
import type { Game } from './state.js';

const ic: Amendment<Game> = {
  id: 'defender',
  label: 'Start IC',
  fields: ({ nodes }) => [
    kindField(IC_KINDS),
    among('node', 'On', nodes),
    { id: 'skill', label: 'Skill', hint: "the host's Security" },
  ],
  enact({ scenario, state }, { node, ...written }, referee) {
    const host = picked(scenario.nodes, node);
    const { name } = startIc(state, host, checked(icSchema, written, 'The IC'));
    referee.tell({ text: `${host.name} starts ${name}.`, tone: 'bad' }, GM_ONLY);
  },
};

const jackpoint = physicalAccess<Game>(
  () => ({ link: 'wired' }),
  () => ({ entry: true }),
);

export const AMENDMENTS: readonly Amendment<Game>[] = [ic, jackpoint];
