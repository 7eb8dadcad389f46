import { InputError } from '../dice/input-error.js';
import type { RuleSet } from '../kit/rule-set.js';
import { LIMITS } from '../model/limits.js';
import { checked, error, type Path, type Problem, withSuggestion } from '../model/problems.js';
import type { Hacker, Node, Scenario } from '../model/scenario.js';
import { byId, type Named } from '../model/vocabulary.js';
import { listed, suggestion } from '../model/words.js';

interface NamedThing extends Named {
  /** `node`, `file`, `device`, `hacker`, or the game's word for its other targets. */
  readonly kind: string;
  readonly path: Path;
}

/** The problems of a scenario that has the right shape. The rule set looks only once every name in it resolves. */
export function review(rules: RuleSet, scenario: Scenario): Problem[] {
  const things = namedThings(rules, scenario);
  const broken = [
    ...repeatedNames(things),
    ...brokenLinks(scenario),
    ...brokenObjectives(rules, scenario, things),
    ...scenario.nodes.flatMap((node, index) => unknownActions(rules, node, ['nodes', index])),
    ...scenario.hackers.flatMap((hacker, index) => unknownActions(rules, hacker, ['hackers', index])),
  ];
  // One more than are listed shows that there are more.
  return broken.length > 0 ? broken.slice(0, LIMITS.problems + 1) : rules.review(scenario);
}

/** Reads a scenario that has been changed in play as a file would be read. Warnings are let through. */
export function checkedScenario(rules: RuleSet, changed: unknown): Scenario {
  const scenario = checked(rules.scenarioSchema, changed, 'The scenario');
  const errors = review(rules, scenario).filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new InputError(errors.map(({ message }) => message).join('\n'));
  return scenario;
}

/** Everything that has a name of its own. */
export function namedThings({ otherTargets }: RuleSet, scenario: Scenario): NamedThing[] {
  const { nodes, hackers } = scenario;
  const each = (items: readonly Named[], kind: string, path: Path): NamedThing[] =>
    items.map(({ id, name }, index) => ({ id, name, kind, path: [...path, index, 'name'] }));
  return [
    ...each(nodes, 'node', ['nodes']),
    ...nodes.flatMap(({ files, devices }, index) => [
      ...each(files, 'file', ['nodes', index, 'files']),
      ...each(devices, 'device', ['nodes', index, 'devices']),
    ]),
    ...(otherTargets ? each(Reflect.get(scenario, otherTargets.key), otherTargets.kind, [otherTargets.key]) : []),
    ...each(hackers, 'hacker', ['hackers']),
  ];
}

/** Each thing whose name is taken, with the first thing that has it. */
export function namesakes(things: readonly NamedThing[]): [thing: NamedThing, first: NamedThing][] {
  const firsts = new Map(things.toReversed().map((thing) => [thing.id, thing]));
  return things.flatMap((thing) => {
    const first = firsts.get(thing.id);
    return !first || first === thing ? [] : [[thing, first]];
  });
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

function brokenObjectives(rules: RuleSet, { objectives }: Scenario, things: readonly NamedThing[]): Problem[] {
  return objectives.flatMap((objective, index) => {
    const kinds = byId(rules.objectiveKinds, objective.do).targets;
    const fitting = things.filter(({ kind }) => kinds.includes(kind));
    if (fitting.some(({ id }) => id === objective.target)) return [];
    const mend =
      fitting.length > 0
        ? suggestion(
            objective.target,
            fitting.map(({ name }) => name),
          )
        : 'add one';
    const fault = `"${objective.do}" needs a ${listed(kinds, 'or')}, and none is called "${objective.target}"`;
    return [error(['objectives', index, 'target'], `${fault}; ${mend}`)];
  });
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
