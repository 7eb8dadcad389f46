import type { Action } from '../../../kit/action.js';
import { PROWL, VALIDATE } from '../detection.js';
import { SAVES } from '../harm.js';
import type { Game } from '../state.js';
import { nextRound } from './clock.js';
import { advance, attack } from './defenders.js';
import { closeIn, lashOut, shoot, strike } from './fighting.js';
import { jackOut, pullThePlug, wait } from './getting-out.js';
import { ghostKey, tamperings } from './ghosthacking.js';
import { enter, force, goTo } from './moving.js';
import { alter, improvise, load, reload, restore, runProgram } from './programming.js';
import { somethingElse } from './something-else.js';
import { decrypt, disable, download, edit, operate, search } from './tasks.js';

/** In the order in which a player sees them. */
export const ACTIONS: readonly Action<Game>[] = [
  ...[strike, shoot, lashOut, closeIn, reload],
  ...[enter, force, ghostKey],
  ...[...tamperings, decrypt, download, operate, search],
  goTo,
  ...[edit, disable],
  ...[load, runProgram, improvise, restore, alter],
  ...[jackOut, pullThePlug, wait],
  ...somethingElse,
  ...[advance, attack, nextRound],
];

const PERCENTILE = [
  enter,
  force,
  search,
  decrypt,
  download,
  operate,
  edit,
  disable,
  reload,
  improvise,
  restore,
  alter,
  PROWL,
  VALIDATE,
];

export const MODIFIABLE: readonly string[] = [
  ...[...PERCENTILE, ghostKey, ...tamperings].map(({ id }) => id),
  ...['strike', 'parry', 'dodge', 'initiative', ...SAVES],
];
