import type { Action } from '../../../kit/action.js';
import type { RollName } from '../../../kit/standing-modifiers.js';
import { titledOptions } from '../../../model/words.js';
import { PROWL, VALIDATE } from '../detection.js';
import type { Game } from '../state.js';
import { nextRound } from './clock.js';
import { call, meet } from './contacts.js';
import { advance, attack } from './defenders.js';
import { closeIn, lashOut, shoot, strike } from './fighting.js';
import { pullThePlug, wait, waitForCrew } from './getting-out.js';
import { command, ghostKey, tamperings } from './ghosthacking.js';
import { jackOut } from './jacking-out.js';
import { enter, force, goTo } from './moving.js';
import { alter, improvise, load, reload, restore, runProgram } from './programming.js';
import { somethingElse } from './something-else.js';
import { decrypt, disable, download, edit, operate, search } from './tasks.js';

/** In the order in which a player sees them. */
export const ACTIONS: readonly Action<Game>[] = [
  ...[strike, shoot, lashOut, closeIn, reload],
  ...[enter, force, ghostKey],
  ...[...tamperings, command, decrypt, download, operate, meet, search],
  waitForCrew,
  goTo,
  ...[edit, disable],
  ...[load, runProgram, improvise, restore, alter],
  call,
  ...[jackOut, pullThePlug, wait],
  ...somethingElse,
  ...[advance, attack, nextRound],
];

export const MODIFIABLE: readonly RollName[] = [
  enter,
  { id: force.id, label: 'Force a way in' },
  ...[search, decrypt, download, operate, edit, disable, reload],
  { id: improvise.id, label: 'Make a weapon of a program' },
  { id: restore.id, label: 'Turn a program back' },
  { id: alter.id, label: 'Rewrite a program' },
  ...[PROWL, VALIDATE],
  { id: ghostKey.id, label: 'Crack a ghost key' },
  { id: 'obedience', label: 'Plant obedience' },
  { id: 'personality', label: 'Rewrite a personality' },
  { id: 'memories', label: 'Replace memories' },
  ...titledOptions(['strike', 'parry', 'dodge', 'initiative']),
  { id: 'link-shock', label: 'Save against Link Shock' },
  { id: 'coma', label: 'Save against coma' },
];
