import { characterOf } from '../../kit/character.js';
import { undoneObjectives } from '../../kit/objectives.js';
import { isOpen, moveOf, offersTo } from '../../kit/offers.js';
import type { Turn } from '../../kit/turns.js';
import { nextInQueue } from '../../kit/turns.js';
import { nodeById } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import type { Move } from '../../model/vocabulary.js';
import { nextRound } from './actions/clock.js';
import { download } from './actions/data.js';
import { attack, hold, recover, search } from './actions/defenders.js';
import { nextTry } from './actions/getting-in.js';
import { mustRally, rally, wait } from './actions/own-turn.js';
import { work } from './actions/tasks.js';
import { isDecker } from './decking/decker.js';
import { targetTurn } from './decking/target-turn.js';
import { comeTo } from './decking/upkeep.js';
import { warningOnWorking } from './long-task.js';
import { watchers } from './modifiers.js';
import { isRetrying } from './retrying.js';
import type { Runner } from './runner.js';
import { isJackedIn } from './runner.js';
import type { Game } from './state.js';
import { roundsLeft } from './time-left.js';
import { isPlaying } from './turns.js';

/** A defender takes the first of these that is open, or else holds. */
const DEFENSES = [targetTurn, recover, attack];

const COME_TO: Move = { action: comeTo.id };
const RALLY: Move = { action: rally.id };
const WAIT: Move = { action: wait.id };
const WORK: Move = { action: work.id };

export function next(game: Game): Turn {
  const owed = game.state.searches[0];
  if (owed) return { actor: owed.network, move: { action: search.id, target: owed.hacker } };
  return nextInQueue(game, game.state.order, turnOf, nextRound);
}

function turnOf(game: Game, actor: string): Turn {
  return { actor, move: isPlaying(game, actor) ? standingOrder(characterOf(game, actor)) : defense(game, actor) };
}

/** What a hacker does without being asked, because there is nothing to decide. */
function standingOrder(runner: Runner): Move | undefined {
  const { stunned, shaken, bennies, task } = runner.now;
  if (stunned) return runner.state.turn.used.includes(comeTo.id) ? WAIT : COME_TO;
  if (mustRally(runner)) return RALLY;
  if (shaken) return bennies === 0 && isJackedIn(runner) ? WAIT : undefined;
  if (isRetrying(runner)) return nextTry(runner);
  if (task) return task.disturbed || warningOnWorking(runner, task) ? undefined : WORK;
  return lastDownload(runner);
}

/** All that is left of the job is to copy what a Datamine found, and there is no reason to hurry it with a multi-action. */
function lastDownload(runner: Runner): Move | undefined {
  const { scenario, state, now } = runner;
  if (now.known.mined.length === 0 || now.guardsAt !== undefined || isDecker(runner.sheet) || state.turn.declared > 1)
    return undefined;
  const left = undoneObjectives(runner);
  const isFound = ({ do: kind, target, any, needs }: Objective): boolean =>
    kind === download.id && !any && !needs && now.known.mined.includes(nodeById(scenario.nodes, target).id);
  if (!left[0] || !left.every(isFound) || watchers(runner).length > 0 || left.length > roundsLeft(runner))
    return undefined;
  const move = { action: download.id, target: left[0].target };
  return isOpen([download], runner, now.id, move) ? move : undefined;
}

function defense(game: Game, actor: string): Move {
  const offer = offersTo(DEFENSES, game, actor).find(({ closed }) => !closed);
  return offer ? moveOf(offer) : { action: hold.id };
}
