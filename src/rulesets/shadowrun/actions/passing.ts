import type { Action } from '../../../kit/action.js';
import { charactersOf, tell } from '../../../kit/character.js';
import { lastRound, openObjectives } from '../../../kit/objectives.js';
import { standBy, WAIT_FOR_CREW } from '../../../kit/waiting.js';
import { heistIn } from '../../../model/heist.js';
import type { HeistState } from '../../../model/heist-state.js';
import { nodeOf } from '../../../model/network.js';
import { isCrew } from '../../../model/vocabulary.js';
import { EVENTS } from '../events.js';
import type { Host } from '../host.js';
import { hostOf, type Icon, isPersona } from '../icons.js';
import { sensesIc } from '../knowledge.js';
import { endPass, isHalfSpent } from '../passes.js';
import { interrupt, keepGoing } from '../standing-orders.js';
import { type Decker, type Game, TASK_NAMES } from '../state.js';
import { isLate, targetOf, taskId } from '../tasks.js';
import { deckerAction, GROUPS, iconAction } from './kinds.js';

export const wait = deckerAction({
  id: 'wait',
  label: 'Wait for it',
  help: 'Skips ahead until a timed task is finished, or you notice something.',
  group: GROUPS.now,
  applies: ({ decker }) => decker.now.tasks.length > 0,
  perform(icon) {
    const { state, now } = icon.decker;
    now.order = { action: 'wait', target: undefined, tries: 0, done: state.done.length };
    endPass(icon);
  },
  describe: ({ decker }) => ({
    takes: 'skips to the next event',
    risk: sensesIc(decker) ? 'IC acts while you wait' : undefined,
    warning: decker.now.tasks.every((task) => isLate(decker, task))
      ? `Time runs out after turn ${lastRound(decker)}, before this can be of use.`
      : undefined,
  }),
});

export const waitForCrew: Action<Game> = deckerAction({
  ...WAIT_FOR_CREW,
  group: GROUPS.crew,
  applies: ({ game }) => heistIn(game.scenario).crew.length > 0,
  perform(icon, { referee }) {
    const { decker } = icon;
    const { state, now } = decker;
    standBy(decker, referee);
    now.order = { action: waitForCrew.id, target: undefined, tries: 0, done: state.done.length };
    endPass(icon);
  },
});

/** As a turn ends. A wait for a task ends too, if the crew has finished one of its own or is held up. */
export function endWaits(game: Game, { crew, deeds }: HeistState): void {
  const isCalled =
    crew.some(({ waiting }) => waiting) ||
    deeds.some((deed) => deed.round === game.state.round && deed.do === 'finish' && isCrew(deed.by ?? ''));
  for (const decker of charactersOf(game)) {
    const order = decker.now.order?.action;
    if (order === waitForCrew.id || (order === wait.id && isCalled)) interrupt(decker);
  }
}

export const abandon = deckerAction({
  id: 'abandon',
  label: 'Abandon',
  help: 'Drops a timed task. The work on it is lost, but a new roll may be quicker.',
  group: GROUPS.now,
  targets: ({ decker }) =>
    decker.now.tasks.map((task) => ({
      id: taskId(decker, task),
      name: `${TASK_NAMES[task.kind].toLowerCase()} ${targetOf(decker, task).name}`,
      task,
    })),
  perform({ decker }, { referee, target }) {
    decker.now.tasks = decker.now.tasks.filter((task) => task !== target.task);
    tell(decker, referee, EVENTS.taskAbandoned(decker.sheet, target));
  },
  describe: ({ decker }, { task }) => ({
    takes: isLate(decker, task) ? 'free · it would end too late' : 'free',
    risk: 'The work so far is lost',
  }),
});

function pass(icon: Icon): void {
  if (isPersona(icon)) icon.decker.now.order = undefined;
  endPass(icon);
}

export const finishPass = iconAction({
  id: 'finish-pass',
  label: 'End this move',
  help: 'Gives up the second half of this move (your pass), so that you can take a full one next.',
  group: GROUPS.now,
  applies: isHalfSpent,
  perform: pass,
});

export const hold = iconAction({
  id: 'hold',
  label: 'Hold',
  help: 'Lets a whole move (a pass) go by.',
  group: GROUPS.other,
  applies: (icon) => !isHalfSpent(icon),
  perform: pass,
});

/** After a first simple action, gives up the second if nothing in sight calls for it. */
export function finishIdlePass(icon: Icon): void {
  if (!isPersona(icon) || isHalfSpent(icon) || sensesIc(icon.decker) || hasSimpleWork(icon.decker, hostOf(icon)))
    return;
  keepGoing(icon.decker, finishPass.id);
}

const SIMPLE_GOALS = ['control', 'disable', 'download', 'upload', 'load-icon'];

/** A crew may want any device worked, whether or not it is an objective. */
function hasSimpleWork(decker: Decker, host: Host | undefined): boolean {
  const { scenario, state, now } = decker;
  const isAtHand = (id: string): boolean =>
    id === now.at || (now.known.assets.includes(id) && nodeOf(scenario.nodes, id) === host);
  if (state.heist && host?.devices.some(({ id }) => isAtHand(id) && !now.known.read.includes(id))) return true;
  return openObjectives(decker).some(
    (goal) => SIMPLE_GOALS.includes(goal.do) && isAtHand(goal.target) && !now.known.read.includes(goal.target),
  );
}

/** The action that gives up whatever is left of the icon's pass. */
export function idleAction(icon: Icon): Action<Game> {
  return isHalfSpent(icon) ? finishPass : hold;
}
