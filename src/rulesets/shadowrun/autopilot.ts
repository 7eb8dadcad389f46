import type { Autopilot } from '../../kit/autopilot.js';
import { briefedNode, openObjectives } from '../../kit/objectives.js';
import { firstOpen, moveOf, type Offer } from '../../kit/offers.js';
import { heistIn } from '../../model/heist.js';
import { hasDone } from '../../model/heist-state.js';
import { nodeOf } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import { sortFew } from '../../model/quick.js';
import type { Question } from '../../model/referee.js';
import type { Move, Option } from '../../model/vocabulary.js';
import { attackOn } from './actions/attack.js';
import { isBeaten, isInSight, isInside, SAN_RULES } from './actions/getting-in.js';
import { ACTIONS } from './actions/index.js';
import { LOGOFF_TRIES } from './actions/leaving.js';
import { finishPass, idleAction } from './actions/passing.js';
import { isDefense, isGoodAtSans, isMedic, isWeapon, planLoading } from './autopilot-loading.js';
import { BOXES } from './damage.js';
import { isPublicGrid } from './grids.js';
import { risksDumpshock } from './harm.js';
import { type Host, holdsData } from './host.js';
import { hostOf, type Intruder, passesLeft, weaponsOf } from './icons.js';
import { type Contact, contactsOf, sensesIc } from './knowledge.js';
import { actingIcon, isHalfSpent } from './passes.js';
import { DETECTED } from './pool-roll.js';
import { WEAPONS } from './programs.js';
import type { Decker, Game } from './state.js';
import { isUnderWay, isWorthRetrying, taskId } from './tasks.js';

// Each `plan…` function adds moves from best to worst, and the first that is open gets played.
// They read the decker's own sheet, state and briefing, and only the IC that they have sensed.

export const autopilot: Autopilot<Game> = { plan, answer };

/** By now a sensible player would have given up. */
const LAST_TURN = 80;

const JACKING_IN = [move('switch', 'vr'), move('switch', 'keyboard')];

function plan(game: Game, hacker: string): Move[] {
  const icon = actingIcon(game) as Intruder;
  const moves = planWholePass(icon);
  if (!isHalfSpent(icon)) return moves;
  // A complex action that is closed only for want of time is still the best move, and worth finishing the pass for.
  const withWholePass = { scenario: game.scenario, state: { ...game.state, halfSpent: undefined } };
  return [moveOf(firstOpen(ACTIONS, withWholePass, hacker, moves) as Offer), move(finishPass.id)];
}

function move(action: string, target?: string): Move {
  return { action, target };
}

function planWholePass(icon: Intruder): Move[] {
  const { decker } = icon;
  const { now } = decker;
  const givesUp = hasHadEnough(decker);
  const goals = givesUp ? [] : goalsOf(decker);
  const moves: Move[] = [];
  if (goals.length > 0) {
    if (now.reality === 'plain') moves.push(...JACKING_IN);
    if (now.at === undefined) planLoading(icon, isGoodAtSans, moves);
    for (const task of now.tasks) if (isWorthRetrying(decker, task)) moves.push(move('abandon', taskId(decker, task)));
    if (needsAgent(decker)) moves.push(move('start-agent', 'agent'));
    planFight(icon, moves);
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

function hasHadEnough({ state, now }: Decker): boolean {
  return Math.max(now.icon.boxes, now.stun, now.physical) >= BOXES.serious || state.round > LAST_TURN;
}

/** For one who has to stay for the crew, and so has the time for a fight. */
export function linger(decker: Decker): Move[] {
  const icon = actingIcon(decker) as Intruder;
  const moves: Move[] = [];
  if (hasHadEnough(decker)) moves.push(move('jack-out'));
  if (decker.now.reality === 'plain') moves.push(...JACKING_IN);
  if (sensesIc(decker)) planLoading(icon, isDefense, moves);
  planAttacks(icon, moves);
  if (icon.now.boxes > 0 && !sensesIc(decker)) planHealing(icon, moves);
  // A scenario's task is a complex action, which the next pass may allow.
  if (passesLeft(icon) > 1 && hasTaskHere(decker)) moves.push(move(finishPass.id));
  return [...moves, move('wait'), move('wait-for-crew'), move(idleAction(icon).id)];
}

function hasTaskHere({ scenario, state, now }: Decker): boolean {
  return heistIn(scenario).tasks.some(
    ({ id, by, at = now.at }) => by === 'hacker' && at === now.at && !hasDone(state.heist, 'finish', id),
  );
}

/** If the host will not let go, a decker who leaves VR can jack out unharmed once the turn is over. */
function planLogoff(decker: Decker, moves: Move[]): void {
  const { scenario, now } = decker;
  if (!risksDumpshock(decker) || !scenario.houseRules.gracefulLogoff) return;
  if (now.failedLogoffs < LOGOFF_TRIES) moves.push(move('log-off'));
  if (now.reality === 'vr') moves.push(move('switch', 'er'), move('switch', 'plain'));
  else moves.push(move('hold'));
}

/** An Agent's rolls feed the tally too, so a weak one is kept for a fight. */
function needsAgent(decker: Decker): boolean {
  const { sheet, now } = decker;
  if (!sheet.agent || now.agent?.running) return false;
  if (sheet.agent.skill >= sheet.skills.decking) return true;
  const isArmed = sheet.agent.programs.some(({ kind }) => WEAPONS.includes(kind));
  return isArmed && now.tasks.length > 0 && sensesIc(decker);
}

/** The required objectives, which teammates take from different ends. Loot comes after, if it is at hand and all is quiet. */
function goalsOf(decker: Decker): Objective[] {
  const { scenario, state, now } = decker;
  const isHere = (goal: Objective): boolean => now.at !== undefined && homeOf(decker, goal)?.id === now.at;
  const required = scenario.objectives.filter(({ optional }, place) => !optional && !state.done.includes(place));
  if (required.length === 0) {
    const isAtHand = (goal: Objective): boolean => now.known.assets.includes(goal.target) && isHere(goal);
    return sensesIc(decker) ? [] : openObjectives(decker).filter(isAtHand);
  }
  if (state.hackers.indexOf(now) % 2 === 1) required.reverse();
  return sortFew(required, (a, b) => Number(isHere(b)) - Number(isHere(a)));
}

/** A fight takes longer than the job, so a decker leaves it to their Agent until they are hurt. */
function planFight(icon: Intruder, moves: Move[]): void {
  const { decker } = icon;
  const { icon: persona, stun, physical, oldWounds, tasks } = decker.now;
  if (decker.now.contacts.length > 0 && sensesIc(decker)) planLoading(icon, isDefense, moves);
  if (icon.role === 'persona' && persona.boxes + stun + physical === oldWounds) return;
  if (icon.now.boxes >= BOXES.moderate && !sensesIc(decker)) planHealing(icon, moves);
  if (tasks.length > 0) planAttacks(icon, moves);
}

function planHealing(icon: Intruder, moves: Move[]): void {
  moves.push(move('medic'));
  planLoading(icon, isMedic, moves);
}

function planAttacks(icon: Intruder, moves: Move[]): void {
  const weapons = weaponsOf(icon);
  if (weapons.length === 0) {
    if (sensesIc(icon.decker)) planLoading(icon, isWeapon, moves);
    return;
  }
  const isScanner = ({ name }: Contact): number => Number(name.startsWith('Scanning'));
  const contacts = sortFew(contactsOf(icon.decker), (a, b) => isScanner(a) - isScanner(b));
  for (const foe of contacts) for (const weapon of weapons) moves.push(attackOn(foe.id, weapon));
  if (contacts.some(({ successes }) => successes < DETECTED)) moves.push(move('scan'));
}

function homeOf({ scenario, now }: Decker, goal: Objective): Host | undefined {
  return now.known.assets.includes(goal.target)
    ? nodeOf(scenario.nodes, goal.target)
    : briefedNode(scenario.nodes, goal);
}

function planGoal(icon: Intruder, goal: Objective, moves: Move[]): void {
  const { decker } = icon;
  const { scenario, now } = decker;
  if (now.tasks.some(({ kind, target }) => kind === goal.do && target === goal.target)) return;
  const home = homeOf(decker, goal);
  const host = hostOf(icon);
  const here = host && isInside(decker, host) ? host : undefined;
  if (home && goal.do === 'validation') moves.push(move('validation', home.id));
  if (home && home === here) {
    if (goal.target === home.id || now.known.assets.includes(goal.target)) moves.push(move(goal.do, goal.target));
    else planSearch(decker, goal, home, moves);
    return;
  }
  if (!home && here) planSearch(decker, goal, here, moves);
  if (!home || !isInSight(decker, home)) planGridSearch(decker, moves);
  const isUnentered = (other: Host): boolean => isInSight(decker, other) && !now.known.explored.includes(other.id);
  for (const way of home && isInSight(decker, home) ? [home] : scenario.nodes.filter(isUnentered))
    moves.push(move(isBeaten(decker, SAN_RULES.deception, way) ? 'log-on' : 'deception', way.id));
}

/** A host that is not in sight may be on a public grid that they have entered. */
function planGridSearch({ scenario, now: { known } }: Decker, moves: Move[]): void {
  for (const node of scenario.nodes)
    if (isPublicGrid(node) && known.explored.includes(node.id) && !known.searched.includes(node.id))
      moves.push(move('search', node.id), move('log-on', node.id));
}

/** A file may be in the main store or in one that Search has still to find. */
function planSearch(decker: Decker, goal: Objective, host: Host, moves: Move[]): void {
  const { now } = decker;
  const mayBeFile = goal.do === 'download' || goal.do === 'edit';
  if (mayBeFile) {
    for (const device of host.devices)
      if (holdsData(device) && now.known.assets.includes(device.id)) moves.push(move('browse', device.id));
    moves.push(move('browse', host.id));
    if (now.tasks.some(({ kind }) => kind === 'browse')) return;
  }
  if (!isUnderWay(decker, 'search', host.id)) moves.push(move('search', host.id));
}

/** Both of this game's questions list their best answer first. */
function answer(_game: Game, _question: Question, options: readonly Option[]): string {
  return (options[0] as Option).id;
}
