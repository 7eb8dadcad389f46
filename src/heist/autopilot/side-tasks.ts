import { waysTo } from '../../kit/objectives.js';
import type { Attempt } from '../../model/checks.js';
import { compiled } from '../../model/compiled.js';
import { heistIn, type Task } from '../../model/heist.js';
import { evaluated } from '../../model/referee.js';
import type { Scenario } from '../../model/scenario.js';
import { oddsOf } from '../../referees/odds.js';

const LEAST_CHANCE = 0.6;

interface SideTask {
  readonly task: Task;
  /** It helps a roll, quiets the alarm, buys time or clears a way. Any other is an optional objective, and worth no detour. */
  readonly helps: boolean;
}

/** The tasks that are worth an idle round. */
export const sideTasksIn = compiled((scenario: Scenario): readonly SideTask[] => {
  const { tasks, places } = heistIn(scenario);
  const wanted = scenario.objectives.filter(({ optional }) => optional).flatMap(waysTo);
  const isOnAWay = (device?: string): boolean =>
    device !== undefined && places.some(({ barredBy, watchedBy }) => device === barredBy || device === watchedBy);
  return tasks.flatMap((task) => {
    const helps = task.success.some(
      ({ modifier, alarm, by = 1, set }) => (modifier?.value ?? 0) > 0 || alarm === 'down' || by < 0 || isOnAWay(set),
    );
    return helps || wanted.some((goal) => goal.do === 'finish' && goal.target === task.id) ? [{ task, helps }] : [];
  });
});

/** A task that the job can do without is tried only at odds that are known, and good. */
export function isWorthTrying(attempt: Attempt | undefined): boolean {
  return !attempt || (!evaluated(attempt.secret) && oddsOf(attempt).probability >= LEAST_CHANCE);
}
