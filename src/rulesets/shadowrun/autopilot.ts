import type { Autopilot } from '../../kit/autopilot.js';
import { openObjectives, undoneObjectives } from '../../kit/objectives.js';
import { firstOpen, moveOf, type Offer } from '../../kit/offers.js';
import { heistIn } from '../../model/heist.js';
import { hasDone } from '../../model/heist-state.js';
import type { Objective } from '../../model/objective.js';
import type { Question } from '../../model/referee.js';
import type { Move, Option } from '../../model/vocabulary.js';
import { ACTIONS } from './actions/index.js';
import { finishPass, idleAction } from './actions/passing.js';
import { planAttacks, planFight, planHealing } from './autopilot-fighting.js';
import { isDefense, isUsefulFrame, planLoading } from './autopilot-loading.js';
import { BOXES } from './damage.js';
import type { Intruder } from './icons.js';
import { imagine } from './imagining.js';
import { contactsOf, sensesIc } from './knowledge.js';
import { actingIcon, isHalfSpent } from './passes.js';
import { WEAPONS } from './programs.js';
import { isHere, JACKING_IN, move, planGoal, planLogoff, planRetries } from './routes.js';
import type { Decker, Game } from './state.js';
import { shareOf } from './teamwork.js';

// Each `plan…` function adds moves from best to worst, and the first that is open gets played.
// They read the decker's own sheet, state and briefing, and only the IC that they have sensed.

export const autopilot: Autopilot<Game> = { plan, answer, imagine };

/** By now a sensible player would have given up. */
const LAST_TURN = 80;

function plan(game: Game, hacker: string): Move[] {
  const icon = actingIcon(game) as Intruder;
  const moves = planWholePass(icon);
  if (!isHalfSpent(icon)) return moves;
  // A complex action that is closed only for want of time is still the best move, and worth finishing the pass for.
  const withWholePass = { scenario: game.scenario, state: { ...game.state, halfSpent: undefined } };
  return [moveOf(firstOpen(ACTIONS, withWholePass, hacker, moves) as Offer), move(finishPass.id)];
}

function planWholePass(icon: Intruder): Move[] {
  const { decker } = icon;
  const { now } = decker;
  const givesUp = hasHadEnough(decker);
  const goals = givesUp ? [] : goalsOf(decker);
  const moves: Move[] = [];
  if (goals.length > 0) {
    if (now.reality === 'plain') moves.push(...JACKING_IN);
    if (now.at === undefined) planLoading(icon, isUsefulFrame, moves);
    planRetries(decker, moves);
    if (needsAgent(decker)) moves.push(move('start-agent', 'agent'));
    planFight(icon, goals, moves);
    for (const goal of goals) planGoal(icon, goal, moves);
    moves.push(move('wait'));
  }
  // Standing down would lose an Agent's tasks, so it holds while there is a job to do.
  if (icon.role === 'agent') moves.push(move(goals.length > 0 ? 'hold' : 'stand-down'));
  else {
    if (!givesUp) planLogoff(decker, moves);
    moves.push(move('jack-out'));
  }
  return moves;
}

/** A damaged icon is no reason to leave, since a crash brings no worse dumpshock than jacking out does. */
function hasHadEnough({ state, now }: Decker): boolean {
  return Math.max(now.stun, now.physical) >= BOXES.serious || state.round > LAST_TURN;
}

/** For one who has to stay for the crew, and so has the time for a fight. */
export function linger(decker: Decker): Move[] {
  const icon = actingIcon(decker) as Intruder;
  const moves: Move[] = [];
  if (hasHadEnough(decker)) moves.push(move('jack-out'));
  if (decker.now.reality === 'plain') moves.push(...JACKING_IN);
  if (sensesIc(decker)) planLoading(icon, isDefense, moves);
  planAttacks(icon, contactsOf(decker), moves);
  if (icon.now.boxes > 0 && !sensesIc(decker)) planHealing(icon, moves);
  // A scenario's task is a complex action, which the next pass may allow. A wait for the crew would skip that pass.
  if (hasTaskHere(decker)) moves.push(move(finishPass.id));
  return [...moves, move('wait'), move('wait-for-crew'), move(idleAction(icon).id)];
}

function hasTaskHere({ scenario, state, now }: Decker): boolean {
  return heistIn(scenario).tasks.some(
    ({ id, by, at = now.at }) => by === 'hacker' && at === now.at && !hasDone(state.heist, 'finish', id),
  );
}

/** An Agent's rolls feed the tally too, so a weak one is kept for a fight. */
function needsAgent(decker: Decker): boolean {
  const { sheet, now } = decker;
  if (!sheet.agent || now.agent?.running) return false;
  if (sheet.agent.skill >= sheet.skills.decking) return true;
  const isArmed = sheet.agent.programs.some(({ kind }) => WEAPONS.includes(kind));
  return isArmed && now.tasks.length > 0 && sensesIc(decker);
}

/** The required objectives. Loot comes after, if it is at hand and all is quiet. */
function goalsOf(decker: Decker): Objective[] {
  const { now } = decker;
  const required = undoneObjectives(decker);
  if (required.length === 0) {
    const isAtHand = (goal: Objective): boolean => now.known.assets.includes(goal.target) && isHere(decker, goal);
    return sensesIc(decker) ? [] : openObjectives(decker).filter(isAtHand);
  }
  return shareOf(decker, required);
}

/** Both of this game's questions list their best answer first. */
function answer(_game: Game, _question: Question, options: readonly Option[]): string {
  return (options[0] as Option).id;
}
