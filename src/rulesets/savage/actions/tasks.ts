import type { Details, Rule } from '../../../kit/action.js';
import { switchDevice, whyDisabled } from '../../../kit/assets.js';
import { tell } from '../../../kit/character.js';
import { accomplish } from '../../../kit/objectives.js';
import type { Referee } from '../../../model/referee.js';
import { addOnce, type Named } from '../../../model/vocabulary.js';
import { titled } from '../../../model/words.js';
import type { TraitAttempt } from '../attempt.js';
import { skillAttempt } from '../attempt.js';
import { EVENTS } from '../events.js';
import { progress, siteOf, warningIfLate, warningOnWorking } from '../long-task.js';
import { watchers } from '../modifiers.js';
import type { Network } from '../network.js';
import { taskRounds } from '../ratings.js';
import { riskOfActing, riskOfManipulating } from '../risks.js';
import type { Runner } from '../runner.js';
import { networkOf } from '../runner.js';
import type { Task } from '../state.js';
import { succeeded } from '../trait.js';
import { drawSearches, endTurn, GROUPS, runnerAction, whyShaken } from '../turns.js';
import { manipulate } from './manipulation.js';

export interface TaskRule extends Rule {
  readonly id: Task['action'];
  readonly skill: string;
}

export function taskAttempt(runner: Runner, rule: TaskRule, target: Named): TraitAttempt {
  return skillAttempt(runner, rule, { skill: rule.skill, on: target.name, network: networkOf(runner, target) });
}

/** The roll comes first and its round counts, so a failure wastes only that round. */
export function beginTask(
  runner: Runner,
  referee: Referee,
  rule: TaskRule,
  target: Named,
  attempt: TraitAttempt,
): void {
  const network = networkOf(runner, target);
  if (!succeeded(manipulate(runner, referee, attempt, network))) return;
  const task = { action: rule.id, target: target.id, roundsLeft: taskRounds(network.rating) - 1, disturbed: false };
  runner.now.task = task;
  tell(runner, referee, EVENTS.beganTask(runner, task));
}

export function taskDetails(runner: Runner, rule: TaskRule, target: Named): Details {
  const network = networkOf(runner, target);
  const rounds = taskRounds(network.rating);
  return {
    takes: `${titled(rule.skill)} · ${network.secret ? 'several' : rounds} rounds`,
    risk: riskOfManipulating(runner, network),
    warning: warningIfLate(runner, network, rule.id, rounds),
  };
}

export const work = runnerAction({
  id: 'work',
  label: 'Keep working',
  help: 'Goes on with the task until it is done or something happens. Active security searches once a round meanwhile.',
  group: GROUPS.now,
  applies: hasTask,
  closed: whyShaken,
  perform(runner, { referee }): void {
    const task = runner.now.task as Task;
    task.disturbed = false;
    if (--task.roundsLeft === 0) finish(runner, referee, task);
    drawSearches(runner, watchers(runner));
    endTurn(runner);
  },
  describe(runner) {
    const task = runner.now.task as Task;
    return { takes: progress(runner, task), risk: riskOfActing(runner), warning: warningOnWorking(runner, task) };
  },
});

export const abandon = runnerAction({
  id: 'abandon',
  label: 'Abandon the task',
  help: 'Frees you to act this turn. The work done so far is lost.',
  group: GROUPS.now,
  applies: hasTask,
  perform(runner, { referee }): void {
    runner.now.task = undefined;
    tell(runner, referee, EVENTS.abandonedTask(runner.sheet));
  },
  describe: () => ({ takes: 'free', risk: 'The work so far is lost' }),
});

function hasTask({ now }: Runner): boolean {
  return now.task !== undefined;
}

function finish(runner: Runner, referee: Referee, task: Task): void {
  const { network, target } = siteOf(runner, task);
  runner.now.task = undefined;
  if (task.action === 'datamine') finishDatamine(runner, referee, network);
  else tamper(runner, referee, target, 'edit');
  const device = network.devices.find(({ id }) => id === target.id);
  if (device && !whyDisabled(runner, device)) switchDevice(runner, referee, device, device.whenEdited);
}

function finishDatamine(runner: Runner, referee: Referee, network: Network): void {
  const { known } = runner.now;
  known.mined.push(network.id);
  for (const { id } of network.files) addOnce(known.assets, id);
  tell(runner, referee, EVENTS.datamined(network));
}

export function tamper(runner: Runner, referee: Referee, asset: Named, how: 'edit' | 'replace'): void {
  runner.now.tampered.push({ asset: asset.id, how });
  tell(runner, referee, EVENTS.tampered(runner.sheet, how, asset));
  accomplish(runner, how, asset.id, referee);
}
