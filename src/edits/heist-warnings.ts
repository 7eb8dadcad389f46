import { scenarioAfter } from '../heist/reshaping.js';
import { waysTo } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { heistIn } from '../model/heist.js';
import { isHeistGoal } from '../model/objective.js';
import type { Path, Problem } from '../model/problems.js';
import type { Scenario } from '../model/scenario.js';

/** The game's own review, of the network with all that effects can open, and of the objectives that are the hackers'. */
export function heistWarnings(rules: RuleSet, scenario: Scenario): Problem[] {
  const { tasks, beats } = heistIn(scenario);
  const effects = [
    ...tasks.flatMap(({ success, failure }) => [...success, ...failure]),
    ...beats.flatMap(({ then }) => then),
  ];
  const opened = scenarioAfter(
    rules,
    scenario,
    effects.filter(({ entry, link }) => entry || link),
  );
  const goals = scenario.objectives.flatMap((objective, index) =>
    waysTo(objective).flatMap((goal, way) => {
      const path: Path = objective.any ? ['objectives', index, 'any', way] : ['objectives', index];
      return isHeistGoal(goal) ? [] : [{ goal, path }];
    }),
  );
  return rules.review({ ...opened, objectives: goals.map(({ goal }) => goal) }).map((problem) => {
    const [list, place, ...rest] = problem.path;
    const written = list === 'objectives' ? goals[place as number] : undefined;
    return written ? { ...problem, path: [...written.path, ...rest] } : problem;
  });
}
