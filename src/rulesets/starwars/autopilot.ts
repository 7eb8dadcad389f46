import type { Autopilot } from '../../kit/autopilot.js';
import { characterOf } from '../../kit/character.js';
import { CAUGHT } from '../../kit/guards.js';
import { briefedNode, openObjectives } from '../../kit/objectives.js';
import { roundsUntil } from '../../kit/turns.js';
import { nodeOf } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import type { Question } from '../../model/referee.js';
import type { Move, Option } from '../../model/vocabulary.js';
import { type Access, accessOf, accessWith, canAdd, controls, isTicked, startingLevel } from './access.js';
import { alertOf, HARM, harmTrack, isLocated, upgradesFromPoints } from './alerts.js';
import { bridgePoints, canBridge } from './difficulty.js';
import { cablesOf, type Terminal } from './scenario.js';
import type { Game, Slicer } from './state.js';
import type { Step } from './steps.js';

// It reads the slicer's own sheet, state and briefing, and the steps that are open to them.

export const autopilot: Autopilot<Game> = { plan, answer };

/** Past this many points, no check is worth the time. */
const HOPELESS = 15;

const DISCONNECT: Move = { action: 'disconnect' };
const ROLL_TICKED: Move = { action: 'combined', target: 'ticked' };
const WAITING: Move[] = [{ action: 'wait-for-crew' }, { action: 'wait' }];
const SPOOF: Move = { action: 'spoof' };
const STAKE_DESTINY: Move = { action: 'destiny', target: 'stake' };

function plan(game: Game, hacker: string): Move[] {
  const slicer = accessOf(characterOf(game, hacker));
  if (mustFlee(slicer)) return [DISCONNECT];
  const required = game.scenario.objectives.filter(
    ({ optional }, place) => !optional && !game.state.done.includes(place),
  );
  const goals = goalsOf(slicer, required);
  const step = nextStep(slicer, goals);
  if (!step) return [ROLL_TICKED, DISCONNECT];
  const isFirst = slicer.ticked.length === 0;
  if (isFirst && needsSpoof(slicer, step)) return [SPOOF];
  const isRushed = roundsLeft(slicer) < Math.max(2, required.length);
  const combines = isFirst && (isRushed || addsPoints(slicer, step)) && nextStep(accessWith(slicer, [step]), goals);
  const move = combines ? { action: 'tick', target: step.key } : moveFor(step);
  // A hidden thing can join the Search for it only if the briefing names it, and no briefing names a heist's errand.
  const moves = [move, ...slicer.ticked.map(moveFor)];
  return disadvantageOn(slicer, step) > 0 ? [STAKE_DESTINY, ...moves] : moves;
}

/** The direct way to the job, one check at a time. */
export function leads(game: Game, hacker: string, wanted: readonly Objective[]): Move[] {
  const slicer = accessOf(characterOf(game, hacker));
  const required = wanted.filter(({ optional }) => !optional);
  const step = required.length > 0 ? nextStep(slicer, goalsOf(slicer, required)) : undefined;
  return step ? [moveFor(step)] : [];
}

/** A bridge's points make the next check harder, so that check is best made with it. */
function addsPoints(slicer: Access, step: Step): boolean {
  return step.kind === 'bridge' && !step.terminal.secret && bridgePoints(startingLevel(slicer), step.level) > 0;
}

function moveFor({ action, id }: Step): Move {
  return { action, target: id };
}

/** A turn that would be idle goes on hiding from the VI, while it has still to find the slicer. */
export function linger(slicer: Slicer): Move[] {
  const { state, now } = slicer;
  if (mustFlee(slicer)) return [DISCONNECT];
  return alertOf(slicer) > 0 && now.connected && !isLocated(now) && !state.spoof ? [SPOOF] : WAITING;
}

function mustFlee(slicer: Slicer): boolean {
  const { state, sheet, now } = slicer;
  const track = harmTrack(slicer);
  const cornered = roundsUntil(slicer, now.guardsAt) <= 1;
  return cornered || state.points > HOPELESS || (now[track] > 0 && now[track] + HARM > sheet[track]);
}

/** This one included. */
function roundsLeft(slicer: Slicer): number {
  return Math.min(roundsUntil(slicer, slicer.scenario.deadline) + 1, roundsUntil(slicer, slicer.now.guardsAt) - 1);
}

/** Roughly how far the dice against this step outweigh the slicer's. */
function disadvantageOn(slicer: Slicer, step: Step): number {
  const { intellect, computers } = slicer.sheet;
  const dice = step.terminal?.secret ? 3 : step.difficulty;
  return dice + upgradesFromPoints(slicer) / 2 - Math.max(intellect, computers) - Math.min(intellect, computers) / 4;
}

/** A spoof costs a round, and pays only when it can hide enough points to matter. */
function needsSpoof(slicer: Slicer, step: Step): boolean {
  return (
    !slicer.state.spoof &&
    upgradesFromPoints(slicer) >= 2 &&
    disadvantageOn(slicer, step) > -0.5 &&
    roundsLeft(slicer) > 3
  );
}

/** The required objectives, which teammates take from different ends. Loot comes after, while all is quiet. */
function goalsOf(slicer: Slicer, required: readonly Objective[]): readonly Objective[] {
  const { state, now } = slicer;
  if (required.length === 0)
    return alertOf(slicer) === 0 && state.points < 2 && now.connected ? openObjectives(slicer) : [];
  if (required.length === 1) return required;
  // An erased file can be neither read nor rewritten.
  const goals = required.filter(
    (goal) => goal.do !== 'erase' || !required.some((other) => other.target === goal.target && other.do !== 'erase'),
  );
  return state.hackers.indexOf(now) % 2 === 0 ? goals : goals.reverse();
}

function nextStep(access: Access, goals: readonly Objective[]): Step | undefined {
  for (const goal of goals) {
    if (isTicked(access, goal.do, goal.target)) continue;
    const step = openStep(access, goal.do, goal.target) ?? stepToward(access, goal);
    if (step) return step;
  }
  return undefined;
}

function openStep(access: Access, action: string, target: string): Step | undefined {
  for (const step of access.steps.byTarget[target] ?? [])
    if (step.action === action && canAdd(access, step)) return step;
  return undefined;
}

function stepToward(access: Access, goal: Objective): Step | undefined {
  const { scenario, steps, seat, knownNodes, knownAssets } = access;
  const isOpen = (step: Step): boolean => canAdd(access, step);
  const seen = knownAssets.has(goal.target) || knownNodes.has(goal.target);
  const home = seen ? nodeOf(scenario.nodes, goal.target) : briefedNode(scenario.nodes, goal);
  const wayIn = home?.entry && !controls(access, home) ? home : seat;
  const decryption = openStep(access, 'decrypt', wayIn.id) ?? openStep(access, 'decrypt', goal.target);
  if (decryption) return decryption;
  if (!home || !knownNodes.has(home.id)) {
    const search = seen ? undefined : steps.byAction.search?.find(isOpen);
    return search ?? climb(access) ?? steps.gains.find(isOpen);
  }
  const search = seen ? undefined : openStep(access, 'search', home.id);
  if (search || steps.workByTerminal[home.id]?.some(isOpen)) return search;
  return openStep(access, 'seize', home.id) ?? stepToCable(access, home) ?? climb(access, home);
}

/** Takes hold of the nearest terminal from which cables lead to `goal`. */
function stepToCable(access: Access, goal: Terminal): Step | undefined {
  const cabled = new Set([goal]);
  for (const terminal of cabled) {
    const step = openStep(access, terminal.entry ? 'decrypt' : 'seize', terminal.id);
    if (step) return step;
    for (const end of cablesOf(access.scenario.nodes, terminal)) if (access.knownNodes.has(end.id)) cabled.add(end);
  }
  return undefined;
}

/** A bridge or a way in to a higher level: the lowest from which `goal` is in reach, as that is the easiest, or else the highest. */
function climb(access: Access, goal?: Terminal): Step | undefined {
  const held = startingLevel(access);
  const climbs = access.steps.gains
    .filter((step) => !step.terminal.secret && step.level > held && canAdd(access, step))
    .sort((a, b) => a.level - b.level);
  return climbs.find(({ level }) => goal && !goal.secret && canBridge(level, goal.level)) ?? climbs.at(-1);
}

/** Each side spends a Triumph or Despair on the first effect listed, which is an Intrusion Point wherever it can be. */
function answer(_game: Game, { topic }: Question, [first]: readonly Option[]): string {
  return topic === 'guards' ? CAUGHT : (first as Option).id;
}
