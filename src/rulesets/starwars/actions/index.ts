import type { Action } from '../../../kit/action.js';
import { declared } from '../../../kit/old-actions.js';
import type { Game } from '../state.js';
import { counterSlice, idle, nextRound } from './defenders.js';
import { combined, protocolActions, spoof, tick } from './slicing.js';
import { somethingElse } from './something-else.js';
import { boost, darkDestiny, disconnect, lightDestiny, pickPenalty, recover, wait } from './spending.js';

/** In the order in which a player sees them. */
export const ACTIONS: readonly Action<Game>[] = [
  ...[combined, boost, recover],
  ...protocolActions,
  ...[spoof, lightDestiny, disconnect],
  ...somethingElse,
  ...[pickPenalty, darkDestiny, wait, tick],
  ...[counterSlice, idle, nextRound],
].map(declared<Game>);

export const MODIFIABLE: readonly string[] = [...protocolActions, spoof].map(({ id }) => id);
