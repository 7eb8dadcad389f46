import { findKey, isEqual, uniqWith } from 'es-toolkit';
import { goalsOf } from '../../kit/briefing.js';
import type { Purpose } from '../../kit/conversion.js';
import { objectiveOf } from '../../kit/finds.js';
import { targetName } from '../../kit/objectives.js';
import { nodeOf } from '../../model/network.js';
import { isHeistGoal, type Objective } from '../../model/objective.js';
import type { Draft, FoundObjective } from '../../model/scenario.js';
import { byId } from '../../model/vocabulary.js';
import { conditionFor } from './conditions.js';
import type { Crossing, Game } from './crossing.js';
import { standInFor } from './stand-ins.js';

type TargetKind = 'node' | 'file' | 'device';

/** What every game lets a hacker do to each, for a purpose that the new game cannot serve there. */
const FALLBACKS: Readonly<Record<TargetKind, Purpose>> = { node: 'enter', file: 'steal', device: 'work' };

export function objectiveFor(crossing: Crossing, objective: Objective): Draft {
  const { any, needs, do: _, target: __, ...rest } = objective;
  const ways = any?.map((way) => objectiveFor(crossing, way));
  return {
    ...(!ways && goalFor(crossing, objective)),
    ...rest,
    needs: needs && conditionFor(crossing, needs, `The objective "${nameOf(crossing, objective)}"`),
    // Ways that differ in one game can be the same in another.
    ...(ways && { any: uniqWith(ways, isEqual) }),
  };
}

export function foundObjectiveFor(crossing: Crossing, found: FoundObjective): FoundObjective {
  return { ...found, ...goalFor(crossing, objectiveOf(crossing.from.finds, found)) };
}

function goalFor(crossing: Crossing, objective: Objective): Pick<Objective, 'do' | 'target'> {
  if (isHeistGoal(objective)) return { do: objective.do, target: objective.target };
  const { scenario, from, to, losses } = crossing;
  const target = standInFor(crossing, objective.target);
  const kind = targetKindOf(crossing, target);
  const meant = purposeOf(from, objective.do, kind);
  const purpose = meant ?? from.conversion.purposes[objective.do] ?? FALLBACKS[kind];
  const nearest = goalServing(to, purpose);
  const goal = byId(to.objectiveKinds, nearest).targets.includes(kind) ? nearest : goalServing(to, FALLBACKS[kind]);
  if (meant === undefined || purposeOf(to, goal, kind) !== meant) {
    const name = targetName(scenario, objective);
    const [old, now] = [byId(goalsOf(from), objective.do).label, byId(goalsOf(to), goal).label];
    losses.add(`The objective "${old} ${name}" is now "${now} ${name}", the nearest that ${to.name} has.`);
  }
  return { do: goal, target };
}

function goalServing({ heist, preparation }: Game, purpose: Purpose): string {
  return purpose === 'enter' ? heist.enter : preparation.objectiveFor[purpose];
}

/** Undefined for what only this game lets a hacker do. */
function purposeOf({ heist, preparation }: Game, goal: string, kind: TargetKind): Purpose | undefined {
  if (kind === 'node') return goal === heist.enter ? 'enter' : undefined;
  return findKey(preparation.objectiveFor, (each) => each === goal);
}

/** A target that is not in the network has a device to stand in for it. */
function targetKindOf({ scenario: { nodes } }: Crossing, target: string): TargetKind {
  const home = nodeOf(nodes, target);
  if (home?.id === target) return 'node';
  return home?.files.some(({ id }) => id === target) ? 'file' : 'device';
}

function nameOf({ scenario }: Crossing, objective: Objective): string {
  return objective.text ?? targetName(scenario, objective);
}
