import { compact } from 'es-toolkit';
import { DISABLED } from '../../kit/assets.js';
import { effectsIn } from '../../model/heist.js';
import { thingOf } from '../../model/network.js';
import type { Condition } from '../../model/objective.js';
import type { Device } from '../../model/scenario.js';
import { byId } from '../../model/vocabulary.js';
import { slug } from '../../model/words.js';
import type { Crossing } from './crossing.js';

/** The alarm stands in for what the new game cannot tell. `owner` starts a sentence about whatever has the condition. */
export function conditionFor(crossing: Crossing, condition: Condition, owner: string): Condition {
  const { from, to, losses } = crossing;
  const { alert, located, all, any, not, ...rest } = condition;
  const isUntraced = located !== undefined && to.conversion.isTraceless;
  if (alert) {
    const { label } = byId(from.heist.alarm.alerts ?? [], alert);
    losses.add(`${owner} went by ${label}, which ${to.name} does not have. It now goes by any alarm.`);
  }
  if (isUntraced) losses.add(`${owner} went by a trace, which ${to.name} does not have. It now goes by the alarm.`);
  noteLostState(crossing, condition);
  const [alarm, ...more] = [rest.alarm, alert ? true : undefined, isUntraced ? located : undefined].filter(
    (wanted) => wanted !== undefined,
  );
  const within = (part: Condition): Condition => conditionFor(crossing, part, owner);
  const parts = [...(all ?? []).map(within), ...more.map((wanted) => ({ alarm: wanted }))];
  return {
    ...rest,
    alarm,
    located: isUntraced ? undefined : located,
    all: parts.length > 0 ? parts : undefined,
    any: any?.map(within),
    not: not && within(not),
  };
}

/** Not every game lets a hacker edit or disable a device. */
function noteLostState({ scenario, to, losses }: Crossing, { device, is }: Condition): void {
  if (!device || !is) return;
  const { name, state, whenOperated, whenEdited } = thingOf(scenario.nodes, device) as Device;
  const { forge, work, blind } = to.preparation.objectiveFor;
  const canEdit = byId(to.objectiveKinds, forge).targets.includes('device');
  const given = effectsIn(scenario).map((effect) => effect.set === device && effect.to);
  const isAmong = (...states: (string | false | undefined)[]): boolean => compact(states).map(slug).includes(slug(is));
  if (isAmong(!canEdit && whenEdited, blind === work && DISABLED) && !isAmong(state, whenOperated, ...given))
    losses.add(`The job asks whether ${name} is ${is}, which in ${to.name} only the GM can bring about.`);
}
