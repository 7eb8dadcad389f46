import { briefing } from '../kit/briefing.js';
import type { RuleSet } from '../kit/rule-set.js';
import { compiled } from '../model/compiled.js';
import type { Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';
import { tipViews } from './find-view.js';
import type { ObjectiveView } from './view.js';

const briefingsOf = compiled((rules: RuleSet) =>
  compiled((scenario: Scenario) =>
    scenario.objectives.map((objective) => ({ objective, detail: briefing(rules, scenario, objective) })),
  ),
);

export function objectiveViews(rules: RuleSet, { scenario, state }: World): ObjectiveView[] {
  const objectives = briefingsOf(rules)(scenario).map(({ objective, detail }, index) => ({
    optional: objective.optional,
    done: state.done.includes(index),
    ...(objective.text ? { text: objective.text, detail } : { text: detail }),
  }));
  return [...objectives, ...tipViews(rules, { scenario, state })];
}
