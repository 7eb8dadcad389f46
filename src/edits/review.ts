import { InputError } from '../dice/input-error.js';
import { withShortcuts } from '../heist/finds.js';
import type { RuleSet } from '../kit/rule-set.js';
import { isHeist } from '../model/heist.js';
import { LIMITS } from '../model/limits.js';
import { checked, error, type Path, type Problem, withSuggestion } from '../model/problems.js';
import type { Hacker, Node, Scenario } from '../model/scenario.js';
import { heistWarnings } from './heist-warnings.js';
import { type NamedThing, namedThings, namesakes } from './named-things.js';
import { brokenReferences } from './references.js';

/** The problems of a scenario that has the right shape. The rule set looks only once every name in it resolves. */
export function review(rules: RuleSet, scenario: Scenario): Problem[] {
  const things = namedThings(rules, scenario);
  const broken = [
    ...repeatedNames(things),
    ...brokenLinks(scenario),
    ...brokenReferences(rules, scenario, things),
    ...scenario.nodes.flatMap((node, index) => unknownActions(rules, node, ['nodes', index])),
    ...scenario.hackers.flatMap((hacker, index) => unknownActions(rules, hacker, ['hackers', index])),
  ];
  // One more than are listed shows that there are more.
  if (broken.length > 0) return broken.slice(0, LIMITS.problems + 1);
  const opened = withShortcuts(rules, scenario);
  return isHeist(scenario) ? heistWarnings(rules, opened) : rules.review(opened);
}

/** Reads a scenario that has been changed in play as a file would be read. Warnings are let through. */
export function checkedScenario(rules: RuleSet, changed: unknown): Scenario {
  const scenario = checked(rules.scenarioSchema, changed, 'The scenario');
  const errors = review(rules, scenario).filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new InputError(errors.map(({ message }) => message).join('\n'));
  return scenario;
}

function repeatedNames(things: readonly NamedThing[]): Problem[] {
  return namesakes(things).map(([{ path, name }, first]) =>
    error(path, `"${name}" is also the name of a ${first.kind}; rename one, or give it an "id" of its own`),
  );
}

function brokenLinks({ nodes }: Scenario): Problem[] {
  const ids = new Set(nodes.map(({ id }) => id));
  return nodes.flatMap((node, index) =>
    node.links.flatMap((link, place) => {
      const path = ['nodes', index, 'links', place];
      if (link === node.id) return [error(path, `"${node.name}" links to itself; remove this link`)];
      return ids.has(link) ? [] : [withSuggestion(error(path, `no node is called "${link}"`), link, nodes)];
    }),
  );
}

function unknownActions(rules: RuleSet, owner: Hacker | Node, path: Path): Problem[] {
  const rolls = rules.modifiable.map(({ id }) => ({ name: id }));
  return owner.modifiers.flatMap(({ actions }, index) =>
    actions.flatMap((action, place) => {
      if (rolls.some(({ name }) => name === action)) return [];
      const at = [...path, 'modifiers', index, 'actions', place];
      return [withSuggestion(error(at, `no roll is called "${action}"`), action, rolls)];
    }),
  );
}
