import { whyDisabled } from '../../kit/assets.js';
import type { Autopilot } from '../../kit/autopilot.js';
import { characterOf } from '../../kit/character.js';
import { CAUGHT } from '../../kit/guards.js';
import { briefedNode, openObjectives, requiredDone } from '../../kit/objectives.js';
import { firstOpen } from '../../kit/offers.js';
import { roundsUntil } from '../../kit/turns.js';
import { areLinked, nodeOf } from '../../model/network.js';
import type { Question } from '../../model/referee.js';
import type { Objective } from '../../model/scenario.js';
import { byId, GM, type Move, type Option } from '../../model/vocabulary.js';
import { wayIn } from './actions/getting-in.js';
import { ACTIONS } from './actions/index.js';
import { COUNTER, running } from './breakers.js';
import { MOST_WOUNDS } from './damage.js';
import { fight } from './decking/autopilot.js';
import { isDecker } from './decking/decker.js';
import { watchers } from './modifiers.js';
import { admits, type Device, jockeyOf, type Network } from './network.js';
import {
  guardsAreNear,
  isActive,
  isInside,
  isJackedIn,
  networkOf,
  networksOf,
  openNetworks,
  type Runner,
} from './runner.js';
import type { Game } from './state.js';

// Each plan is a list of moves from best to worst, and the first that is open gets played.
// Plans read the hacker's own sheet, state and briefing, and only the networks that they have discovered.

export const autopilot: Autopilot<Game> = { plan, answer };

const WAIT: Move = { action: 'wait' };

function* plan(game: Game, hacker: string): Generator<Move> {
  const runner = characterOf(game, hacker);
  const { sheet, now } = runner;
  const goals = mustFlee(runner) ? [] : goalsOf(runner);
  if (now.shaken && isJackedIn(runner)) yield { action: 'shake-off' };
  if (isDecker(sheet)) yield* fight(runner, goals);
  if (now.task) yield { action: goals.length > 0 ? 'work' : 'abandon' };
  if (goals.length > 0 && needsCounter(runner)) yield { action: COUNTER.id };
  let wantsPing = false;
  for (const goal of goals) {
    for (const candidate of pursue(runner, goal)) {
      wantsPing ||= candidate.action === 'ping';
      yield candidate;
    }
  }
  // The next round brings a roll to recover, and another ping.
  if (goals.some((goal) => goal.do !== 'defeat') && (now.shaken || (wantsPing && awaitsPing(runner)))) yield WAIT;
  // With every alarm ringing there are no tracks left to cover, only a Critical Failure to risk.
  if (watchers(runner).length < now.sessions.length) yield { action: 'secure-logout' };
  yield { action: 'logout' };
  yield { action: 'leave' };
  yield WAIT;
}

function mustFlee(runner: Runner): boolean {
  return runner.now.wounds >= MOST_WOUNDS || guardsAreNear(runner);
}

/** The required objectives, which teammates take from different ends. Loot comes after, while all is quiet. */
function goalsOf(runner: Runner): Objective[] {
  const { state, now } = runner;
  const open = openObjectives(runner);
  if (requiredDone(runner))
    return watchers(runner).length === 0 && now.bennies > 1 && now.sessions.length > 0 ? open : [];
  const required = open.filter(({ optional }) => !optional);
  return state.hackers.indexOf(now) % 2 === 0 ? required : required.reverse();
}

/** Counter is worth a round once the penalty bites, unless guards or the deadline leave none to spare. */
function needsCounter(runner: Runner): boolean {
  const { scenario, now } = runner;
  const roundsLeft = Math.min(roundsUntil(runner, scenario.deadline), roundsUntil(runner, now.guardsAt));
  return (
    !running(now, COUNTER) && roundsLeft > 6 && watchers(runner).some(({ secret, rating }) => secret || rating > 1)
  );
}

function* pursue(runner: Runner, goal: Objective): Generator<Move> {
  const { scenario, now } = runner;
  if (goal.do === 'defeat') {
    const { device } = byId(scenario.targets, goal.target);
    if (device) yield* pursue(runner, { ...goal, do: 'disable', target: device, whereabouts: 'unknown' });
    return;
  }
  const seen = now.known.assets.includes(goal.target);
  const network = seen ? nodeOf(scenario.nodes, goal.target) : briefedNode(scenario.nodes, goal);
  if (!network) {
    const mayBeFile = ['download', 'replace', 'edit'].includes(goal.do);
    if (mayBeFile) yield* openNetworks(runner).map(({ id }) => ({ action: 'datamine', target: id }));
    yield* findWay(runner, ({ id }) => mayBeFile && !now.known.mined.includes(id));
  } else if (isInside(runner, network)) {
    yield* workOn(runner, goal, network);
  } else if (!isDeadEnd(runner, goal, network)) {
    yield* approach(runner, network);
    yield* findWay(runner, (other) => other === network);
  }
}

function* workOn(runner: Runner, goal: Objective, network: Network): Generator<Move> {
  yield { action: goal.do, target: goal.target };
  const device = network.devices.find(({ id }) => id === goal.target);
  if (device) yield* takeOver(runner, device);
  else yield { action: 'datamine', target: network.id };
}

/** Whether the hacker has been inside, and would find nothing to do for this goal on going back. */
function isDeadEnd(runner: Runner, goal: Objective, network: Network): boolean {
  const { state, now } = runner;
  if (goal.do === 'breach' || !now.known.explored.includes(network.id)) return false;
  const there = { ...now, sessions: [{ network: network.id, plug: 'cabled' as const }], shaken: false };
  const back = { ...runner, now: there, state: { ...state, hackers: [there] } };
  return !firstOpen(ACTIONS, back, now.id, workOn(back, goal, network));
}

function* takeOver(runner: Runner, device: Device): Generator<Move> {
  const { sheet, now } = runner;
  if (!sheet.vci || now.vci.includes(device.id) || whyDisabled(runner, device)) return;
  yield { action: 'add-to-vci', target: device.id };
  const jockey = jockeyOf(device, networkOf(runner, device));
  if (jockey) yield { action: 'strike', target: jockey.id };
  if (jockey && !now.breakers.some(({ id }) => id === 'ice-pick')) yield { action: 'ice-pick' };
}

/** A cable is quicker, but active security traces it at once, so then the signal is worth looking for. */
function* approach(runner: Runner, network: Network): Generator<Move> {
  const target = network.id;
  yield { action: 'reenter', target };
  if (wayIn(runner, network) === 'cabled' && isActive(runner, network)) {
    if (awaitsPing(runner)) yield* [{ action: 'ping' }, WAIT];
    yield { action: 'identify', target };
  }
  yield { action: 'breach', target };
  yield { action: 'identify', target };
}

/** Opens another network, the weakest first, for as long as an unexplored or wanted one is within reach. */
function* findWay(runner: Runner, isWanted: (network: Network) => boolean): Generator<Move> {
  const { pingBonus, known } = runner.now;
  const guess = ({ secret, rating }: Network): number => (secret ? 3 : rating);
  if (pingBonus === undefined) yield { action: 'ping' };
  const networks = networksOf(runner, known.nodes);
  const leadsOn = (network: Network): boolean => !known.explored.includes(network.id) || isWanted(network);
  if (!networks.some((network) => leadsOn(network) && isWithinReach(runner, network))) return;
  for (const network of networks.sort((a, b) => guess(a) - guess(b))) yield* approach(runner, network);
}

function isWithinReach(runner: Runner, network: Network): boolean {
  const { sheet, now } = runner;
  return (
    now.known.signals.includes(network.id) ||
    (sheet.plugs !== 'wireless' && admits(network, 'cabled')) ||
    now.backdoors.some((door) => door.network === network.id) ||
    networksOf(runner, now.known.explored).some((other) => areLinked(other, network))
  );
}

function awaitsPing({ sheet, now }: Runner): boolean {
  return sheet.plugs !== 'cabled' && now.pingBonus === undefined;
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
