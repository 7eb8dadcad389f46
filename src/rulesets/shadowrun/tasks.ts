import { downloadFile, switchDevice, whyDisabled } from '../../kit/assets.js';
import { tell } from '../../kit/character.js';
import { accomplish, lastRound, openObjectives } from '../../kit/objectives.js';
import { thingsIn } from '../../model/network.js';
import type { Referee } from '../../model/referee.js';
import type { Objective } from '../../model/scenario.js';
import { addOnce, byId, type Named } from '../../model/vocabulary.js';
import { counted, listed } from '../../model/words.js';
import type { Host } from './host.js';
import type { Intruder } from './icons.js';
import { contactsOf } from './knowledge.js';
import { inMemory } from './start.js';
import type { Decker, Task } from './state.js';
import { interrupt, keepGoing } from './turns.js';

export const TASK_NAMES: Record<Task['kind'], string> = {
  search: 'Searching',
  browse: 'Browsing',
  edit: 'Editing',
  download: 'Downloading',
  upload: 'Uploading to',
  'load-icon': 'Loading an icon into',
  load: 'Loading',
};

const TRANSFERS: readonly Task['kind'][] = ['download', 'upload', 'load-icon', 'load'];

/** These do no objective themselves, so they are of use only if a turn is left afterwards. */
const GROUNDWORK: readonly Task['kind'][] = ['search', 'browse', 'load'];

/** Whether the deadline comes before the task can be of any use. */
export function isLate(decker: Decker, { kind, doneAt }: Task): boolean {
  return doneAt - Number(!GROUNDWORK.includes(kind)) > lastRound(decker);
}

/** Whether rolling it again could make it short enough. A transfer always takes as long. */
export function isWorthRetrying(decker: Decker, task: Task): boolean {
  const quickest = { ...task, doneAt: decker.state.round + 1 };
  return !TRANSFERS.includes(task.kind) && isLate(decker, task) && !isLate(decker, quickest);
}

/** Whether the tasks under way will do all that the job still needs, in time. */
export function tasksFinishJob(decker: Decker): boolean {
  const isCovered = (goal: Objective): boolean =>
    decker.now.tasks.some((task) => task.kind === goal.do && task.target === goal.target && !isLate(decker, task));
  return openObjectives(decker).every((goal) => goal.optional || isCovered(goal));
}

export function transferTime({ sheet }: Decker, size: number): number {
  return Math.ceil(size / sheet.deck.io);
}

export function isUnderWay({ now }: Decker, kind: Task['kind'], target: string): boolean {
  return now.tasks.some((task) => task.kind === kind && task.target === target);
}

export function targetOf({ scenario, sheet }: Decker, { kind, target }: Task): Named {
  if (kind !== 'load') return byId(thingsIn(scenario.nodes), target);
  // A new sheet, accepted in the middle of a run, may no longer have it.
  return sheet.programs.find(({ id }) => id === target) ?? { id: target, name: 'a deleted program' };
}

/** Transfers share the deck's I/O, so each waits for those before it. */
export function beginTask(icon: Intruder, referee: Referee, kind: Task['kind'], target: Named, turns: number): void {
  const { decker } = icon;
  const { state, now } = decker;
  const ahead = TRANSFERS.includes(kind) ? now.tasks.filter((task) => TRANSFERS.includes(task.kind)) : [];
  const doneAt = Math.max(state.round, ...ahead.map((task) => task.doneAt)) + turns;
  const task = { kind, target: target.id, by: icon.id, doneAt };
  now.tasks.push(task);
  const news = `${TASK_NAMES[kind]} ${target.name} will take ${counted(doneAt - state.round, 'turn')}`;
  if (isLate(decker, task)) {
    tell(decker, referee, `${news}, which is too long: time runs out after turn ${lastRound(decker)}.`, 'bad');
    interrupt(decker);
    return;
  }
  tell(decker, referee, `${news}.`, 'good');
  // Waiting is taken for granted only where the player is unlikely to want their passes.
  if (icon.role === 'persona' && (kind === 'edit' || contactsOf(decker).length === 0))
    keepGoing(decker, { action: 'wait' });
}

/** Called as a Combat Turn ends. */
export function finishTasks(decker: Decker, referee: Referee): void {
  const { scenario, state, now } = decker;
  const due = now.tasks.filter(({ doneAt }) => doneAt <= state.round + 1);
  now.tasks = now.tasks.filter((task) => !due.includes(task));
  for (const task of due) {
    if (task.kind === 'load') finishLoading(decker, referee, task);
    else finishOnHost(decker, referee, byId(scenario.nodes, now.at as string), task);
    interrupt(decker);
  }
}

function finishLoading(decker: Decker, referee: Referee, { target }: Task): void {
  const program = decker.sheet.programs.find(({ id }) => id === target);
  if (!program) return;
  decker.now.icon.programs.push(inMemory(program));
  tell(decker, referee, `${program.name} is loaded.`, 'good');
}

function finishOnHost(decker: Decker, referee: Referee, host: Host, task: Task): void {
  const { sheet, now } = decker;
  const { kind, target } = task;
  const finishes = `${sheet.name} finishes ${TASK_NAMES[kind].toLowerCase()} ${targetOf(decker, task).name}`;
  if (kind === 'download') {
    downloadFile(decker, referee, byId(host.files, target));
  } else if (kind === 'search' || kind === 'browse') {
    addOnce(kind === 'search' ? now.known.searched : now.known.browsed, target);
    const among = kind === 'search' ? host.devices : host.files.filter((file) => (file.in ?? host.id) === target);
    const found = among.filter(({ id }) => !now.known.assets.includes(id));
    now.known.assets.push(...found.map(({ id }) => id));
    const names = listed(found.map((asset) => asset.name)) || 'nothing new';
    tell(decker, referee, `${finishes}, and finds ${names}.`, found.length > 0 ? 'good' : undefined);
  } else {
    now.changes.push(`${kind}/${target}`);
    tell(decker, referee, `${finishes}.`, 'good');
    const device = host.devices.find(({ id }) => id === target);
    if (device && !whyDisabled(decker, device)) switchDevice(decker, referee, device, device.whenEdited);
    accomplish(decker, kind, target, referee);
  }
}
