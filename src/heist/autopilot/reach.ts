import { compact } from 'es-toolkit';
import type { RuleSet } from '../../kit/rule-set.js';
import { compiled } from '../../model/compiled.js';
import { heistIn } from '../../model/heist.js';
import { thingOf } from '../../model/network.js';
import type { Objective } from '../../model/objective.js';
import type { Device, Scenario } from '../../model/scenario.js';

export function goalOf(kind: string, target: string): Objective {
  return { do: kind, target, optional: false, whereabouts: 'known' };
}

export function keyOf(goal: Objective): string {
  return `${goal.do} ${goal.target}`;
}

const verdictsFor = compiled((_: Scenario) => new Map<string, boolean>());

/** Whether the hackers have a way to do it as the network stands. Each game's review knows, and warns if not. */
export function isWithinReach(rules: RuleSet, scenario: Scenario, goal: Objective): boolean {
  const verdicts = verdictsFor(scenario);
  if (!verdicts.has(keyOf(goal))) {
    // A review reads the whole network, so the first also settles every device on the plan.
    const objectives = [goal, ...(verdicts.size === 0 ? goalsOnThePlan(rules, scenario) : [])];
    const faults = rules.review({ ...scenario, objectives }).filter(({ path }) => path[0] === 'objectives');
    for (const [place, asked] of objectives.entries())
      verdicts.set(keyOf(asked), !faults.some(({ path }) => path[1] === place));
  }
  return verdicts.get(keyOf(goal)) as boolean;
}

function goalsOnThePlan(rules: RuleSet, scenario: Scenario): Objective[] {
  const devices = compact(heistIn(scenario).places.flatMap(({ barredBy, watchedBy }) => [barredBy, watchedBy]));
  return devices.flatMap((id) => goalsToClear(rules, thingOf(scenario.nodes, id) as Device));
}

/** What a hacker could do to get a device out of the crew's way, the best first. */
export function goalsToClear({ objectiveKinds, preparation }: RuleSet, device: Device): Objective[] {
  const { work, blind } = preparation.objectiveFor;
  const others = objectiveKinds.filter(({ id }) => id === 'disable' && id !== blind).map(({ id }) => id);
  return [...(device.whenOperated ? [work] : []), blind, ...others].map((kind) => goalOf(kind, device.id));
}
