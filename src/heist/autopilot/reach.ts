import type { RuleSet } from '../../kit/rule-set.js';
import { compiled } from '../../model/compiled.js';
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
  const key = keyOf(goal);
  const verdict =
    verdicts.get(key) ??
    !rules.review({ ...scenario, objectives: [goal] }).some(({ path }) => path[0] === 'objectives');
  verdicts.set(key, verdict);
  return verdict;
}

/** What a hacker could do to get a device out of the crew's way, the best first. */
export function goalsToClear({ objectiveKinds, preparation }: RuleSet, device: Device): Objective[] {
  const { work, blind } = preparation.objectiveFor;
  const others = objectiveKinds.filter(({ id }) => id === 'disable' && id !== blind).map(({ id }) => id);
  return [...(device.whenOperated ? [work] : []), blind, ...others].map((kind) => goalOf(kind, device.id));
}
