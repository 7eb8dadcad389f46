import { briefedNode, openObjectives } from '../../kit/objectives.js';
import { nodeOf } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import { type Access, accessWith, canAdd, controls, isTicked, startingLevel } from './access.js';
import { alertOf } from './alerts.js';
import { bridgePoints, canBridge } from './difficulty.js';
import type { Leg } from './pacing.js';
import { cablesOf, difficultyOf, type Terminal } from './scenario.js';
import { bonusDice, standingBonuses } from './slicer-attempt.js';
import type { Slicer } from './state.js';
import type { Step } from './steps.js';

// The way to a slicer's goals, as far as their briefing and the steps that are open to them show it.

export interface Route {
  /** All that one check could hold, the ticked steps first. */
  readonly steps: readonly Step[];
  /** One for each of those, and then a guess at the rest. */
  readonly legs: readonly Leg[];
}

/** No check with more actions is worth making, and no plan needs to see further. */
export const MOST_STEPS = 6;
/** For a terminal that the slicer cannot size up. */
const GUESSED_DIFFICULTY = 3;

/** The required objectives, which teammates take from different ends. Loot comes after, while all is quiet. */
export function goalsOf(slicer: Slicer, required: readonly Objective[]): readonly Objective[] {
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

export function routeTo(slicer: Access, goals: readonly Objective[]): Route {
  let access = slicer;
  while (access.ticked.length < MOST_STEPS) {
    const step = nextStep(access, goals);
    if (!step || isBlindSearch(access, step)) break;
    access = accessWith(slicer, [...access.ticked, step]);
  }
  const legs = access.ticked.map((step) => legOf(access, step));
  const unmet = goals.filter((goal) => !isTicked(access, goal.do, goal.target));
  if (legs.length > 0 && unmet.length > 0) legs.push(...guessedLegs(access, unmet));
  return { steps: access.ticked, legs: legs.slice(0, Math.max(MOST_STEPS, access.ticked.length)) };
}

/** Opening the network shows all that is not hidden, so a Search waits until then. */
function isBlindSearch({ breached }: Access, { action }: Step): boolean {
  return action === 'search' && !breached;
}

function legOf(access: Access, step: Step): Leg {
  if (step.terminal?.secret) return { difficulty: GUESSED_DIFFICULTY, boost: 0, setback: 0, points: 0 };
  const points = step.kind === 'bridge' ? bridgePoints(startingLevel(access), step.level) : 0;
  return { difficulty: step.difficulty, ...bonusDice(standingBonuses(access.sheet, { steps: [step] })), points };
}

/** A step for each goal, after a bridge if the first is not within the slicer's control. */
function guessedLegs(access: Access, goals: readonly Objective[]): Leg[] {
  const home = homeOf(access, goals[0] as Objective);
  const isPlain = home && !home.secret && access.knownNodes.has(home.id);
  const work = { difficulty: isPlain ? difficultyOf(home) : GUESSED_DIFFICULTY, boost: 0, setback: 0, points: 0 };
  const bridge = isPlain && controls(access, home) ? [] : [{ ...work, points: 1 }];
  return [...bridge, ...goals.map(() => work)];
}

function homeOf({ scenario, knownNodes, knownAssets }: Access, goal: Objective): Terminal | undefined {
  const seen = knownAssets.has(goal.target) || knownNodes.has(goal.target);
  return seen ? nodeOf(scenario.nodes, goal.target) : briefedNode(scenario.nodes, goal);
}

export function nextStep(access: Access, goals: readonly Objective[]): Step | undefined {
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
  const { steps, seat, knownNodes, knownAssets } = access;
  const isOpen = (step: Step): boolean => canAdd(access, step);
  const seen = knownAssets.has(goal.target) || knownNodes.has(goal.target);
  const home = homeOf(access, goal);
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
