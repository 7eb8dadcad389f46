import { withHelps } from '../kit/helps.js';
import { hackersAreOut } from '../kit/objectives.js';
import { firstOpen } from '../kit/offers.js';
import type { RuleSet } from '../kit/rule-set.js';
import { stopStandingBy, WAIT_FOR_CREW } from '../kit/waiting.js';
import { heistStateOf } from '../model/heist-state.js';
import type { World } from '../model/state.js';
import { actionsFor } from './actions/index.js';
import { isNeeded } from './autopilot/crew.js';
import { neededMoves } from './autopilot/hacker.js';
import { heistRulesOf, memberActing } from './member.js';
import { knownWaysFrom, obstaclesOn } from './places.js';
import { gameTurn } from './turns.js';
import { clearWalksFrom } from './walks.js';

/** Whoever stands by is asked again after this many rounds, so that players who wait for each other do not run out the clock. */
const PATIENCE = 4;

/** Ends the standing orders whose players have something to decide again. */
export function endOrders(rules: RuleSet, stage: World): void {
  endCrewOrders(stage);
  for (const { id, since } of heistStateOf(stage.state).standingBy ?? [])
    if (stage.state.round >= since + PATIENCE || isCalled(rules, stage, id)) stopStandingBy(stage, id);
}

/** A wait ends once the way is any clearer or nobody is left to clear it, and a walk once no clear way leads there. */
function endCrewOrders(world: World): void {
  for (const now of heistStateOf(world.state).crew) {
    const { waiting, heading } = now;
    if (heading && !clearWalksFrom(world, now.at).get(heading)?.length) now.heading = undefined;
    if (!waiting) continue;
    const way = knownWaysFrom(world, now.at).find(({ to }) => to.id === waiting.place);
    if (!way || obstaclesOn(world, way) < waiting.obstacles || hackersAreOut(world)) now.waiting = undefined;
  }
}

function isCalled(rules: RuleSet, stage: World, actor: string): boolean {
  const member = memberActing(heistRulesOf(rules), stage, actor);
  return member ? isNeeded(rules, member) : isHackerCalled(rules, stage, actor);
}

/** It is weighed in the hacker's turn, by what they know: each game's autopilot can tell a threat. */
function isHackerCalled(rules: RuleSet, stage: World, hacker: string): boolean {
  const world = withHelps(stage);
  const { actor, move } = gameTurn(rules, world);
  if (actor !== hacker || move) return false;
  if (heistStateOf(stage.state).crew.some(({ waiting }) => waiting)) return true;
  const next = firstOpen(actionsFor(rules, world, hacker), world, hacker, neededMoves(rules, stage, hacker));
  return next?.action.id !== WAIT_FOR_CREW.id;
}
