import type { Action } from '../../kit/action.js';
import { hackersAreOut } from '../../kit/objectives.js';
import type { RuleSet } from '../../kit/rule-set.js';
import { compiled } from '../../model/compiled.js';
import type { World } from '../../model/state.js';
import { isCrew } from '../../model/vocabulary.js';
import { heistRulesOf } from '../member.js';
import { movingActions } from './moving.js';
import { crewRound, passingActions } from './passing.js';
import { crewImprovisation } from './something-else.js';
import { supportingActions } from './supporting.js';
import { crewTask, hackerTask } from './tasks.js';

const listsOf = compiled((rules: RuleSet) => {
  const game = heistRulesOf(rules);
  return {
    crew: [
      crewTask(rules),
      ...movingActions(game),
      ...supportingActions(game),
      ...(game.crewActions ?? []),
      ...crewImprovisation(game),
      ...passingActions(game),
    ],
    others: [hackerTask(rules), ...rules.actions],
  };
});

const ONCE_HACKERS_ARE_OUT = [crewRound];

export function crewActionsOf(rules: RuleSet): readonly Action[] {
  return listsOf(rules).crew;
}

/** All that this actor's offers come from. */
export function actionsFor(rules: RuleSet, world: World, actor: string): readonly Action[] {
  if (isCrew(actor)) return crewActionsOf(rules);
  if (!world.state.heist || !rules.heist) return rules.actions;
  return hackersAreOut(world) ? ONCE_HACKERS_ARE_OUT : listsOf(rules).others;
}
