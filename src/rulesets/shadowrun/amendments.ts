import { type Adjustable, type Amendment, among, kindField, physicalAccess, picked } from '../../kit/amendments.js';
import { checkedForm } from '../../kit/form-values.js';
import { GM_ONLY } from '../../model/vocabulary.js';
import { EVENTS } from './events.js';
import { IC, IC_KINDS, icSchema } from './host.js';
import { startIc } from './start.js';
import type { Game } from './state.js';

const ic: Amendment<Game> = {
  id: 'defender',
  label: 'Start IC',
  fields: ({ scenario }) => [
    kindField(IC_KINDS, IC.namesIn(scenario)),
    among('node', 'On', scenario.nodes),
    { id: 'skill', label: 'Skill', hint: "the host's Security" },
  ],
  perform(game, { node, ...written }, referee) {
    const host = picked(game.scenario.nodes, node);
    const started = startIc(game, host, checkedForm(icSchema, IC.filled(game.scenario, written)));
    referee.tell(EVENTS.icStarted(host, started), GM_ONLY);
  },
};

const jackpoint = physicalAccess<Game>(
  () => ({ link: 'wired' }),
  () => ({ entry: true }),
);

export const AMENDMENTS: readonly Amendment<Game>[] = [ic, jackpoint];

export const ADJUSTABLE: Adjustable = {
  meters: {
    'icon.boxes': 'Icon damage',
    'icon.pool': 'Hacking Pool left',
    'agent.boxes': "Agent's damage",
    'agent.pool': "Agent's pool left",
    'ic.boxes': 'Damage',
    'ic.pool': 'Pool left',
    'ic.skill': 'Skill',
    'programs.rating': 'Rating as it runs',
    bod: 'Bod',
    evasion: 'Evasion',
    masking: 'Masking',
    sensors: 'Sensors',
    stun: 'Stun damage',
    physical: 'Physical damage',
    failedLogoffs: 'Failed log-offs',
    tally: 'Security tally',
  },
  fixed: ['in', 'broadcast', 'model', 'agent.kind'],
};
