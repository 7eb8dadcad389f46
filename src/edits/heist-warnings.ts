import { Possible } from '../heist/possible.js';
import { ringsAmong } from '../heist/rings.js';
import { waysTo } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { type Beat, heistIn, type Place, type Task } from '../model/heist.js';
import { isHeistGoal, type Objective } from '../model/objective.js';
import { type Path, type Problem, warning } from '../model/problems.js';
import type { Scenario } from '../model/scenario.js';
import { listed } from '../model/words.js';

import { heistSlips } from './heist-slips.js';

interface WrittenGoal {
  readonly goal: Objective;
  readonly path: Path;
}

/** What nothing can reach, counting all that effects can open, and beats that could go round and round. */
export function heistWarnings(rules: RuleSet, scenario: Scenario): Problem[] {
  const { places, tasks, beats } = heistIn(scenario);
  const possible = new Possible(rules, scenario);
  const goals = scenario.objectives.flatMap((objective, index) =>
    waysTo(objective).map((goal, way) => ({
      goal,
      path: objective.any ? ['objectives', index, 'any', way] : ['objectives', index],
    })),
  );
  const about = (path: Path, message: string | undefined): Problem[] => (message ? [warning(path, message)] : []);
  return [
    ...gameReview(
      rules,
      possible.network,
      goals.filter(({ goal }) => !isHeistGoal(goal)),
    ),
    ...places.flatMap((place, index) => about(['places', index], placeFault(possible, place))),
    ...tasks.flatMap((task, index) => about(['tasks', index], taskFault(possible, task))),
    ...goals.flatMap(({ goal, path }) => about(path, goalFault(possible, scenario, goal))),
    ...scenario.objectives.flatMap(({ any, needs }, index) =>
      about(['objectives', index], any && !possible.canHold(needs) ? NEEDS_TOO_MUCH : undefined),
    ),
    ...heistSlips(scenario),
    ...ringsAmong(beats).map((ring) =>
      warning(
        ['beats', beats.indexOf(ring[0] as Beat)],
        `${listed(ring.map(({ name }) => `"${name}"`))} are a ring of beats that can set each other off without end, which play would stop; take "repeat" off one`,
      ),
    ),
  ];
}

/** A game reviews plain objectives of its own kinds, so its paths are led back to where they were written. */
function gameReview(rules: RuleSet, network: Scenario, goals: readonly WrittenGoal[]): Problem[] {
  return rules.review({ ...network, objectives: goals.map(({ goal }) => goal) }).map((problem) => {
    const [list, place, ...rest] = problem.path;
    const written = list === 'objectives' ? goals[place as number] : undefined;
    return written ? { ...problem, path: [...written.path, ...rest] } : problem;
  });
}

function placeFault({ places }: Possible, { id, name, from, secret }: Place): string | undefined {
  if (places.has(id)) return undefined;
  const mend = !from.some((other) => places.has(other))
    ? 'list a place that the crew can get to under "from"'
    : secret
      ? 'add an effect that reveals it'
      : 'nobody can open what bars it, so change its "difficulty", or give the hackers a way to that device';
  return `nothing can reach the place "${name}"; ${mend}`;
}

function taskFault(possible: Possible, task: Task): string | undefined {
  if (possible.tasks.has(task.id)) return undefined;
  const why = possible.canGetTo(task)
    ? 'what it needs can never hold; change "needs"'
    : 'nothing can reach where it is; change "at"';
  return `nobody can do the task "${task.name}": ${why}`;
}

const NEEDS_TOO_MUCH = 'nobody can do this objective: what it needs can never hold; change "needs"';

function goalFault(possible: Possible, scenario: Scenario, goal: Objective): string | undefined {
  const { crew, tasks } = heistIn(scenario);
  if (!possible.canHold(goal.needs)) return NEEDS_TOO_MUCH;
  if (!isHeistGoal(goal)) return undefined;
  if (!(goal.do === 'reach' ? possible.places : possible.tasks).has(goal.target))
    return `nobody can do this objective: nothing can reach its ${goal.do === 'reach' ? 'place' : 'task'}; open a way there`;
  const takesCrew = goal.do === 'reach' || tasks.some(({ id, by }) => id === goal.target && by === 'crew');
  return takesCrew && crew.length === 0 ? 'this objective takes a crew, and none is written; add "crew"' : undefined;
}
