import { lastRound } from '../../kit/objectives.js';
import { nodeById, thingOf } from '../../model/network.js';
import type { Named } from '../../model/vocabulary.js';
import { counted } from '../../model/words.js';
import type { Network } from './network.js';
import type { Runner } from './runner.js';
import { guardsAreNear } from './runner.js';
import type { Game, Task } from './state.js';

// Datamining and editing take several rounds.

export function siteOf({ scenario: { nodes } }: Game, task: Task): { network: Network; target: Named } {
  return { network: nodeById(nodes, task.target), target: thingOf(nodes, task.target) as Named };
}

/** Such as `datamining Vault, with 2 rounds to go`. The time would give away a secret Rating. */
export function progress(game: Game, task: Task): string {
  const { network, target } = siteOf(game, task);
  const doing = `${task.action === 'datamine' ? 'datamining' : 'editing'} ${target.name}`;
  return network.secret ? doing : `${doing}, with ${counted(task.roundsLeft, 'round')} to go`;
}

/** `rounds` counts this one. A secret network's tasks are of unknown length, so only the last round is surely late. */
export function warningIfLate(
  game: Game,
  network: Network,
  action: Task['action'],
  rounds: number,
): string | undefined {
  const last = lastRound(game);
  // What a Datamine finds takes another round to use.
  const usefulIn = game.state.round + (network.secret ? 1 : rounds) - Number(action === 'edit');
  return usefulIn > last ? `Time runs out after round ${last}, before this can be of use.` : undefined;
}

/** Why another round of work could lose the run, so that the player has to choose it. */
export function warningOnWorking(runner: Runner, task: Task): string | undefined {
  if (guardsAreNear(runner)) return 'The guards arrive next round, so this is your last chance to log out.';
  if (runner.scenario.deadline === undefined) return undefined;
  const { network } = siteOf(runner, task);
  const late = warningIfLate(runner, network, task.action, task.roundsLeft);
  if (late || !network.secret || runner.state.round < lastRound(runner)) return late;
  return 'This is the last round, and the task may need more.';
}
