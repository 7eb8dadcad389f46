import { downloadFile, switchDevice, whyDisabled } from '../../kit/assets.js';
import { tell } from '../../kit/character.js';
import { explore } from '../../kit/knowledge.js';
import { accomplish, lastRound, openObjectives } from '../../kit/objectives.js';
import { nodeById, thingOf } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import type { Referee } from '../../model/referee.js';
import { addOnce, byId, type Named } from '../../model/vocabulary.js';
import { EVENTS } from './events.js';
import { programsOwnedBy } from './hardware.js';
import type { Host } from './host.js';
import { agentIcon, type Intruder, personaIcon } from './icons.js';
import { sensesIc } from './knowledge.js';
import { interrupt, keepGoing } from './standing-orders.js';
import type { Decker, Running, Task } from './state.js';
import { type Duration, isTransfer } from './transfers.js';

/** These do no objective themselves, so they are of use only if a turn is left afterwards. */
const GROUNDWORK: readonly Task['kind'][] = ['search', 'browse', 'load'];

/** Whether the deadline comes before the task can be of any use. */
export function isLate(decker: Decker, { kind, doneAt }: Task): boolean {
  return doneAt - Number(!GROUNDWORK.includes(kind)) > lastRound(decker);
}

/** Whether rolling it again could make it short enough. A transfer always takes as long. */
export function isWorthRetrying(decker: Decker, task: Task): boolean {
  return !isTransfer(task) && isLate(decker, task) && !isLate(decker, { ...task, doneAt: decker.state.round + 1 });
}

/** Whether the tasks under way will do all that the job still needs, in time. */
export function tasksFinishJob(decker: Decker): boolean {
  const isCovered = (goal: Objective): boolean =>
    decker.now.tasks.some((task) => task.kind === goal.do && task.target === goal.target && !isLate(decker, task));
  return openObjectives(decker).every((goal) => goal.optional || isCovered(goal));
}

export function isUnderWay({ now }: Decker, kind: Task['kind'], target: string): boolean {
  return now.tasks.some((task) => task.kind === kind && task.target === target);
}

/** An Agent and its owner may each be loading a program of one name. */
export function taskId({ sheet }: Decker, { kind, target, by }: Task): string {
  return `${kind}/${target}${kind === 'load' && by !== sheet.id ? '/agent' : ''}`;
}

export function targetOf(decker: Decker, task: Task): Named {
  const { kind, target } = task;
  if (kind !== 'load') return thingOf(decker.scenario.nodes, target) as Named;
  return programComing(decker, task) ?? { id: target, name: 'a deleted program' };
}

/** A new sheet, accepted in the middle of a run, may no longer have it. */
function programComing(decker: Decker, { by, target }: Task): Running | undefined {
  const icon = by === decker.sheet.id ? personaIcon(decker) : agentIcon(decker);
  return icon && programsOwnedBy(icon).find(({ id }) => id === target);
}

export function beginTask(
  icon: Intruder,
  referee: Referee,
  kind: Task['kind'],
  target: Named,
  { turns, spare }: Duration,
): void {
  const { decker } = icon;
  const { state, now } = decker;
  const task = { kind, target: target.id, by: icon.id, doneAt: state.round + turns, spare };
  now.tasks.push(task);
  if (isLate(decker, task)) {
    tell(decker, referee, EVENTS.taskBeganLate(task, target, turns, lastRound(decker)));
    interrupt(decker);
    return;
  }
  tell(decker, referee, EVENTS.taskBegan(task, target, turns));
  // Waiting is taken for granted only where the player is unlikely to want their passes.
  if (icon.role === 'persona' && (kind === 'edit' || !sensesIc(decker))) keepGoing(decker, 'wait');
}

/** Called as a Combat Turn ends. */
export function finishTasks(decker: Decker, referee: Referee): void {
  const { scenario, state, now } = decker;
  const isFinished = ({ doneAt }: Task): boolean => doneAt <= state.round + 1;
  if (!now.tasks.some(isFinished)) return;
  const due = now.tasks.filter(isFinished);
  now.tasks = now.tasks.filter((task) => !isFinished(task));
  for (const task of due) {
    if (task.kind === 'load') finishLoading(decker, referee, task);
    else finishOnHost(decker, referee, nodeById(scenario.nodes, now.at as string), task);
    interrupt(decker);
  }
}

function finishLoading(decker: Decker, referee: Referee, task: Task): void {
  const { sheet, now } = decker;
  const program = programComing(decker, task);
  if (!program) return;
  (task.by === sheet.id ? now.icon : now.agent)?.programs.push({ ...program });
  tell(decker, referee, EVENTS.loaded(program));
}

function finishOnHost(decker: Decker, referee: Referee, host: Host, task: Task): void {
  const { sheet, now } = decker;
  const { kind, target } = task;
  if (kind === 'download') {
    downloadFile(decker, referee, byId(host.files, target));
  } else if (kind === 'search' || kind === 'browse') {
    addOnce(kind === 'search' ? now.known.searched : now.known.browsed, target);
    const among = kind === 'search' ? host.devices : host.files.filter((file) => (file.in ?? host.id) === target);
    const found: Named[] = among.filter(({ id }) => !now.known.assets.includes(id));
    for (const { id } of found) now.known.assets.push(id);
    if (kind === 'search' && host.grid) found.push(...explore(now.known, decker.scenario.nodes, host));
    tell(decker, referee, EVENTS.lookedFor(sheet, task, targetOf(decker, task), found));
  } else {
    now.changes.push(`${kind}/${target}`);
    tell(decker, referee, EVENTS.taskFinished(sheet, task, targetOf(decker, task)));
    const device = kind === 'edit' && host.devices.find(({ id }) => id === target);
    if (device && !whyDisabled(decker, device)) switchDevice(decker, referee, device, device.whenEdited);
    accomplish(decker, kind, target, referee);
  }
}
