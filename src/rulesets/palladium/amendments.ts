import { InputError } from '../../dice/input-error.js';
import { among, kindField, physicalAccess } from '../../engine/amendments.js';
import { characterOf } from '../../engine/character.js';
import { checked } from '../../engine/problems.js';
import type { Amendment } from '../../engine/rule-set.js';
import { ICE_KINDS, iceSchema } from './ice.js';
import { nodeAt, nodeFaced } from './places.js';
import { launch } from './security.js';
import type { Game } from './state.js';

const ice: Amendment<Game> = {
  id: 'defender',
  label: 'Send ICE',
  fields: ({ hackers }) => [
    kindField(ICE_KINDS),
    among('hacker', 'After', hackers),
    { id: 'name', label: 'Name', hint: 'optional' },
  ],
  enact(game, { hacker = '', ...written }, referee) {
    const jacker = characterOf(game, hacker);
    const { name } = jacker.sheet;
    const node = nodeAt(jacker) ?? nodeFaced(jacker);
    if (!node || jacker.now.exit) throw new InputError(`${name} is at no node, so no ICE can reach them.`);
    if (written.kind === 'tracer' && jacker.now.located) throw new InputError(`${name} has been located already.`);
    launch(jacker, referee, node, checked(iceSchema, written, 'The ICE'));
  },
};

const onSite = physicalAccess<Game>(
  () => ({ onSite: true }),
  () => ({ entry: true }),
);

export const AMENDMENTS: readonly Amendment<Game>[] = [ice, onSite];
