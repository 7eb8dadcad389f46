import type { Autopilot } from '../../kit/autopilot.js';
import { characterOf } from '../../kit/character.js';
import { CAUGHT } from '../../kit/guards.js';
import { openObjectives, undoneObjectives } from '../../kit/objectives.js';
import { firstOpen, moveOf } from '../../kit/offers.js';
import type { Objective } from '../../model/objective.js';
import type { Question } from '../../model/referee.js';
import { GM, type Move, type Option } from '../../model/vocabulary.js';
import { ACTIONS } from './actions/index.js';
import { COUNTER, running } from './breakers.js';
import { MOST_WOUNDS } from './damage.js';
import { fight, freeRolls } from './decking/autopilot.js';
import { isDecker } from './decking/decker.js';
import { mostWounds } from './edges.js';
import { watchers } from './modifiers.js';
import { type Network, securityOf } from './network.js';
import { isRetryOf, KEEP_TRYING } from './retrying.js';
import { alarmAhead, inOrder, routeTo, WAIT, whereIs } from './route.js';
import { guardsAreNear, isJackedIn, type Runner } from './runner.js';
import type { Game } from './state.js';
import { awaitsPassword } from './teamwork.js';
import { roundsLeft, roundsNeeded, slack } from './time-left.js';

// Each plan is a list of moves from best to worst, and the first that is open gets played.
// To the direct route the autopilot adds judgment: when to prepare, to hurry, to spend a Benny and to leave.

export const autopilot: Autopilot<Game> = { plan, answer };

const LEAVING: readonly Move[] = [{ action: 'logout' }, { action: 'leave' }, WAIT];
const LEAVING_UNSEEN: readonly Move[] = [{ action: 'secure-logout' }, ...LEAVING];
const RUN_COUNTER: Move = { action: COUNTER.id };
const TWO_ACTIONS: Move = { action: 'multi-action', target: '2' };
const THREE_ACTIONS: Move = { action: 'multi-action', target: '3' };

/** With this many rounds to spare, a lost one is cheaper than a Benny. */
const AT_LEISURE = 3;

function* plan(game: Game, hacker: string): Generator<Move> {
  const runner = characterOf(game, hacker);
  const goals = goalsOf(runner);
  if (mustFlee(runner, goals)) {
    yield* firstThings(runner, []);
  } else {
    yield* firstThings(runner, goals);
    const next = firstOpen(ACTIONS, runner, hacker, routeTo(runner, goals));
    if (next) yield* waysToMake(runner, goals, moveOf(next));
  }
  // With every alarm ringing there are no tracks left to cover, only a Critical Failure to risk.
  yield* watchers(runner).length < runner.now.sessions.length ? LEAVING_UNSEEN : LEAVING;
}

export function* linger(runner: Runner): Generator<Move> {
  yield* firstThings(runner, []);
  if (mustFlee(runner, [])) yield* LEAVING;
  yield { action: 'wait-for-crew' };
  yield WAIT;
}

/** What comes before any new work on a network. */
export function firstThings(runner: Runner, goals: readonly Objective[]): Move[] {
  const { sheet, now } = runner;
  const moves = isDecker(sheet) ? fight(runner, goals) : [];
  if (runner.state.effects.length > 0) moves.unshift(...freeRolls(runner));
  if (now.shaken && isJackedIn(runner)) moves.unshift({ action: 'shake-off' });
  if (now.task) moves.push({ action: goals.length > 0 ? 'work' : 'abandon' });
  return moves;
}

/** With the guards a round away, the hacker stays only for what a multi-action can finish before the logout. */
function mustFlee(runner: Runner, goals: readonly Objective[]): boolean {
  const { state, sheet, now } = runner;
  if (now.wounds >= Math.max(MOST_WOUNDS, mostWounds(sheet))) return true;
  if (!guardsAreNear(runner)) return false;
  const { declared, taken } = state.turn;
  const actionsLeft = declared === 1 ? 3 : declared - taken;
  return goals.length === 0 || !isJackedIn(runner) || Boolean(now.task) || roundsNeeded(runner, goals) >= actionsLeft;
}

/** The required objectives. Loot comes after, while all is quiet and it takes no further breach. */
function goalsOf(runner: Runner): Objective[] {
  const { now } = runner;
  const required = undoneObjectives(runner);
  if (required.length > 0) return inOrder(runner, required);
  const isQuiet = isJackedIn(runner) && watchers(runner).length === 0 && now.guardsAt === undefined;
  return now.bennies > 1 && isQuiet ? openObjectives(runner).filter((goal) => !needsBreach(runner, goal)) : [];
}

function needsBreach(runner: Runner, goal: Objective): boolean {
  const network = goal.do === 'defeat' ? undefined : whereIs(runner, goal);
  return network !== undefined && !runner.now.known.explored.includes(network.id);
}

/** The route's next move, after whatever is better done first. */
function waysToMake(runner: Runner, goals: readonly Objective[], next: Move): Move[] {
  const spare = slack(runner, goals);
  if (spare > AT_LEISURE && isHazard(next) && awaitsPassword(runner, goals)) return [WAIT];
  if (next.action !== 'download' && needsCounter(runner, goals, next, spare)) return [RUN_COUNTER, next];
  if (spare < 0 && !ENDS_THE_TURN.includes(next.action))
    return [spare < -1 && roundsLeft(runner) < 2 ? THREE_ACTIONS : TWO_ACTIONS, next];
  return spare > AT_LEISURE && isRetryOf(runner, next) ? [{ action: KEEP_TRYING.id }, next] : [next];
}

function isHazard({ action }: Move): boolean {
  return action !== 'download' && !GETTING_IN.includes(action);
}

/** Nothing can follow these in the same turn. A ping is free, and takes no part in a multi-action. */
const ENDS_THE_TURN = ['datamine', 'wait', 'ping'];

/** Counter is worth a round once a penalty bites, and is best run before entering a network that is active already. */
function needsCounter(runner: Runner, goals: readonly Objective[], next: Move, spare: number): boolean {
  const { state, now } = runner;
  if (state.alarms.length === 0 || spare < 2) return false;
  const counter = running(now, COUNTER);
  if (watchers(runner).some((network) => penaltyOf(network) < 0)) return !counter && roundsNeeded(runner, goals) > 1;
  const ahead = goals[0] && alarmAhead(runner, goals[0]);
  if (!ahead || ahead.id !== next.target || penaltyOf(ahead) === 0) return false;
  // A raise doubles it, which is worth more tries for as long as nothing is awake.
  return !counter || (!counter.raised && penaltyOf(ahead) < -2 && spare > AT_LEISURE && watchers(runner).length === 0);
}

function penaltyOf(network: Network): number {
  return network.secret ? -4 : securityOf(network).penalty;
}

/** Failing one of these wakes nothing. */
const GETTING_IN = ['ping', 'identify', 'breach'];

function answer(game: Game, { actor, topic, about = '' }: Question, options: readonly Option[]): string {
  if (actor === GM) return CAUGHT;
  if (topic === 'program') return (options[0] as Option).id;
  if (topic === 'soak') return 'soak';
  if (topic === 'improve') return 'keep';
  if (options.some(({ id }) => id === 'backdoor')) return 'backdoor';
  return isWorthBenny(characterOf(game, actor), about) ? 'benny' : 'keep';
}

function isWorthBenny(runner: Runner, action: string): boolean {
  const { scenario, now } = runner;
  if (action === 'breach' && scenario.houseRules.breachAlarm === 'any-failure') return true;
  const spare = slack(runner, goalsOf(runner));
  if (GETTING_IN.includes(action)) return spare < 1 || (spare < AT_LEISURE && now.bennies > 2);
  if (action === 'soak' || action === 'survive') return true;
  // It cannot change who wins, so it gets one try more at most.
  if (action === 'secure-logout') return now.bennies > 2;
  const mayNeedToSoak = now.bennies === 1 && now.traces.some(({ attacksFrom }) => attacksFrom !== undefined);
  return !mayNeedToSoak || spare < 1;
}
