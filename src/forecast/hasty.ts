import { actionsFor } from '../heist/actions/index.js';
import { plannedOffer } from '../heist/autopilot/index.js';
import { withHelps } from '../kit/helps.js';
import { type Offer, offersTo } from '../kit/offers.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { World } from '../model/state.js';
import type { Option } from '../model/vocabulary.js';
import { sectionsOf } from '../views/action-order.js';
import { marksAmong } from '../views/leads.js';
import type { Pilot } from './pilot.js';

/** Takes the top button of every list, and the first option of every prompt. */
export function hastyPilot(rules: RuleSet): Pilot {
  return {
    offer: (stage, hacker) => topOffer(rules, stage, hacker),
    answer: (_, [first]) => (first as Option).id,
  };
}

function topOffer(rules: RuleSet, stage: World, hacker: string): Offer {
  const world = withHelps(stage);
  const offers = offersTo(actionsFor(rules, world, hacker), world, hacker).filter(({ action }) => !action.unlisted);
  const marksOf = marksAmong(rules, stage, hacker, offers);
  const rows = offers
    .filter(({ action }) => !action.forGm)
    .map((offer) => {
      const { objective, optional, lead } = marksOf(offer);
      return { offer, group: offer.action.group, closed: offer.closed, objective, optional, lead };
    });
  const hint = plannedOffer(rules, stage, hacker);
  const hinted = rows.find(({ offer }) => offer.action === hint.action && offer.target?.id === hint.target?.id);
  return sectionsOf(rows, hinted)[0]?.actions[0]?.offer ?? hint;
}
