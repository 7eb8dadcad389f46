import type { RuleSet } from '../kit/rule-set.js';
import { heistIn } from '../model/heist.js';
import type { Path } from '../model/problems.js';
import type { Scenario } from '../model/scenario.js';
import type { Named } from '../model/vocabulary.js';

export interface NamedThing extends Named {
  /** `node`, `file`, `device`, `hacker`, a part of a heist, or the game's word for its other targets. */
  readonly kind: string;
  readonly path: Path;
}

/** Everything that has a name of its own. */
export function namedThings({ otherTargets }: RuleSet, scenario: Scenario): NamedThing[] {
  const { nodes, hackers } = scenario;
  const { crew, places, tasks, clocks, beats } = heistIn(scenario);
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
    ...each(crew, 'crew member', ['crew']),
    ...each(places, 'place', ['places']),
    ...each(tasks, 'task', ['tasks']),
    ...each(clocks, 'clock', ['clocks']),
    ...each(beats, 'beat', ['beats']),
  ];
}

/** Each thing whose name is taken, with the first thing that has it. */
export function namesakes(things: readonly NamedThing[]): [thing: NamedThing, first: NamedThing][] {
  const firsts = new Map(things.toReversed().flatMap((thing) => claimsOf(thing).map((claim) => [claim, thing])));
  return things.flatMap((thing) => {
    const first = claimsOf(thing)
      .map((claim) => firsts.get(claim))
      .find((other) => other !== thing);
    return first ? [[thing, first]] : [];
  });
}

/** An office may be a place and a node, and a patrol a clock and a beat. */
const NAMED_APART = ['place', 'task', 'clock', 'beat'];

/** The crew's names have to differ only from other players'. Refusing a hidden node's name would give it away. */
export function claimsOf({ kind, id }: Pick<NamedThing, 'kind' | 'id'>): string[] {
  if (kind === 'crew member') return [`player ${id}`];
  if (kind === 'hacker') return [id, `player ${id}`];
  return [NAMED_APART.includes(kind) ? `${kind} ${id}` : id];
}
