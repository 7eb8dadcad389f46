import { whyDisabled } from '../../kit/assets.js';
import { briefedNode } from '../../kit/objectives.js';
import { firstOpen } from '../../kit/offers.js';
import { areLinked, nodeOf } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import { byId, type Move } from '../../model/vocabulary.js';
import { wayIn } from './actions/getting-in.js';
import { ACTIONS } from './actions/index.js';
import { ICE_PICK, running } from './breakers.js';
import { admits, type Device, jockeyOf, type Network } from './network.js';
import { HIGHEST_RATING } from './ratings.js';
import { isActive, isInside, networksOf, type Runner } from './runner.js';
import { hasPlug } from './sheet.js';

// The direct way to a hacker's goals, as moves from best to worst.
// It reads the hacker's own sheet, state and briefing, and only the networks that they have discovered.

export const WAIT: Move = { action: 'wait' };
const PING: Move = { action: 'ping' };

/** Teammates take the goals from different ends. An active network comes last, since entering it starts the hunt. */
export function inOrder(runner: Runner, goals: Objective[]): Objective[] {
  const { state, now } = runner;
  if (state.hackers.indexOf(now) % 2 === 1) goals.reverse();
  if (state.alarms.length === 0 || goals.length < 2) return goals;
  const isLast = (goal: Objective): number => Number(alarmAhead(runner, goal) !== undefined);
  return goals.sort((a, b) => isLast(a) - isLast(b));
}

/** The goal's network, if the hacker has yet to enter it and can see that its security is active. */
export function alarmAhead(runner: Runner, goal: Objective): Network | undefined {
  const network = goal.do === 'defeat' ? undefined : whereIs(runner, goal);
  const isSeen = network && runner.now.known.nodes.includes(network.id);
  return isSeen && isActive(runner, network) && !isInside(runner, network) ? network : undefined;
}

/**
 * It has no move for a goal that the hacker can do nothing about.
 * A ping is free, so it comes before a network that is in reach already, unless `pingsLast`.
 */
export function* routeTo(runner: Runner, goals: readonly Objective[], pingsLast = false): Generator<Move> {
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
      yield* findWay(runner, job, network, pingsLast);
    }
  }
  // The next round brings a roll to recover, and another ping.
  const hasHope = runner.now.shaken || (isSeeking && awaitsPing(runner));
  if (hasHope && goals.some((goal) => goal.do !== 'defeat')) yield WAIT;
}

/** A netrunner takes a target out by disabling its device, if it has one. */
export function netrunningFor({ scenario }: Runner, goal: Objective): Objective | undefined {
  if (goal.do !== 'defeat') return goal;
  const { device } = byId(scenario.targets, goal.target);
  return device ? { ...goal, do: 'disable', target: device, whereabouts: 'unknown' } : undefined;
}

export function whereIs({ scenario: { nodes }, now }: Runner, goal: Objective): Network | undefined {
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
function findWay(runner: Runner, goal: Objective, home: Network | undefined, pingsLast: boolean): Move[] {
  const { pingBonus, known } = runner.now;
  const ping = pingBonus === undefined ? [PING] : [];
  const networks = networksOf(runner, known.nodes);
  const leadsOn = ({ id }: Network): boolean =>
    !known.explored.includes(id) || (home ? id === home.id : mayBeFile(goal) && !known.mined.includes(id));
  if (!networks.some((network) => leadsOn(network) && isWithinReach(runner, network))) return ping;
  const moves: Move[] = [];
  for (let rating = 1; rating <= HIGHEST_RATING; rating++)
    for (const network of networks) if (likelyRating(network) === rating) moves.push(...approach(runner, network));
  return pingsLast ? [...moves, ...ping] : [...ping, ...moves];
}

/** What a hacker supposes of a Rating that they cannot see. */
export const MIDDLING_RATING = 3;

export function likelyRating({ secret, rating }: Network): number {
  return secret ? MIDDLING_RATING : rating;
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
