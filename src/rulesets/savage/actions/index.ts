import type { Action } from '../../../kit/action.js';
import type { RollName } from '../../../kit/standing-modifiers.js';
import { breakFree } from '../decking/afflicted-hackers.js';
import { question } from '../decking/asking.js';
import { droneFire } from '../decking/drones.js';
import { fallBack } from '../decking/falling-back.js';
import { anHour, dealJoker, doubt, endEffect, shakeOperator, steady, sunset, takeOut } from '../decking/gm-calls.js';
import { cancel, cast, improvise, modify, prepare, tickTarget } from '../decking/planning.js';
import { PUPPETRY } from '../decking/puppets.js';
import { castAgain } from '../decking/running-again.js';
import { talk } from '../decking/talking.js';
import { targetCast, targetTurn } from '../decking/target-turn.js';
import { comeTo, discharge, lift, maintain, soulDrain } from '../decking/upkeep.js';
import { SOAK, SURVIVE } from '../harm.js';
import type { Game } from '../state.js';
import { nextRound } from './clock.js';
import { datamine, download, edit, replace } from './data.js';
import { attack, hold, recover, search } from './defenders.js';
import { addToVci, disable, operate } from './devices.js';
import { backdoor, breach, identify, keepTrying, ping, reenter } from './getting-in.js';
import { leave, logout, secureLogout } from './getting-out.js';
import { breakerActions, strike } from './ic-breakers.js';
import { multiAction, rally, shakeOff, wait, waitForCrew } from './own-turn.js';
import { somethingElse } from './something-else.js';
import { abandon, work } from './tasks.js';

/** In the order in which a player sees them. */
export const ACTIONS: readonly Action<Game>[] = [
  ...[rally, shakeOff, breakFree, work, abandon],
  ...[cast, tickTarget, modify, cancel, comeTo],
  ...[maintain, discharge, ...PUPPETRY, question, talk],
  ...[castAgain, prepare, improvise, soulDrain, lift, fallBack],
  ...[reenter, breach, identify, ping, keepTrying],
  ...[download, datamine],
  ...[operate, addToVci, droneFire, disable],
  strike,
  ...breakerActions,
  ...[edit, replace, backdoor],
  ...[secureLogout, logout, leave],
  ...somethingElse,
  ...[wait, waitForCrew, multiAction],
  ...[takeOut, steady, shakeOperator, endEffect, doubt, dealJoker, anHour, sunset],
  ...[targetTurn, targetCast, search, attack, recover, hold, nextRound],
];

const SKILL_ROLLS = [
  ping,
  identify,
  breach,
  datamine,
  edit,
  backdoor,
  operate,
  disable,
  addToVci,
  strike,
  secureLogout,
];

export const MODIFIABLE: readonly RollName[] = [
  ...SKILL_ROLLS,
  ...breakerActions,
  rally,
  SOAK,
  SURVIVE,
  { id: cast.id, label: 'Run a program' },
  { id: improvise.id, label: 'Plan a hack on the fly' },
  { id: comeTo.id, label: 'Recover from being Stunned' },
  { id: breakFree.id, label: 'Shake off a program' },
  { id: talk.id, label: 'Talk a foe round' },
  { id: droneFire.id, label: "Fire a drone's weapon" },
];
