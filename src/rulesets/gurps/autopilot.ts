import type { Autopilot } from '../../kit/autopilot.js';
import { characterOf } from '../../kit/character.js';
import { CAUGHT } from '../../kit/guards.js';
import { briefedNode, openObjectives, requiredDone } from '../../kit/objectives.js';
import { roundsUntil } from '../../kit/turns.js';
import { nodeOf, thingOf } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import type { Question } from '../../model/referee.js';
import type { Move, Option } from '../../model/vocabulary.js';
import { GM } from '../../model/vocabulary.js';
import { accessTo, accountOn, hasAccess, withinReach } from './access.js';
import { searcherOf } from './actions/evasion.js';
import type { Fighter } from './fighter.js';
import { aiOf, intruder } from './fighter.js';
import { fightWith } from './fights.js';
import { complexityOf, sparesLeft, wornPrograms } from './programs.js';
import { skillWith } from './skills.js';
import type { Kind } from './software.js';
import type { Game, Hacker } from './state.js';
import type { Access, Asset, System } from './system.js';
import { rank } from './system.js';

// Plans read the hacker's own sheet, state and briefing, and only the numbers of systems that are not secret.

export const autopilot: Autopilot<Game> = { plan, answer };

const LEAVE: Move = { action: 'leave' };
const WAIT: Move = { action: 'wait' };
const RECONNECT: Move = { action: 'reconnect' };
const DROP_OFFLINE: Move = { action: 'drop-offline' };

const MOST_REBUFFS = 6;
/** With this lead, an Evasion usually ends the combat, and so beats the two turns of dropping and reconnecting. */
const LEAD_TO_EVADE = 5;
/** With fewer turns than this before the line is cut, any Evasion is worth a try. */
const TURNS_TO_RECONNECT = 5;
/** What an unknown system is taken to be. */
const CORPORATE_SKILL = 17;

function* plan(game: Game, id: string): Generator<Move> {
  const hacker = characterOf(game, id);
  const { now } = hacker;
  const isJobDone = requiredDone(game);
  const goals = mustFlee(hacker) ? [] : isJobDone ? lootFor(hacker) : goalsOf(hacker);
  for (const { do: action, target } of goals) {
    if (action === 'crash') yield now.online ? { action: 'anti-system', target } : RECONNECT;
    else if (action !== 'penetrate' && now.online && now.known.assets.includes(target)) yield { action, target };
  }
  // Loot is worth a turn, but never another Penetration.
  if (!isJobDone && goals.length > 0) yield* pressOn(hacker, goals);
  yield LEAVE;
  yield WAIT;
}

/** A fix is shaken off at once, since every turn under it risks a trace. */
export function* linger(hacker: Hacker): Generator<Move> {
  if (mustFlee(hacker)) yield LEAVE;
  yield* recovery(hacker, withinReach(hacker));
  yield { action: 'wait-for-crew' };
  yield WAIT;
}

function mustFlee(hacker: Hacker): boolean {
  const { sheet, now } = hacker;
  return now.condition.injury >= sheet.hp || roundsUntil(hacker, now.cutAt) <= 1;
}

/** The optional objectives, while all is quiet. */
function lootFor(hacker: Hacker): Objective[] {
  return hacker.now.fights.length > 0 ? [] : openObjectives(hacker).filter((goal) => goal.do !== 'crash');
}

/** The required objectives, which teammates take from different ends. */
function goalsOf(hacker: Hacker): Objective[] {
  const required = openObjectives(hacker).filter(({ optional }) => !optional);
  if (hacker.state.hackers.indexOf(hacker.now) % 2 === 1) required.reverse();
  // A crash takes everything else on that system with it, so it comes last.
  const others = required.filter((goal) => goal.do !== 'crash');
  return others.length > 0 ? others : required;
}

/** Recovers, and tries the next system. */
function pressOn(hacker: Hacker, goals: readonly Objective[]): Move[] {
  const { now } = hacker;
  const reach = withinReach(hacker);
  let system: System | undefined;
  for (const goal of goals) system ??= systemToTry(hacker, reach, goal);
  if (system ? !canIntrude(hacker) : now.online) return [];
  const moves = recovery(hacker, reach);
  if (system) moves.push({ action: 'penetrate', target: system.id });
  return moves;
}

/** Repairs what it can, and gets back online and clear of any fight. */
function recovery(hacker: Hacker, reach: readonly System[]): Move[] {
  const { sheet, now } = hacker;
  const moves: Move[] = [];
  for (const { id, kind } of wornPrograms(sheet, now.condition))
    if (kind === 'intrusion') moves.push({ action: 'reinstall', target: id });
  if (!now.online) moves.push(RECONNECT);
  const foe = reach.find((other) => fightWith(now, other));
  if (foe && shouldEvade(hacker, foe)) moves.push({ action: 'evade', target: foe.id });
  if (foe) moves.push(DROP_OFFLINE);
  return moves;
}

function canIntrude(hacker: Hacker): boolean {
  const self = intruder(hacker);
  return self.software.some(
    (program) =>
      program.kind === 'intrusion' && (complexityOf(self, program) > 0 || sparesLeft(self.condition, program) > 0),
  );
}

/** The system on which a Penetration would most likely bring this goal nearer. */
function systemToTry(hacker: Hacker, reach: readonly System[], goal: Objective): System | undefined {
  const { scenario, now } = hacker;
  const isSeen = now.known.assets.includes(goal.target);
  const home = isSeen ? nodeOf(scenario.nodes, goal.target) : briefedNode(scenario.nodes, goal);
  if (home && reach.includes(home)) {
    const asset = isSeen ? (thingOf(scenario.nodes, goal.target) as Asset) : undefined;
    const isEnough = goal.do === 'crash' ? accountOn(now, home) : asset && hasAccess(hacker, home, asset.access);
    return !isEnough && isWorthTrying(hacker, home, 'total') ? home : undefined;
  }
  let best: System | undefined;
  for (const system of reach) {
    if (!isWorthTrying(hacker, system, home ? 'limited' : 'full')) continue;
    if (!best || compareProspects(hacker, system, best) < 0) best = system;
  }
  return best;
}

function isWorthTrying(hacker: Hacker, system: System, wanted: Access): boolean {
  return (accountOn(hacker.now, system)?.rebuffs ?? 0) < MOST_REBUFFS && !hasAccess(hacker, system, wanted);
}

/** A system with no account yet comes first, then the one with more access, and then the weaker. */
function compareProspects(hacker: Hacker, a: System, b: System): number {
  return (
    Number(hasAccess(hacker, a, 'limited')) - Number(hasAccess(hacker, b, 'limited')) ||
    rank(accessTo(hacker, b)) - rank(accessTo(hacker, a)) ||
    guessSkill(hacker, aiOf(hacker, a), 'defensive') - guessSkill(hacker, aiOf(hacker, b), 'defensive')
  );
}

function shouldEvade(hacker: Hacker, system: System): boolean {
  if (roundsUntil(hacker, hacker.now.cutAt) < TURNS_TO_RECONNECT) return true;
  const theirs = guessSkill(hacker, searcherOf(hacker, system), 'counter-intrusion');
  return skillWith(hacker.scenario, intruder(hacker), 'intrusion') - theirs >= LEAD_TO_EVADE;
}

function guessSkill({ scenario }: Game, defender: Fighter, kind: Kind): number {
  return defender.system?.secret ? CORPORATE_SKILL : skillWith(scenario, defender, kind);
}

/** A hacker uses Luck at the first chance, and damages Defensive software. Each is listed first. */
function answer(_game: Game, { actor }: Question, options: readonly Option[]): string {
  return actor === GM ? CAUGHT : (options[0] as Option).id;
}
