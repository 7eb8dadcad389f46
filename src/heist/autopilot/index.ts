import { autopilotOffer } from '../../kit/autopilot.js';
import { withHelps } from '../../kit/helps.js';
import { firstOpen, type Offer } from '../../kit/offers.js';
import type { RuleSet } from '../../kit/rule-set.js';
import type { World } from '../../model/state.js';
import { actionsFor } from '../actions/index.js';
import { memberActing } from '../member.js';
import { crewMoves } from './crew.js';
import { detourFor, detourMoves } from './detours.js';
import { hackerMoves, wayClearingIn } from './hacker.js';
import { planOf } from './plan.js';

/** What the autopilot does for a hacker or a crew member. `stage` is the world without its helps. */
export function plannedOffer(rules: RuleSet, stage: World, actor: string): Offer {
  const world = withHelps(stage);
  const tip = detourFor(rules, stage, actor);
  // The crew goes on while the hacker makes the detour, if it is let through first.
  const clearing =
    tip && stage.state.heist && firstOpen(rules.actions, world, actor, wayClearingIn(planOf(rules, stage)));
  if (clearing) return clearing;
  const detour = tip && firstOpen(rules.actions, world, actor, detourMoves(rules, stage, actor, tip));
  if (detour) return detour;
  if (!stage.state.heist || !rules.heist) return autopilotOffer(rules, world, actor);
  const member = memberActing(rules.heist, stage, actor);
  const moves = member ? crewMoves(rules, member) : hackerMoves(rules, stage, actor);
  const offer = firstOpen(actionsFor(rules, world, actor), world, actor, moves);
  if (!offer) throw new Error(`The autopilot has no open move for ${actor}.`);
  return offer;
}
