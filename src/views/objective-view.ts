import { briefing } from '../kit/briefing.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { World } from '../model/state.js';
import type { ObjectiveView } from './view.js';

export function objectiveViews(rules: RuleSet, { scenario, state }: World): ObjectiveView[] {
  return scenario.objectives.map((objective, index) => {
    const detail = briefing(rules, scenario, objective);
    return {
      optional: objective.optional,
      done: state.done.includes(index),
      ...(objective.text ? { text: objective.text, detail } : { text: detail }),
    };
  });
}
