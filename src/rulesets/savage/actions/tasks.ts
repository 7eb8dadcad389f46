import type { Rule } from '../../../kit/action.js';
import { switchDevice, whyDisabled } from '../../../kit/assets.js';
import { tell } from '../../../kit/character.js';
import { accomplish, lastRound } from '../../../kit/objectives.js';
import type { OldOffer } from '../../../kit/old-actions.js';
import type { Referee } from '../../../model/referee.js';
import { addOnce, byId, type Named } from '../../../model/vocabulary.js';
import { counted, listed } from '../../../model/words.js';
import { Attempt } from '../attempt.js';
import { watchers } from '../modifiers.js';
import type { Network } from '../network.js';
import { taskRounds } from '../ratings.js';
import { openNetworks, type Runner } from '../runner.js';
import type { HackerState } from '../state.js';
import { succeeded } from '../trait.js';
import { drawSearches, endTurn, GROUPS, regular, runnerAction, whyShaken } from '../turns.js';

type Task = NonNullable<HackerState['task']>;

interface Job {
  readonly action: Task['action'];
  readonly skill: string;
  readonly network: Network;
  readonly target: Named;
}

/** The roll comes first and its round counts, so a failure wastes only that round. */
export function longTask(runner: Runner, rule: Rule, { action, skill, network, target }: Job): OldOffer {
  const attempt = new Attempt(runner, rule, { skill, on: target.name, network });
  const rounds = taskRounds(network.rating);
  return regular(runner, {
    target,
    cost: `${attempt.skill} · ${network.secret ? 'several' : rounds} rounds`,
    warning: warningIfLate(runner, network, action, rounds),
    headline: attempt.headline,
    perform(referee: Referee): void {
      if (!succeeded(attempt.manipulate(referee, network))) return;
      runner.now.task = { action, target: target.id, roundsLeft: rounds - 1, disturbed: false };
      tell(runner, referee, `${runner.sheet.name} is ${progress(runner, runner.now.task)}.`);
    },
  });
}

/** `rounds` counts this one. A secret network's tasks are of unknown length, so only the last round is surely late. */
function warningIfLate(runner: Runner, network: Network, action: Task['action'], rounds: number): string | undefined {
  const last = lastRound(runner);
  // What a Datamine finds takes another round to use.
  const usefulIn = runner.state.round + (network.secret ? 1 : rounds) - Number(action === 'edit');
  return usefulIn > last ? `Time runs out after round ${last}, before this can be of use.` : undefined;
}

/** Why another round of work could lose the run, so that the player has to choose it. */
export function warningOnWorking(runner: Runner, task: Task): string | undefined {
  const { state, now } = runner;
  if (now.guardsAt !== undefined && now.guardsAt <= state.round + 1)
    return 'The guards arrive next round, so this is your last chance to log out.';
  const { network } = siteOf(runner, task);
  const late = warningIfLate(runner, network, task.action, task.roundsLeft);
  if (late || !network.secret || state.round < lastRound(runner)) return late;
  return 'This is the last round, and the task may need more.';
}

/** Such as `datamining Vault, with 2 rounds to go`. The time would give away a secret Rating. */
export function progress(runner: Runner, task: Task): string {
  const { network, target } = siteOf(runner, task);
  const doing = `${task.action === 'datamine' ? 'datamining' : 'editing'} ${target.name}`;
  return network.secret ? doing : `${doing}, with ${counted(task.roundsLeft, 'round')} to go`;
}

function siteOf(runner: Runner, task: Task): { network: Network; target: Named } {
  const sites = openNetworks(runner).flatMap((network) =>
    [network, ...network.files, ...network.devices].map((target) => ({ id: target.id, network, target })),
  );
  return byId(sites, task.target);
}

export const work = runnerAction(
  {
    id: 'work',
    label: 'Keep working',
    help: 'Goes on with the task until it is done or something happens. Active security searches once a round meanwhile.',
  },
  GROUPS.now,
  (runner) => {
    const { task } = runner.now;
    if (!task) return [];
    const perform = (referee: Referee): void => {
      task.disturbed = false;
      if (--task.roundsLeft === 0) finish(runner, referee, task);
      drawSearches(runner, watchers(runner));
      endTurn(runner);
    };
    return [
      { cost: progress(runner, task), closed: whyShaken(runner), warning: warningOnWorking(runner, task), perform },
    ];
  },
);

export const abandon = runnerAction(
  { id: 'abandon', label: 'Abandon the task', help: 'Frees you to act this turn. The work done so far is lost.' },
  GROUPS.now,
  (runner) => {
    const perform = (referee: Referee): void => {
      runner.now.task = undefined;
      tell(runner, referee, `${runner.sheet.name} abandons the task.`);
    };
    return runner.now.task ? [{ cost: 'free', perform }] : [];
  },
);

function finish(runner: Runner, referee: Referee, task: Task): void {
  const { network, target } = siteOf(runner, task);
  runner.now.task = undefined;
  if (task.action === 'datamine') finishDatamine(runner, referee, network);
  else tamper(runner, referee, target, 'edit');
  const device = network.devices.find(({ id }) => id === target.id);
  if (device && !whyDisabled(runner, device)) switchDevice(runner, referee, device, device.whenEdited);
}

function finishDatamine(runner: Runner, referee: Referee, { id, name, files }: Network): void {
  const { known } = runner.now;
  known.mined.push(id);
  for (const file of files) addOnce(known.assets, file.id);
  if (files.length > 0)
    tell(runner, referee, `Datamining ${name} turns up ${listed(files.map((file) => file.name))}.`, 'good');
  else tell(runner, referee, `Datamining ${name} turns up nothing of interest.`);
}

export function tamper(runner: Runner, referee: Referee, { id, name }: Named, how: 'edit' | 'replace'): void {
  runner.now.tampered.push({ asset: id, how });
  tell(runner, referee, `${runner.sheet.name} ${how}s ${name}.`, 'good');
  accomplish(runner, how, id, referee);
}
