import { uniq } from 'es-toolkit';
import { LIMITS } from './limits.js';
import { error, type Path, type Problem, withSuggestion } from './problems.js';
import type { RuleSet } from './rule-set.js';
import type { Hacker, Node, Scenario } from './scenario.js';
import { byId, type Named } from './vocabulary.js';
import { listed, suggestion } from './words.js';

interface Mention extends Named {
  readonly kind: 'node' | 'file' | 'device' | 'target' | 'hacker';
  readonly path: Path;
}

/** The problems of a scenario that has the right shape. The rule set looks only once every name in it resolves. */
export function review(rules: RuleSet, scenario: Scenario): Problem[] {
  const things = mentions(scenario);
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

/** The nodes that links lead to from `entries`, those included. */
export function reachable<Kind extends Node>(nodes: readonly Kind[], entries: readonly Kind[]): Set<Kind> {
  const parts = partsOf(nodes);
  return new Set([...entries, ...uniq(entries.map(({ id }) => parts.get(id) ?? [])).flat()]);
}

/** For each node's id, all the nodes that links join it to. Each link is looked at once. */
export function partsOf<Kind extends Node>(nodes: readonly Kind[]): Map<string, readonly Kind[]> {
  const parts = new Map(nodes.map((node) => [node.id, [node]]));
  for (const { id, links } of nodes) {
    const part = parts.get(id) as Kind[];
    for (const link of links) {
      const other = parts.get(link) ?? part;
      if (other === part) continue;
      part.push(...other);
      for (const joined of other) parts.set(joined.id, part);
    }
  }
  return parts;
}

/** Everything that has a name of its own. */
export function mentions({ nodes, targets = [], hackers }: Scenario): Mention[] {
  const each = (items: readonly Named[], kind: Mention['kind'], path: Path): Mention[] =>
    items.map(({ id, name }, index) => ({ id, name, kind, path: [...path, index, 'name'] }));
  return [
    ...each(nodes, 'node', ['nodes']),
    ...nodes.flatMap(({ files, devices }, index) => [
      ...each(files, 'file', ['nodes', index, 'files']),
      ...each(devices, 'device', ['nodes', index, 'devices']),
    ]),
    ...each(targets, 'target', ['targets']),
    ...each(hackers, 'hacker', ['hackers']),
  ];
}

/** Each thing whose name is taken, with the first thing to bear it. */
export function namesakes(things: readonly Mention[]): [thing: Mention, first: Mention][] {
  const firsts = new Map(things.toReversed().map((thing) => [thing.id, thing]));
  return things.flatMap((thing) => {
    const first = firsts.get(thing.id);
    return !first || first === thing ? [] : [[thing, first]];
  });
}

function repeatedNames(things: readonly Mention[]): Problem[] {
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

function brokenObjectives(rules: RuleSet, { objectives }: Scenario, things: readonly Mention[]): Problem[] {
  return objectives.flatMap((objective, index) => {
    const kinds: readonly string[] = byId(rules.deeds, objective.do).targets;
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

function unknownActions(rules: RuleSet, bearer: Hacker | Node, path: Path): Problem[] {
  const rolls = rules.modifiable.map((name) => ({ name }));
  return bearer.modifiers.flatMap(({ actions }, index) =>
    actions.flatMap((action, place) => {
      if (rules.modifiable.includes(action)) return [];
      const at = [...path, 'modifiers', index, 'actions', place];
      return [withSuggestion(error(at, `no roll is called "${action}"`), action, rolls)];
    }),
  );
}
