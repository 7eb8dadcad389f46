import { tipsIn } from '../../model/finds.js';
import type { Objective } from '../../model/objective.js';
import { byId } from '../../model/vocabulary.js';
import { hereFirst, homeOf } from './routes.js';
import type { Decker } from './state.js';

/** Those of the goals that fall to this decker, in order. Teammates take them from different ends. */
export function shareOf(decker: Decker, goals: Objective[]): Objective[] {
  const { state, now } = decker;
  if (state.hackers.length === 1) return hereFirst(decker, goals);
  const own = goals.filter((goal) => !isLeftToTeammate(decker, goal, goals.length === 1));
  return hereFirst(decker, state.hackers.indexOf(now) % 2 === 1 ? own.reverse() : own);
}

/**
 * Two deckers on one host raise its tally twice as fast, and the run is lost if either is dumped. So a host is left to
 * whoever is there, and the last errand to a better decker. One who has yet to do anything joins in, but not on a detour.
 */
function isLeftToTeammate(decker: Decker, goal: Objective, isLast: boolean): boolean {
  const { scenario, state, sheet, now } = decker;
  const home = homeOf(decker, goal)?.id;
  if (!home || home === now.at || state.heist) return false;
  const isDetour = tipsIn(scenario.nodes).some(({ file }) => file.id === goal.target);
  if (!isDetour && now.known.explored.length === 0) return false;
  const isBetter = (id: string): boolean => byId(scenario.hackers, id).skills.decking > sheet.skills.decking;
  return state.hackers.some(({ id, at, exit }) => !exit && (at === home || (isLast && isBetter(id))));
}
