import { isRead } from '../../kit/finds.js';
import { tipsIn } from '../../model/finds.js';
import type { Objective } from '../../model/objective.js';
import { watchers } from './modifiers.js';
import { whereIs } from './route.js';
import { isInside, type Runner } from './runner.js';

/** A hacker cannot see how a teammate is getting on, and stops hoping after this round. */
const LAST_ROUND_OF_HOPE = 6;

/** Whether the hacker is unnoticed at their next goal, and a teammate may yet bring a tipped password for its network. */
export function awaitsPassword(runner: Runner, [goal]: readonly Objective[]): boolean {
  const { scenario, state, now } = runner;
  if (state.round > LAST_ROUND_OF_HOPE || !state.hackers.some(({ id, exit }) => id !== now.id && !exit)) return false;
  const network = goal && goal.do !== 'defeat' ? whereIs(runner, goal) : undefined;
  if (!network || !isInside(runner, network) || watchers(runner).length > 0 || now.guardsAt !== undefined) return false;
  return tipsIn(scenario.nodes).some(
    ({ file, home }) =>
      file.password === network.id && !isRead(state, file.id) && !now.known.explored.includes(home.id),
  );
}
