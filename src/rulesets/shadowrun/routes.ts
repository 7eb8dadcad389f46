import { briefedNode } from '../../kit/objectives.js';
import { nodeOf } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import { sortFew } from '../../model/quick.js';
import type { Move } from '../../model/vocabulary.js';
import { isBeaten, isInSight, isInside, SAN_RULES } from './actions/getting-in.js';
import { BOXES, FULL_MONITOR } from './damage.js';
import { isPublicGrid } from './grids.js';
import { dumpshockFor, risksDumpshock } from './harm.js';
import { type Host, holdsData } from './host.js';
import { hostOf, type Intruder } from './icons.js';
import { threatsTo } from './knowledge.js';
import { TRIES } from './standing-orders.js';
import type { Decker } from './state.js';
import { isUnderWay, isWorthRetrying, taskId } from './tasks.js';

// The plain way to each objective, and out again. The autopilot follows it, and the list marks it.

export function move(action: string, target?: string): Move {
  return { action, target };
}

export const JACKING_IN = [move('switch', 'vr'), move('switch', 'keyboard')];

export function planRetries(decker: Decker, moves: Move[]): void {
  for (const task of decker.now.tasks)
    if (isWorthRetrying(decker, task)) moves.push(move('abandon', taskId(decker, task)));
}

export function homeOf({ scenario, now }: Decker, goal: Objective): Host | undefined {
  return now.known.assets.includes(goal.target)
    ? nodeOf(scenario.nodes, goal.target)
    : briefedNode(scenario.nodes, goal);
}

export function isHere(decker: Decker, goal: Objective): boolean {
  return decker.now.at !== undefined && homeOf(decker, goal)?.id === decker.now.at;
}

export function hereFirst(decker: Decker, goals: Objective[]): Objective[] {
  return sortFew(goals, (a, b) => Number(isHere(decker, b)) - Number(isHere(decker, a)));
}

export function planGoal(icon: Intruder, goal: Objective, moves: Move[]): void {
  const { decker } = icon;
  const { scenario, now } = decker;
  if (now.tasks.some(({ kind, target }) => kind === goal.do && target === goal.target)) return;
  const home = homeOf(decker, goal);
  const host = hostOf(icon);
  const here = host && isInside(decker, host) ? host : undefined;
  if (home && goal.do === 'validation') moves.push(move('validation', home.id));
  if (home && home === here) {
    if (goal.target === home.id || now.known.assets.includes(goal.target)) moves.push(move(goal.do, goal.target));
    else planSearch(decker, goal, home, moves);
    return;
  }
  if (!home && here) planSearch(decker, goal, here, moves);
  if (!home || !isInSight(decker, home)) planGridSearch(decker, moves);
  const isUnentered = (other: Host): boolean => isInSight(decker, other) && !now.known.explored.includes(other.id);
  for (const way of home && isInSight(decker, home) ? [home] : scenario.nodes.filter(isUnentered))
    moves.push(move(isBeaten(decker, SAN_RULES.deception, way) ? 'log-on' : 'deception', way.id));
}

/** A host that is not in sight may be on a public grid that they have entered. */
function planGridSearch({ scenario, now: { known } }: Decker, moves: Move[]): void {
  for (const node of scenario.nodes)
    if (isPublicGrid(node) && known.explored.includes(node.id) && !known.searched.includes(node.id))
      moves.push(move('search', node.id), move('log-on', node.id));
}

/** A file may be in the main store or in one that Search has still to find. */
function planSearch(decker: Decker, goal: Objective, host: Host, moves: Move[]): void {
  const { now } = decker;
  const mayBeFile = goal.do === 'download' || goal.do === 'edit';
  if (mayBeFile) {
    for (const device of host.devices)
      if (holdsData(device) && now.known.assets.includes(device.id)) moves.push(move('browse', device.id));
    moves.push(move('browse', host.id));
    if (now.tasks.some(({ kind }) => kind === 'browse')) return;
  }
  if (!isUnderWay(decker, 'search', host.id)) moves.push(move('search', host.id));
}

/** Going back takes no roll, and IC stays on its host. One where the decker has ever sensed any is no refuge. */
function planRetreat({ now }: Decker, moves: Move[]): void {
  for (const host of now.known.explored)
    if (!now.contacts.some(({ icon }) => icon.startsWith(`${host}/`))) moves.push(move('log-on', host));
}

/** If the host will not let go, a decker who leaves VR can jack out unharmed once the turn is over. */
export function planLogoff(decker: Decker, moves: Move[]): void {
  const { scenario, now } = decker;
  if (!risksDumpshock(decker) || !scenario.houseRules.gracefulLogoff) return;
  if (threatsTo(decker).length > 0) planRetreat(decker, moves);
  if (hadBetterBolt(decker)) return;
  if (now.failedLogoffs < TRIES) moves.push(move('log-off'));
  if (now.reality === 'vr') moves.push(move('switch', 'er'), move('switch', 'plain'));
  else moves.push(move('hold'));
}

/** A failed logoff may be the end of a damaged icon. Dumpshock loses the run only if it knocks the decker out. */
export function hadBetterBolt(decker: Decker): boolean {
  const { now } = decker;
  if (now.icon.boxes < BOXES.moderate || threatsTo(decker).length === 0) return false;
  const shock = dumpshockFor(decker);
  return now.stun + BOXES[shock?.open() ? shock.level : 'serious'] < FULL_MONITOR;
}
