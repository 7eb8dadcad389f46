import { InputError } from '../../dice/input-error.js';
import { type Adjustable, type Amendment, among, kindField, physicalAccess } from '../../kit/amendments.js';
import { characterOf } from '../../kit/character.js';
import { checkedForm } from '../../kit/form-values.js';
import { GM_ONLY } from '../../model/vocabulary.js';
import { titled } from '../../model/words.js';
import { EVENTS } from './events.js';
import { launch } from './foes.js';
import { ICE, ICE_KINDS, iceSchema } from './ice.js';
import { nearestNode } from './places.js';
import { RESPONSE_WORDS, RESPONSES, type Step } from './security-steps.js';
import type { Game } from './state.js';

const ice: Amendment<Game> = {
  id: 'defender',
  label: 'Send ICE',
  fields: ({ scenario }) => [
    kindField(ICE_KINDS, ICE.namesIn(scenario)),
    among('hacker', 'After', scenario.hackers),
    { id: 'name', label: 'Name', hint: 'optional' },
  ],
  perform(game, { hacker: id = '', ...written }, referee) {
    const hacker = characterOf(game, id);
    const { name } = hacker.sheet;
    const node = nearestNode(hacker);
    if (!node || hacker.now.exit) throw new InputError(`${name} is at no node, so no ICE can reach them.`);
    const sent = checkedForm(iceSchema, ICE.filled(game.scenario, written));
    if (sent.kind === 'tracer' && hacker.now.located) throw new InputError(`${name} has been located already.`);
    launch(hacker, referee, node, sent);
  },
};

const step: Amendment<Game> = {
  id: 'step',
  label: 'Add a Security Step',
  fields: () => [
    { id: 'at', label: 'At a Total of', hint: '1' },
    { id: 'do', label: 'The system', options: RESPONSES.map((id) => ({ id, label: titled(RESPONSE_WORDS[id]) })) },
  ],
  amend: (scenario, { at = '1', ...rest }) => ({ ...scenario, steps: [...scenario.steps, { at, ...rest }] }),
  perform({ scenario }, _values, referee) {
    referee.tell(EVENTS.stepAdded(scenario.steps.at(-1) as Step), GM_ONLY);
  },
};

const onSite = physicalAccess<Game>(
  () => ({ onSite: true }),
  () => ({ entry: true }),
);

export const AMENDMENTS: readonly Amendment<Game>[] = [ice, step, onSite];

export const ADJUSTABLE: Adjustable = {
  meters: {
    'damage.vdc': 'V.D.C. lost',
    'damage.dtc': 'D.T.C. lost',
    'damage.tdc': 'T.D.C. lost',
    'foes.vdc': 'V.D.C. left',
    'foes.dtc': 'D.T.C. left',
    'foes.bonus': 'Combat bonus',
    'foes.actions': 'Actions',
    'foes.iq': 'I.Q.',
    total: 'Security Total',
    worse: 'Colors worse than at the start',
  },
  fixed: ['themes', 'system', 'shelf', 'storage', 'model', 'table'],
};
