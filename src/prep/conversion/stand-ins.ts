import { compact } from 'es-toolkit';
import { waysTo } from '../../kit/objectives.js';
import { findsIn } from '../../model/finds.js';
import { effectsIn } from '../../model/heist.js';
import { isHeistGoal } from '../../model/objective.js';
import type { Named } from '../../model/vocabulary.js';
import type { Crossing } from './crossing.js';

// An objective may be about one of a game's `otherTargets`, which no other game has. A device stands in for it.

interface OtherTarget extends Named {
  /** The id of a device that is the same thing. */
  readonly device?: string;
}

/** The id that an objective names in the new game. */
export function standInFor(crossing: Crossing, target: string): string {
  return otherTargetsOf(crossing).find(({ id }) => id === target)?.device ?? target;
}

/** The targets that the job needs, and that no device stands for yet. */
export function lackingDevices(crossing: Crossing): Named[] {
  const { scenario } = crossing;
  const written = [...scenario.objectives, ...compact(effectsIn(scenario).map(({ objective }) => objective))];
  const goals = [
    ...written.flatMap(waysTo).filter((goal) => !isHeistGoal(goal)),
    ...compact(findsIn(scenario.nodes).map(({ file }) => file.objective)),
  ];
  return otherTargetsOf(crossing).filter(({ id, device }) => !device && goals.some(({ target }) => target === id));
}

function otherTargetsOf({ scenario, from: { otherTargets } }: Crossing): readonly OtherTarget[] {
  return otherTargets ? Reflect.get(scenario, otherTargets.key) : [];
}
