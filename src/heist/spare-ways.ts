import { compact } from 'es-toolkit';
import { waysTo } from '../kit/objectives.js';
import { compiled } from '../model/compiled.js';
import { effectsIn, type HeistEffect, heistIn, type Task } from '../model/heist.js';
import type { Condition, Objective } from '../model/objective.js';
import type { Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';

/** Whether the task is only a way to objectives that have been done by other ways. */
export function isSpareWay({ scenario, state }: World, task: Task): boolean {
  const objectives = task.success.every(gainsNothing) ? objectivesServed(scenario).get(task.id) : undefined;
  return objectives?.every((index) => state.done.includes(index)) ?? false;
}

/** Words only describe the deed, and nobody wants the alarm. */
function gainsNothing({ tell, alarm }: HeistEffect): boolean {
  return tell !== undefined || alarm === 'up';
}

/** The objectives that each task is a way to, for the tasks that nothing else in the scenario asks after. */
const objectivesServed = compiled((scenario: Scenario) => {
  const served = new Map<string, number[]>();
  for (const [index, objective] of scenario.objectives.entries())
    for (const task of tasksFor(objective)) served.set(task, [...(served.get(task) ?? []), index]);
  for (const task of tasksAskedAfter(scenario)) served.delete(task);
  return served;
});

function tasksAskedAfter(scenario: Scenario): string[] {
  const { tasks, clocks, beats } = heistIn(scenario);
  const later = compact(effectsIn(scenario).map(({ objective }) => objective));
  const conditions = [
    ...[...tasks, ...clocks, ...scenario.objectives, ...later].map(({ needs }) => needs),
    ...beats.map(({ when }) => when),
  ];
  return [...compact(conditions).flatMap(tasksIn), ...later.flatMap(tasksFor)];
}

function tasksFor(objective: Objective): string[] {
  return waysTo(objective).flatMap((way) => (way.do === 'finish' ? way.target : []));
}

function tasksIn({ done, all = [], any = [], not }: Condition): string[] {
  return compact([done, ...compact([...all, ...any, not]).flatMap(tasksIn)]);
}
