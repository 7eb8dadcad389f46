import { downloadFile, operateDevice } from '../../kit/assets.js';
import { tell } from '../../kit/character.js';
import { accomplish } from '../../kit/objectives.js';
import type { Referee } from '../../model/referee.js';
import { addOnce } from '../../model/vocabulary.js';
import { type Access, accessWith, controls, isLocked, startingLevel, whyOutOfReach } from './access.js';
import { addPoints } from './alerts.js';
import { bridgePoints } from './difficulty.js';
import { discover } from './discovery.js';
import { EVENTS } from './events.js';
import { type Asset, assetsOf, type Terminal } from './scenario.js';
import type { Slicer } from './state.js';
import { ACTION_IDS, type Step, type Work } from './steps.js';

export const TURNS_LOST = 2;

/** Does what a successful check was for. */
export function applySteps(access: Access, referee: Referee, steps: readonly Step[]): void {
  let fellShort = false;
  for (const step of steps.length > 1 ? steps.toSorted((a, b) => placeOf(a) - placeOf(b)) : steps) {
    if (step.kind === 'breach') breach(access, referee, step.terminal);
    else if (step.kind === 'bridge') fellShort = !bridge(access, referee, step.terminal);
    else if (step.kind === 'vi') seizeVi(access, referee);
    // A bridge that fell short takes the work that needed it along.
    else if (!fellShort || controls(accessWith(access, []), step.terminal)) work(access, referee, step);
  }
}

/** Getting in and across come first, whatever the order of ticking. */
function placeOf(step: Step): number {
  if (step.kind === 'breach') return -2;
  return step.kind === 'bridge' ? -1 : ACTION_IDS.indexOf(step.action);
}

function breach(slicer: Slicer, referee: Referee, seat: Terminal): void {
  tell(slicer, referee, EVENTS.breached(slicer.sheet, seat));
  hold(slicer, referee, seat);
  const inSight = slicer.scenario.nodes.filter(({ hidden }) => !hidden);
  const found = discover(slicer.now.known, inSight, []);
  if (found.length > 0) tell(slicer, referee, EVENTS.mapped(found));
}

/** Says whether it got there. */
function bridge(slicer: Access, referee: Referee, terminal: Terminal): boolean {
  const obstacle = whyOutOfReach(slicer, terminal);
  if (obstacle) {
    tell(slicer, referee, EVENTS.fellShort(terminal, obstacle));
    return false;
  }
  const points = bridgePoints(startingLevel(slicer), terminal.level);
  tell(slicer, referee, EVENTS.bridged(slicer.sheet, terminal));
  hold(slicer, referee, terminal);
  addPoints(slicer, referee, points, 'bridge');
  return true;
}

function hold(slicer: Slicer, referee: Referee, { id }: Terminal): void {
  addOnce(slicer.now.known.explored, id);
  accomplish(slicer, 'seize', id, referee);
}

function seizeVi({ scenario, state, sheet }: Slicer, referee: Referee): void {
  state.seized = TURNS_LOST;
  referee.tell(EVENTS.seizedVi(sheet, scenario.vi.name, TURNS_LOST), 'everyone');
}

function work(slicer: Slicer, referee: Referee, step: Work): void {
  const { action, terminal, asset } = step;
  if (action === 'search') search(slicer, referee, terminal);
  else if (!asset) change(slicer, referee, step);
  else if (action === 'decrypt') decrypt(slicer, referee, asset);
  else if (slicer.state.erased.includes(asset.id)) tell(slicer, referee, EVENTS.foundErased(asset));
  else if (isLocked(slicer, asset)) tell(slicer, referee, EVENTS.foundEncrypted(asset));
  else if ('kind' in asset) operateDevice(slicer, referee, asset, { goal: 'seize', verb: 'seizes' });
  else if (action === 'acquire') downloadFile(slicer, referee, asset, { goal: 'acquire', verb: 'acquires' });
  else change(slicer, referee, step);
}

function search(slicer: Slicer, referee: Referee, terminal: Terminal): void {
  slicer.now.known.searched.push(terminal.id);
  tell(
    slicer,
    referee,
    EVENTS.searched(terminal, discover(slicer.now.known, slicer.scenario.nodes, assetsOf(terminal))),
  );
}

function decrypt(slicer: Slicer, referee: Referee, asset: Asset): void {
  slicer.now.known.decrypted.push(asset.id);
  tell(slicer, referee, EVENTS.decrypted(slicer.sheet, asset));
  accomplish(slicer, 'decrypt', asset.id, referee);
}

/** Records data or erases it. */
function change(slicer: Slicer, referee: Referee, step: Work): void {
  const { state, sheet, now } = slicer;
  now.changes.push(step.key);
  if (step.action === 'erase') addOnce(state.erased, step.id);
  tell(slicer, referee, step.action === 'erase' ? EVENTS.erased(sheet, step) : EVENTS.recorded(sheet, step));
  accomplish(slicer, step.action, step.id, referee);
}
