import type { Autopilot } from '../../kit/autopilot.js';
import { characterOf } from '../../kit/character.js';
import { CAUGHT } from '../../kit/guards.js';
import { briefedNode, openObjectives, requiredDone } from '../../kit/objectives.js';
import { nodeOf } from '../../model/network.js';
import type { Question } from '../../model/referee.js';
import type { Objective } from '../../model/scenario.js';
import type { Move } from '../../model/vocabulary.js';
import { alertOf, BLACK, upgradesFromPoints } from './alerts.js';
import { type Step, stepsFor, tickedSteps } from './protocol.js';
import type { Game, Slicer } from './state.js';
import { OWN_IDEA } from './triumph-and-despair.js';

// It reads the slicer's own sheet, state and briefing, and the steps that are open to them.

export const autopilot: Autopilot<Game> = { plan: (game, hacker) => [move(game, hacker)], answer };

/** Past this many points, no check is worth the time. */
const HOPELESS = 15;

function move(game: Game, hacker: string): Move {
  const slicer = characterOf(game, hacker);
  const { state, now } = slicer;
  const ticked = tickedSteps(slicer).map(({ key }) => key);
  const step = mustFlee(slicer) ? undefined : nextStep(slicer, ticked);
  if (!step)
    return ticked.length > 1 && !mustFlee(slicer) ? { action: 'combined', target: 'ticked' } : { action: 'disconnect' };
  if (ticked.length === 0 && needsSpoof(slicer, step)) return { action: 'spoof' };
  if (!now.light && state.destiny.light > 0 && strainOn(slicer, step) > 0)
    return { action: 'destiny', target: 'stake' };
  const combines = ticked.length === 0 && isRushed(slicer) && nextStep(slicer, [step.key]);
  return combines ? { action: 'tick', target: step.key } : { action: step.action, target: step.target.id };
}

function mustFlee(slicer: Slicer): boolean {
  const { state, sheet, now } = slicer;
  const track = alertOf(slicer) >= BLACK ? 'wounds' : 'strain';
  const cornered = now.guardsAt !== undefined && now.guardsAt <= state.round + 1;
  return cornered || state.points > HOPELESS || (now[track] > 0 && now[track] + 2 > sheet[track]);
}

function roundsLeft({ scenario, state, now }: Slicer): number {
  return (
    Math.min((scenario.deadline ?? Number.POSITIVE_INFINITY) + 1, (now.guardsAt ?? Number.POSITIVE_INFINITY) - 1) -
    state.round
  );
}

function isRushed(slicer: Slicer): boolean {
  return (
    roundsLeft(slicer) < 2 || roundsLeft(slicer) < openObjectives(slicer).filter(({ optional }) => !optional).length
  );
}

/** Roughly how far the dice against this step outweigh the slicer's. */
function strainOn(slicer: Slicer, step: Step): number {
  const { intellect, computers } = slicer.sheet;
  const level = step.terminal?.secret ? 3 : step.level;
  return level + upgradesFromPoints(slicer) / 2 - Math.max(intellect, computers) - Math.min(intellect, computers) / 4;
}

/** A spoof costs a round, and pays only when it can hide enough points to matter. */
function needsSpoof(slicer: Slicer, step: Step): boolean {
  return (
    !slicer.state.spoof && upgradesFromPoints(slicer) >= 2 && strainOn(slicer, step) > -0.5 && roundsLeft(slicer) > 3
  );
}

/** The required objectives, which teammates take from different ends. Loot comes after, while all is quiet. */
function goalsOf(slicer: Slicer): Objective[] {
  const { state, now } = slicer;
  const open = openObjectives(slicer);
  if (requiredDone(slicer)) return alertOf(slicer) === 0 && state.points < 2 && now.connected ? open : [];
  const required = open.filter(({ optional }) => !optional);
  const ordered = state.hackers.indexOf(now) % 2 === 0 ? required : required.reverse();
  // An erased file can be neither read nor rewritten.
  return ordered.filter(
    (goal) => goal.do !== 'erase' || !required.some((other) => other.target === goal.target && other.do !== 'erase'),
  );
}

function nextStep(slicer: Slicer, ticked: readonly string[]): Step | undefined {
  const open = stepsFor(slicer, ticked).filter(({ key, closed }) => !closed && !ticked.includes(key));
  const goals = goalsOf(slicer).filter((goal) => !ticked.includes(`${goal.do}/${goal.target}`));
  for (const goal of goals) {
    const step = open.find(({ key }) => key === `${goal.do}/${goal.target}`) ?? stepToward(slicer, goal, open);
    if (step) return step;
  }
  return undefined;
}

function stepToward({ scenario, now }: Slicer, goal: Objective, open: readonly Step[]): Step | undefined {
  const seen = now.known.assets.includes(goal.target) || now.known.nodes.includes(goal.target);
  const home = seen ? nodeOf(scenario.nodes, goal.target) : briefedNode(scenario.nodes, goal);
  const find = (action: string, id?: string): Step | undefined =>
    open.find((step) => step.action === action && (id === undefined || step.target.id === id));
  const breach = open.find(({ action, target, terminal }) => action === 'decrypt' && target === terminal);
  const mapped = home !== undefined && now.known.nodes.includes(home.id);
  const search = seen ? undefined : find('search', mapped ? home.id : undefined);
  const bridges = open.filter(({ bridgeFrom }) => bridgeFrom !== undefined);
  const climbs = bridges
    .filter(({ terminal, level, bridgeFrom = 0 }) => !terminal?.secret && level > bridgeFrom)
    .sort((a, b) => a.level - b.level);
  const controlled = mapped && open.some(({ terminal, bridgeFrom }) => terminal === home && bridgeFrom === undefined);
  const direct = bridges.find(({ terminal }) => terminal === home);
  // Any climb that reaches the goal's terminal will do, and the lowest is the easiest.
  const reaches = ({ level }: Step): boolean => mapped && !home.secret && 2 * level >= home.level;
  const way = controlled
    ? undefined
    : (direct ?? climbs.find(reaches) ?? climbs.at(-1) ?? (mapped ? undefined : bridges[0]));
  return breach ?? find('decrypt', goal.target) ?? search ?? way;
}

/** An unattended run spends no Triumph or Despair. */
function answer(_game: Game, { topic }: Question): string {
  return topic === 'guards' ? CAUGHT : OWN_IDEA.id;
}
