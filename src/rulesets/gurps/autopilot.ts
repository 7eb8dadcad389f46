import type { Autopilot } from '../../kit/autopilot.js';
import { characterOf } from '../../kit/character.js';
import { CAUGHT } from '../../kit/guards.js';
import { openObjectives, requiredDone } from '../../kit/objectives.js';
import { nodeById } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import type { Question } from '../../model/referee.js';
import type { Move, Option } from '../../model/vocabulary.js';
import { GM } from '../../model/vocabulary.js';
import { withinReach } from './access.js';
import { fightWith } from './fights.js';
import { imagine } from './imagining.js';
import { wornPrograms } from './programs.js';
import { isLastTurn } from './risks.js';
import { RECONNECT } from './standing-orders.js';
import type { Game, Hacker } from './state.js';
import type { System } from './system.js';
import { hasAmpleTime, shouldEvade, shouldSoften, weakerTeammates } from './tactics.js';
import { canIntrude, crashing, exploring, goalsAmong, systemToTry } from './way-in.js';

// Plans read the hacker's own sheet, state and briefing, and only the numbers of systems that are not secret.

export const autopilot: Autopilot<Game> = { plan, answer, imagine };

const LEAVE: Move = { action: 'leave' };
const WAIT: Move = { action: 'wait' };
const DROP_OFFLINE: Move = { action: 'drop-offline' };

function* plan(game: Game, id: string): Generator<Move> {
  const hacker = characterOf(game, id);
  const { now } = hacker;
  const isJobDone = requiredDone(game);
  const goals = mustFlee(hacker) ? [] : isJobDone ? lootFor(hacker) : goalsOf(hacker);
  if (!isJobDone && goals.length > 0) yield* accountsToMake(hacker, goals);
  for (const goal of goals) {
    const { do: action, target } = goal;
    // A crew's errands come in the order in which it needs them.
    if (!isJobDone && game.scenario.crew?.length && canTryFor(hacker, goal)) yield* pressOn(hacker, goals);
    if (action === 'crash') yield* crashing(hacker, nodeById(game.scenario.nodes, target));
    else if (action !== 'penetrate' && now.online && now.known.assets.includes(target)) yield { action, target };
  }
  // Loot is worth a turn, but never another Penetration.
  if (!isJobDone && goals.length > 0) yield* pressOn(hacker, goals);
  yield LEAVE;
  // Only a run with no objectives cannot be left.
  yield* recovery(hacker, withinReach(hacker), []);
  yield* exploring(hacker);
  yield WAIT;
}

/** A fix is shaken off at once, since every turn under it risks a trace. */
export function* linger(hacker: Hacker): Generator<Move> {
  if (mustFlee(hacker)) yield LEAVE;
  yield* recovery(hacker, withinReach(hacker), []);
  yield { action: 'wait-for-crew' };
  yield WAIT;
}

function mustFlee(hacker: Hacker): boolean {
  const { sheet, now } = hacker;
  return now.condition.injury >= sheet.hp || isLastTurn(hacker);
}

/** The optional objectives, while all is quiet. */
function lootFor(hacker: Hacker): Objective[] {
  return hacker.now.fights.length > 0 ? [] : openObjectives(hacker).filter((goal) => goal.do !== 'crash');
}

/** Teammates take the required objectives from different ends. */
function goalsOf(hacker: Hacker): Objective[] {
  const goals = goalsAmong(openObjectives(hacker));
  return hacker.state.hackers.indexOf(hacker.now) % 2 === 1 ? goals.reverse() : goals;
}

function canTryFor(hacker: Hacker, goal: Objective): boolean {
  return hacker.now.fights.length === 0 && systemToTry(hacker, withinReach(hacker), goal) !== undefined;
}

/** A turn spares a weaker teammate a Penetration, and the trace that it risks. */
function accountsToMake(hacker: Hacker, goals: readonly Objective[]): Move[] {
  const { scenario, now } = hacker;
  if (scenario.hackers.length === 1 || now.fights.length > 0 || !hasAmpleTime(hacker, goals)) return [];
  return weakerTeammates(hacker).flatMap(({ id }) =>
    now.accounts.map(({ system }) => ({ action: 'create-account', target: `${system}/${id}` })),
  );
}

/** Weakens the next system if that pays, recovers, and tries it. */
function pressOn(hacker: Hacker, goals: readonly Objective[]): Move[] {
  const { now } = hacker;
  const reach = withinReach(hacker);
  let system: System | undefined;
  for (const goal of goals) system ??= systemToTry(hacker, reach, goal);
  if (system ? !canIntrude(hacker) : now.online) return [];
  const moves = recovery(hacker, reach, goals);
  if (!system) return moves;
  if (shouldSoften(hacker, system, goals)) moves.unshift({ action: 'anti-software', target: system.id });
  moves.push({ action: 'penetrate', target: system.id });
  return moves;
}

/** Repairs what it can, and gets back online and clear of any fight. */
function recovery(hacker: Hacker, reach: readonly System[], goals: readonly Objective[]): Move[] {
  const { sheet, now } = hacker;
  const moves: Move[] = [];
  for (const { id, kind } of wornPrograms(sheet, now.condition))
    if (kind === 'intrusion') moves.push({ action: 'reinstall', target: id });
  if (!now.online) moves.push(RECONNECT);
  const foe = reach.find((other) => fightWith(now, other));
  if (foe && shouldEvade(hacker, foe, goals)) moves.push({ action: 'evade', target: foe.id });
  if (foe) moves.push(DROP_OFFLINE);
  return moves;
}

/** A hacker uses Luck at the first chance, and damages Defensive software. Each is listed first. */
function answer(_game: Game, { actor }: Question, options: readonly Option[]): string {
  return actor === GM ? CAUGHT : (options[0] as Option).id;
}
