import { sumBy } from 'es-toolkit';
import { charactersOf } from '../../kit/character.js';
import { lastRound } from '../../kit/objectives.js';
import { roundsUntil } from '../../kit/turns.js';
import type { Objective } from '../../model/objective.js';
import { accountOn, hasAccess } from './access.js';
import { searcherOf } from './actions/evasion.js';
import { penetration } from './actions/getting-in.js';
import { aiOf, defendersOf, type Fighter, intruder } from './fighter.js';
import { fightWith } from './fights.js';
import { bestProgram } from './programs.js';
import { skillWith } from './skills.js';
import type { Kind } from './software.js';
import { type Game, type Hacker, unharmed } from './state.js';
import { effective } from './success-roll.js';
import type { System } from './system.js';
import { isLocated } from './tracing.js';

// Whether to fight, hide or drop offline. A lead is the hacker's skill less the defender's.

/** What a secret system is taken to be: something short of a megacorp's. */
const SECRET = { skill: 19, complexity: 7 };
/** From here down, fewer than one Penetration in a hundred gets an account. */
const HOPELESS_LEAD = -8;
/** With this lead, an Evasion usually ends the combat, and so beats the two turns of dropping and reconnecting. */
const LEAD_TO_EVADE = 5;
const TURNS_TO_RECONNECT = 2;
/** With this many turns to spare, none is worth the risk of a trace. */
const AMPLE_TURNS = 6;

/** The hacker has seen what damage a secret system took, and Defensive software is what they aim at. */
export function guessSkill({ scenario }: Game, defender: Fighter, kind: Kind): number {
  if (!defender.system?.secret) return skillWith(scenario, defender, kind);
  return SECRET.skill - (kind === 'defensive' ? Math.min(SECRET.complexity, wearOn(defender)) : 0);
}

function wearOn({ condition }: Fighter): number {
  return sumBy(condition.wear, ({ lost }) => lost);
}

export function hasDefenses(game: Game, system: System): boolean {
  const ai = aiOf(game, system);
  return system.secret ? wearOn(ai) < SECRET.complexity : bestProgram(game.scenario, ai, 'defensive') !== undefined;
}

function leadOver(hacker: Hacker, foe: Fighter, own: Kind, theirs: Kind): number {
  return skillWith(hacker.scenario, intruder(hacker), own) - guessSkill(hacker, foe, theirs);
}

export function leadToEvade(hacker: Hacker, system: System): number {
  return leadOver(hacker, searcherOf(hacker, system), 'intrusion', 'counter-intrusion');
}

function leadToPenetrate(hacker: Hacker, system: System): number {
  if (system.secret) {
    const rebuffs = accountOn(hacker.now, system)?.rebuffs ?? 0;
    return leadOver(hacker, aiOf(hacker, system), 'intrusion', 'defensive') - rebuffs;
  }
  const { walkover, actor, opponent } = penetration(hacker, system).terms;
  return walkover === undefined ? effective(actor) - effective(opponent) : walkover * Number.POSITIVE_INFINITY;
}

/** Any system is worth one try. */
export function isHopeless(hacker: Hacker, system: System): boolean {
  return accountOn(hacker.now, system) !== undefined && leadToPenetrate(hacker, system) <= HOPELESS_LEAD;
}

/** What is left after one Penetration and a turn for each goal, before the deadline or the turn in which to leave. */
function turnsToSpare(hacker: Hacker, goals: readonly Objective[]): number {
  const turns = Math.min(roundsUntil(hacker, hacker.now.cutAt) - 1, roundsUntil(hacker, lastRound(hacker) + 1));
  return turns - 1 - sumBy(goals, (goal) => Number(goal.do !== 'penetrate'));
}

export function hasTimeToReconnect(hacker: Hacker, goals: readonly Objective[]): boolean {
  return turnsToSpare(hacker, goals) >= TURNS_TO_RECONNECT;
}

export function hasAmpleTime(hacker: Hacker, goals: readonly Objective[]): boolean {
  return turnsToSpare(hacker, goals) >= AMPLE_TURNS;
}

/** At Penetration, and by their sheets, since a hacker is not told what harm a teammate has taken. */
export function weakerTeammates(hacker: Hacker): Hacker['sheet'][] {
  const skillOf = (one: Hacker): number =>
    skillWith(hacker.scenario, { ...intruder(one), condition: unharmed() }, 'intrusion');
  const own = skillOf(hacker);
  return charactersOf<Game>(hacker)
    .filter((other) => skillOf(other) < own)
    .map(({ sheet }) => sheet);
}

/** Dropping offline never fails, so an Evasion is worth its risk only when time is short. */
export function shouldEvade(hacker: Hacker, system: System, goals: readonly Objective[]): boolean {
  if (!hasTimeToReconnect(hacker, goals)) return true;
  return !hasAmpleTime(hacker, goals) && leadToEvade(hacker, system) >= LEAD_TO_EVADE;
}

/**
 * An attack and a failed Penetration each cost a trace, but a hit helps every later try, where a failure hinders it.
 * That holds only while nothing hits back, as a sysop does at once and an AI does once it has located the hacker.
 */
export function shouldSoften(hacker: Hacker, system: System, goals: readonly Objective[]): boolean {
  const { now } = hacker;
  if (!accountOn(now, system) || isLocated(now) || !hasAmpleTime(hacker, goals)) return false;
  if (now.known.sysops.includes(system.id) && defendersOf(hacker, system).length > 1) return false;
  // An alarm puts a crew in danger too.
  if (hacker.scenario.crew?.length && !fightWith(now, system)) return false;
  // A full account takes a margin 2 greater than a limited one.
  const lead = leadToPenetrate(hacker, system) - (hasAccess(hacker, system, 'limited') ? 2 : 0);
  if (lead > 0 || !hasDefenses(hacker, system)) return false;
  return leadOver(hacker, aiOf(hacker, system), 'anti-software', 'defensive') >= lead;
}
