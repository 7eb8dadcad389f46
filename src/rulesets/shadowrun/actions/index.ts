import type { Action } from '../../../kit/action.js';
import type { RollName } from '../../../kit/standing-modifiers.js';
import { BIOFEEDBACK, DUMPSHOCK } from '../harm.js';
import type { Game } from '../state.js';
import { analyze } from './analyze.js';
import { attack, DEFEND, SOAK } from './attack.js';
import { readBroadcast } from './broadcasts.js';
import { nextTurn } from './clock.js';
import { standDown, startAgent, switchReality } from './deck.js';
import { deception, logOn, validation } from './getting-in.js';
import { browse, control, disable, download, edit, loadIcon, search, upload } from './host-operations.js';
import { jackOut, logOff } from './leaving.js';
import { load, unload } from './loading.js';
import { maneuvers } from './maneuvers.js';
import { medic } from './medic.js';
import { oneShot } from './one-shot.js';
import { abandon, finishPass, hold, wait, waitForCrew } from './passing.js';
import { scan } from './scan.js';
import { somethingElse } from './something-else.js';

/** In the order in which a player sees them. */
export const ACTIONS: readonly Action<Game>[] = [
  ...[standDown, wait, finishPass],
  waitForCrew,
  deception,
  ...[download, browse, search, control],
  logOn,
  ...[attack, medic, scan],
  ...[logOff, jackOut],
  ...[analyze, readBroadcast, ...maneuvers],
  ...[edit, disable, upload, loadIcon],
  ...[load, unload, startAgent, switchReality, oneShot],
  ...somethingElse,
  ...[validation, abandon, hold, nextTurn],
];

export const MODIFIABLE: readonly RollName[] = [
  deception,
  { id: validation.id, label: 'Validate' },
  ...[analyze, search, browse, edit, control, disable, download],
  { id: upload.id, label: 'Upload' },
  { id: loadIcon.id, label: 'Load a new icon' },
  ...[logOff, scan],
  { id: oneShot.id, label: 'Improvise a program' },
  ...[attack, DEFEND, SOAK, ...maneuvers, medic, DUMPSHOCK, BIOFEEDBACK],
  { id: 'initiative', label: 'Initiative' },
];
