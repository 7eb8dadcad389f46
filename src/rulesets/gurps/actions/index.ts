import type { Action } from '../../../kit/action.js';
import type { RollName } from '../../../kit/standing-modifiers.js';
import { waitingForCrew } from '../../../kit/waiting.js';
import { DEFEND } from '../contest.js';
import { HEALTH } from '../health.js';
import type { Game } from '../state.js';
import { HACKER_TURN } from '../turns.js';
import { attacks } from './attacks.js';
import { nextTurn } from './clock.js';
import { search, traceAction } from './defenders.js';
import { evade } from './evasion.js';
import { createAccount, penetrate, reconnect } from './getting-in.js';
import { dropOffline, leave, reinstall, wait } from './own-turn.js';
import { somethingElse } from './something-else.js';
import { disable, download, edit, operate, overreach } from './tasks.js';

/** In the order in which a player sees them. */
export const ACTIONS: readonly Action<Game>[] = [
  ...[evade, dropOffline],
  ...[reconnect, reinstall, penetrate],
  ...[download, operate],
  ...attacks,
  ...[edit, disable],
  waitingForCrew(HACKER_TURN),
  leave,
  ...somethingElse,
  ...[createAccount, overreach, wait],
  ...[traceAction, search, nextTurn],
];

export const MODIFIABLE: readonly RollName[] = [
  ...[penetrate, evade, traceAction, ...attacks],
  { id: DEFEND, label: 'Defend' },
  { id: HEALTH, label: 'Health' },
];
