import type { Action } from '../../../kit/action.js';
import type { RollName } from '../../../kit/standing-modifiers.js';
import { waitingForCrew } from '../../../kit/waiting.js';
import { nextRound } from '../order.js';
import type { Game } from '../state.js';
import { WHOLE_TURN } from '../turns.js';
import { allAtOnce } from './all-at-once.js';
import { combined, pickPenalty, protocolActions, tick } from './protocol.js';
import { keepTrying, tryAgain } from './retry.js';
import { somethingElse } from './something-else.js';
import { boost, darkDestiny, lightDestiny, recover } from './spending.js';
import { spoof } from './spoof.js';
import { counterSlice, idle } from './vi.js';
import { disconnect, wait } from './without-a-check.js';

/** In the order in which a player sees them. */
export const ACTIONS: readonly Action<Game>[] = [
  ...[combined, boost, recover, allAtOnce, tryAgain, keepTrying],
  ...protocolActions,
  ...[spoof, lightDestiny, waitingForCrew(WHOLE_TURN), disconnect],
  ...somethingElse,
  ...[pickPenalty, darkDestiny, wait, tick],
  ...[counterSlice, idle, nextRound],
];

export const MODIFIABLE: readonly RollName[] = [
  ...protocolActions.map(({ id, label }) => ({ id, label: id === 'record' ? 'Record data' : label })),
  spoof,
];
