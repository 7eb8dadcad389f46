import { compact } from 'es-toolkit';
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
  const briefings = briefingsOf(rules)(scenario);
  const tips = tipViews(rules, { scenario, state });
  const objectives = briefings.map(({ objective, detail }, index) => {
    // A tip about a file that the job already asks for joins that line.
    const tip = tips.find((each) => each.detail === detail);
    const [text = detail, ...details] = compact([objective.text, detail, tip?.text]);
    const more = details.length > 0 && { detail: details.join('. ') };
    return { optional: objective.optional, done: state.done.includes(index), text, ...more };
  });
  return [...objectives, ...tips.filter((tip) => !briefings.some(({ detail }) => detail === tip.detail))];
}
