import { whyDisabled } from '../../kit/assets.js';
import type { Autopilot } from '../../kit/autopilot.js';
import { characterOf } from '../../kit/character.js';
import { CAUGHT } from '../../kit/guards.js';
import { briefedNode, openObjectives } from '../../kit/objectives.js';
import { firstOpen } from '../../kit/offers.js';
import { roundsUntil } from '../../kit/turns.js';
import { areLinked, nodeOf } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import type { Question } from '../../model/referee.js';
import { byId, GM, type Move, type Option } from '../../model/vocabulary.js';
import { wayIn } from './actions/getting-in.js';
import { ACTIONS } from './actions/index.js';
import { COUNTER, ICE_PICK, running } from './breakers.js';
import { MOST_WOUNDS } from './damage.js';
import { fight, freeRolls } from './decking/autopilot.js';
import { isDecker } from './decking/decker.js';
import { mostWounds } from './edges.js';
import { watchers } from './modifiers.js';
import { admits, type Device, jockeyOf, type Network, securityOf } from './network.js';
import { HIGHEST_RATING } from './ratings.js';
import { guardsAreNear, isActive, isInside, isJackedIn, networksOf, type Runner } from './runner.js';
import { hasPlug } from './sheet.js';
import type { Game } from './state.js';

// Each plan is a list of moves from best to worst, and the first that is open gets played.
// Plans read the hacker's own sheet, state and briefing, and only the networks that they have discovered.

export const autopilot: Autopilot<Game> = { plan, answer };

const WAIT: Move = { action: 'wait' };
const PING: Move = { action: 'ping' };
const LEAVING: readonly Move[] = [{ action: 'logout' }, { action: 'leave' }, WAIT];
const LEAVING_UNSEEN: readonly Move[] = [{ action: 'secure-logout' }, ...LEAVING];

function* plan(game: Game, hacker: string): Generator<Move> {
  const runner = characterOf(game, hacker);
  const goals = mustFlee(runner) ? [] : goalsOf(runner);
  yield* firstThings(runner, goals);
  let isSeeking = false;
  for (const goal of goals) {
    const job = netrunningFor(runner, goal);
    if (!job) continue;
    const network = whereIs(runner, job);
    if (network && isInside(runner, network)) {
      yield* workOn(runner, job, network);
    } else if (!network || !isDeadEnd(runner, job, network)) {
      isSeeking = true;
      yield* network ? approach(runner, network) : mineFor(runner, job);
      yield* findWay(runner, job, network);
    }
  }
  // The next round brings a roll to recover, and another ping.
  const hasHope = runner.now.shaken || (isSeeking && awaitsPing(runner));
  if (hasHope && goals.some((goal) => goal.do !== 'defeat')) yield WAIT;
  // With every alarm ringing there are no tracks left to cover, only a Critical Failure to risk.
  yield* watchers(runner).length < runner.now.sessions.length ? LEAVING_UNSEEN : LEAVING;
}

export function* linger(runner: Runner): Generator<Move> {
  yield* firstThings(runner, []);
  if (mustFlee(runner)) yield* LEAVING;
  yield { action: 'wait-for-crew' };
  yield WAIT;
}

/** What comes before any new work on a network. */
function firstThings(runner: Runner, goals: readonly Objective[]): Move[] {
  const { sheet, now } = runner;
  const moves = isDecker(sheet) ? fight(runner, goals) : [];
  if (runner.state.effects.length > 0) moves.unshift(...freeRolls(runner));
  if (now.shaken && isJackedIn(runner)) moves.unshift({ action: 'shake-off' });
  if (now.task) moves.push({ action: goals.length > 0 ? 'work' : 'abandon' });
  if (goals.length > 0 && needsCounter(runner)) moves.push({ action: COUNTER.id });
  return moves;
}

function mustFlee(runner: Runner): boolean {
  return runner.now.wounds >= Math.max(MOST_WOUNDS, mostWounds(runner.sheet)) || guardsAreNear(runner);
}

/** The required objectives, which teammates take from different ends. Loot comes after, while all is quiet. */
function goalsOf(runner: Runner): Objective[] {
  const { scenario, state, now } = runner;
  const required = scenario.objectives.filter(({ optional }, index) => !optional && !state.done.includes(index));
  if (required.length === 0)
    return now.bennies > 1 && isJackedIn(runner) && watchers(runner).length === 0 ? openObjectives(runner) : [];
  return state.hackers.indexOf(now) % 2 === 0 ? required : required.reverse();
}

/** Counter is worth a round once the penalty bites, unless guards or the deadline leave none to spare. */
function needsCounter(runner: Runner): boolean {
  const { scenario, state, now } = runner;
  if (state.alarms.length === 0) return false;
  const roundsLeft = Math.min(roundsUntil(runner, scenario.deadline), roundsUntil(runner, now.guardsAt));
  return (
    !running(now, COUNTER) &&
    roundsLeft > 6 &&
    watchers(runner).some((network) => network.secret || securityOf(network).penalty < 0)
  );
}

/** A netrunner takes a target out by disabling its device, if it has one. */
function netrunningFor({ scenario }: Runner, goal: Objective): Objective | undefined {
  if (goal.do !== 'defeat') return goal;
  const { device } = byId(scenario.targets, goal.target);
  return device ? { ...goal, do: 'disable', target: device, whereabouts: 'unknown' } : undefined;
}

function whereIs({ scenario: { nodes }, now }: Runner, goal: Objective): Network | undefined {
  return now.known.assets.includes(goal.target) ? nodeOf(nodes, goal.target) : briefedNode(nodes, goal);
}

function mayBeFile(goal: Objective): boolean {
  return goal.do === 'download' || goal.do === 'replace' || goal.do === 'edit';
}

function mineFor({ now }: Runner, goal: Objective): Move[] {
  const unmined = mayBeFile(goal) && now.sessions.find(({ network }) => !now.known.mined.includes(network));
  return unmined ? [{ action: 'datamine', target: unmined.network }] : [];
}

function workOn(runner: Runner, goal: Objective, network: Network): Move[] {
  const direct = { action: goal.do, target: goal.target };
  const device = network.devices.find(({ id }) => id === goal.target);
  if (!device) return [direct, { action: 'datamine', target: network.id }];
  return canTakeOver(runner, device) ? [direct, ...takeOver(runner, device, network)] : [direct];
}

/** Whether the hacker has been inside, and would find nothing to do for this goal on going back. */
function isDeadEnd(runner: Runner, goal: Objective, network: Network): boolean {
  const { state, now } = runner;
  if (goal.do === 'breach' || !now.known.explored.includes(network.id)) return false;
  const there = { ...now, sessions: [{ network: network.id, plug: 'cabled' as const }], shaken: false };
  const back = { ...runner, now: there, state: { ...state, hackers: [there] } };
  return !firstOpen(ACTIONS, back, now.id, workOn(back, goal, network));
}

function canTakeOver(runner: Runner, device: Device): boolean {
  return runner.sheet.vci && !runner.now.vci.includes(device.id) && !whyDisabled(runner, device);
}

function takeOver({ now }: Runner, device: Device, network: Network): Move[] {
  const moves: Move[] = [{ action: 'add-to-vci', target: device.id }];
  const jockey = jockeyOf(device, network);
  if (jockey) moves.push({ action: 'strike', target: jockey.id });
  if (jockey && !running(now, ICE_PICK)) moves.push({ action: ICE_PICK.id });
  return moves;
}

function approach(runner: Runner, network: Network): Move[] {
  const target = network.id;
  const plug = wayIn(runner, network);
  const moves: Move[] = isInside(runner, network) ? [] : [{ action: plug ? 'breach' : 'identify', target }];
  // A cable is quicker, but active security traces it at once, so then the signal is worth looking for.
  if (plug === 'cabled' && isActive(runner, network))
    moves.unshift(...(awaitsPing(runner) ? [PING, WAIT] : []), { action: 'identify', target });
  if (runner.now.backdoors.length > 0) moves.unshift({ action: 'reenter', target });
  return moves;
}

/** Opens another network, the weakest first, for as long as one is within reach that is unexplored or may hold the goal. */
function findWay(runner: Runner, goal: Objective, home: Network | undefined): Move[] {
  const { pingBonus, known } = runner.now;
  const moves = pingBonus === undefined ? [PING] : [];
  const networks = networksOf(runner, known.nodes);
  const leadsOn = ({ id }: Network): boolean =>
    !known.explored.includes(id) || (home ? id === home.id : mayBeFile(goal) && !known.mined.includes(id));
  if (!networks.some((network) => leadsOn(network) && isWithinReach(runner, network))) return moves;
  for (let rating = 1; rating <= HIGHEST_RATING; rating++)
    for (const network of networks) if (likelyRating(network) === rating) moves.push(...approach(runner, network));
  return moves;
}

function likelyRating({ secret, rating }: Network): number {
  return secret ? 3 : rating;
}

function isWithinReach(runner: Runner, network: Network): boolean {
  const { sheet, now } = runner;
  return (
    now.known.signals.includes(network.id) ||
    (hasPlug(sheet, 'cabled') && admits(network, 'cabled')) ||
    now.backdoors.some((door) => door.network === network.id) ||
    networksOf(runner, now.known.explored).some((other) => areLinked(other, network))
  );
}

function awaitsPing({ sheet, now }: Runner): boolean {
  return hasPlug(sheet, 'wireless') && now.pingBonus === undefined;
}

/** Failing one of these costs time and nothing else. */
const HARMLESS = ['ping', 'identify', 'breach'];

function answer(game: Game, { actor, topic, about = '' }: Question, options: readonly Option[]): string {
  if (actor === GM) return CAUGHT;
  if (topic === 'program') return (options[0] as Option).id;
  if (topic === 'soak') return 'soak';
  if (topic === 'improve') return 'keep';
  if (options.some(({ id }) => id === 'backdoor')) return 'backdoor';
  const { scenario, now } = characterOf(game, actor);
  if (HARMLESS.includes(about)) return scenario.deadline !== undefined && now.bennies > 2 ? 'benny' : 'keep';
  const savedForSoak =
    now.traces.length > 0 && now.bennies === 1 && !['soak', 'survive', 'secure-logout'].includes(about);
  return savedForSoak ? 'keep' : 'benny';
}
