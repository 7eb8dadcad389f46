import { briefedNode, undoneObjectives, waysTo } from '../kit/objectives.js';
import { heistIn } from '../model/heist.js';
import { nodeOf } from '../model/network.js';
import type { Objective } from '../model/objective.js';
import { nameOfActor } from '../model/players.js';
import { byId, crewActor, hackerAt } from '../model/vocabulary.js';
import { listed } from '../model/words.js';
import type { EndedRun } from './ended-run.js';

/** A sentence on how near a lost run came to an objective, if somebody got to where it was to be done. */
export function nearestMiss(run: EndedRun): string | undefined {
  const undone = undoneObjectives(run);
  const missOf = (way: Objective): string | undefined => {
    // A crew often starts where it is to end, so being there counts only once nothing else is left.
    if (way.do === 'reach') return undone.length === 1 ? stragglers(run, way.target) : undefined;
    return way.do === 'finish' ? memberAtTask(run, way.target) : hackerAtTarget(run, way);
  };
  return undone.flatMap(waysTo).map(missOf).find(Boolean);
}

function stragglers({ scenario, state }: EndedRun, place: string): string | undefined {
  const crew = state.heist?.crew ?? [];
  const late = crew.filter(({ at }) => at !== place).map(({ id }) => nameOfActor(scenario, crewActor(id)));
  if (late.length === 0 || late.length === crew.length) return undefined;
  return `Only ${listed(late)} had yet to reach ${byId(heistIn(scenario).places, place).name}.`;
}

function memberAtTask({ scenario, state }: EndedRun, task: string): string | undefined {
  const { places, tasks } = heistIn(scenario);
  const place = places.find(({ id }) => id === byId(tasks, task).at);
  const by = state.heist?.deeds.find((deed) => deed.do === 'go' && deed.target === place?.id)?.by;
  return place && by && `${nameOfActor(scenario, by)} made it as far as ${place.name}.`;
}

/** It names no node that the seat did not know to hold the target. */
function hackerAtTarget({ scenario, state, seat }: EndedRun, way: Objective): string | undefined {
  const node = nodeOf(scenario.nodes, way.target);
  if (!node) return undefined;
  const hacker = state.hackers.find(
    ({ id, known }) =>
      id === (hackerAt(seat) ?? id) &&
      known.explored.includes(node.id) &&
      (briefedNode(scenario.nodes, way) || known.assets.includes(way.target)),
  );
  return hacker && `${nameOfActor(scenario, hacker.id)} made it as far as ${node.name}.`;
}
