import type { Autopilot } from '../../kit/autopilot.js';
import { briefedNode, openObjectives, requiredDone } from '../../kit/objectives.js';
import type { Offer } from '../../kit/offers.js';
import { firstOpen, moveOf } from '../../kit/offers.js';
import { nodeById, nodeOf } from '../../model/network.js';
import type { Question } from '../../model/referee.js';
import type { Objective } from '../../model/scenario.js';
import type { Move, Option } from '../../model/vocabulary.js';
import { attackOn } from './actions/attack.js';
import { isInSight, isInside } from './actions/getting-in.js';
import { ACTIONS } from './actions/index.js';
import { LOGOFF_TRIES } from './actions/leaving.js';
import { idleMove } from './actions/passing.js';
import { BOXES } from './damage.js';
import { dumpshockFor } from './harm.js';
import { type Host, holdsData } from './host.js';
import { type Intruder, programOf, weaponsOf } from './icons.js';
import { contactsOf, sensesIc } from './knowledge.js';
import { actingIcon, isHalfSpent } from './passes.js';
import { DETECTED } from './pool-roll.js';
import { WEAPONS } from './programs.js';
import type { Decker, Game } from './state.js';
import { isUnderWay, isWorthRetrying } from './tasks.js';

// Each plan is a list of moves from best to worst, and the first that is open gets played.
// Plans read the decker's own sheet, state and briefing, and only the IC that they have sensed.

export const autopilot: Autopilot<Game> = { plan, answer };

/** By now a sensible player would have given up. */
const LAST_TURN = 80;

function plan(game: Game, hacker: string): Iterable<Move> {
  const icon = actingIcon(game) as Intruder;
  if (!isHalfSpent(icon)) return movesFor(icon);
  // A complex action that is closed only for want of time is still the best move, and worth finishing the pass for.
  const withWholePass = { scenario: game.scenario, state: { ...game.state, halfSpent: undefined } };
  const best = firstOpen(ACTIONS, withWholePass, hacker, movesFor(icon)) as Offer;
  return [moveOf(best), idleMove(icon)];
}

const HOLD: Move = { action: 'hold' };

/** As for a whole pass. */
function* movesFor(icon: Intruder): Generator<Move> {
  const { decker } = icon;
  const { state, now } = decker;
  const hurt = Math.max(now.icon.boxes, now.stun, now.physical) >= BOXES.serious;
  const goals = hurt || state.round > LAST_TURN ? [] : goalsOf(decker);
  if (goals.length > 0) {
    if (now.reality === 'plain') yield { action: 'switch', target: 'vr' };
    for (const task of now.tasks)
      if (isWorthRetrying(decker, task)) yield { action: 'abandon', target: `${task.kind}/${task.target}` };
    if (needsAgent(decker)) yield { action: 'start-agent', target: 'agent' };
    yield* fight(icon);
    for (const goal of goals) yield* pursue(decker, goal);
    yield { action: 'wait' };
  }
  if (icon.role === 'agent') {
    // Standing down would lose its tasks, so it holds while there is a job to do.
    yield goals.length === 0 ? { action: 'stand-down' } : HOLD;
    return;
  }
  if (!hurt && state.round <= LAST_TURN) yield* avoidDumpshock(decker);
  yield { action: 'jack-out' };
}

/** If the host will not let go, a decker who leaves VR can jack out unharmed once the turn is over. */
function* avoidDumpshock(decker: Decker): Generator<Move> {
  const { scenario, now } = decker;
  if (!dumpshockFor(decker) || !scenario.houseRules.gracefulLogoff) return;
  if (now.failedLogoffs < LOGOFF_TRIES) yield { action: 'log-off' };
  if (now.reality === 'vr') for (const target of ['er', 'plain']) yield { action: 'switch', target };
  else yield HOLD;
}

/** An Agent's rolls feed the tally too, so a weak one is kept for a fight. */
function needsAgent(decker: Decker): boolean {
  const { sheet, now } = decker;
  if (!sheet.agent) return false;
  const isArmed = sheet.agent.programs.some(({ kind, loaded }) => loaded && WEAPONS.includes(kind));
  return sheet.agent.skill >= sheet.skills.decking || (isArmed && now.tasks.length > 0 && sensesIc(decker));
}

/** The required objectives, which teammates take from different ends. Loot comes after, if it is at hand and all is quiet. */
function goalsOf(decker: Decker): Objective[] {
  const { scenario, state, now } = decker;
  const open = openObjectives(decker);
  const isHere = (goal: Objective): boolean => now.at !== undefined && homeOf(decker, goal)?.id === now.at;
  if (requiredDone(decker)) {
    const quiet = !sensesIc(decker) && scenario.objectives.length > 0;
    return open.filter((goal) => quiet && isHere(goal) && now.known.assets.includes(goal.target));
  }
  const required = open.filter(({ optional }) => !optional);
  return (state.hackers.indexOf(now) % 2 === 0 ? required : required.reverse()).sort(
    (a, b) => Number(isHere(b)) - Number(isHere(a)),
  );
}

/** A fight takes longer than the job, so a decker leaves it to their Agent until they are hurt. */
function* fight(icon: Intruder): Generator<Move> {
  const { decker } = icon;
  const { icon: persona, stun, physical, oldWounds } = decker.now;
  if (icon.role === 'persona' && persona.boxes + stun + physical === oldWounds) return;
  const contacts = contactsOf(decker);
  const weapons = weaponsOf(icon);
  if (icon.now.boxes >= BOXES.moderate && programOf(icon, 'medic') && contacts.length === 0) yield { action: 'medic' };
  if (weapons.length === 0 || decker.now.tasks.length === 0) return;
  for (const foe of contacts.toSorted(
    (a, b) => Number(a.name.startsWith('Scanning')) - Number(b.name.startsWith('Scanning')),
  ))
    for (const weapon of weapons) yield attackOn(foe, weapon);
  if (contacts.some(({ successes }) => successes < DETECTED)) yield { action: 'scan' };
}

function homeOf({ scenario, now }: Decker, goal: Objective): Host | undefined {
  return now.known.assets.includes(goal.target)
    ? nodeOf(scenario.nodes, goal.target)
    : briefedNode(scenario.nodes, goal);
}

function* pursue(decker: Decker, goal: Objective): Generator<Move> {
  const { scenario, now } = decker;
  const home = homeOf(decker, goal);
  const at = now.at === undefined ? undefined : nodeById(scenario.nodes, now.at);
  const here = at && isInside(decker, at) ? at : undefined;
  if (now.tasks.some(({ kind, target }) => kind === goal.do && target === goal.target)) return;
  if (home && goal.do === 'validation') yield { action: 'validation', target: home.id };
  if (home && home === here) {
    yield { action: goal.do, target: goal.target };
    if (!now.known.assets.includes(goal.target) && goal.target !== home.id) yield* lookFor(decker, goal, home);
    return;
  }
  if (!home && here) yield* lookFor(decker, goal, here);
  const isUnentered = (host: Host): boolean => isInSight(decker, host) && !now.known.explored.includes(host.id);
  for (const { id } of home && isInSight(decker, home) ? [home] : scenario.nodes.filter(isUnentered)) {
    yield { action: 'log-on', target: id };
    yield { action: 'deception', target: id };
  }
}

/** A file may be in the main store or in one that Search has still to find. */
function* lookFor(decker: Decker, goal: Objective, host: Host): Generator<Move> {
  const { now } = decker;
  const mayBeFile = goal.do === 'download' || goal.do === 'edit';
  if (mayBeFile) {
    const stores = host.devices.filter((device) => holdsData(device) && now.known.assets.includes(device.id));
    for (const { id } of [...stores, host]) yield { action: 'browse', target: id };
    if (now.tasks.some(({ kind }) => kind === 'browse')) return;
  }
  if (!isUnderWay(decker, 'search', host.id)) yield { action: 'search', target: host.id };
}

/** Both of this game's questions list their best answer first. */
function answer(_game: Game, _question: Question, options: readonly Option[]): string {
  return (options[0] as Option).id;
}
