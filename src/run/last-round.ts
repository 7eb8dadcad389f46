import { pressingClocks } from '../heist/pressing-clocks.js';
import { isOver, lastRound, requiredDone } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { bad } from '../model/events.js';
import type { Referee } from '../model/referee.js';
import type { World } from '../model/state.js';
import { inQuotes } from '../model/words.js';

const SCENES = ['Time is almost up.', 'It is now or never.', 'There is no slack left.'];

/** Tells everyone if the step from `before` to `world` began the last round. Only a live run asks. */
export function tellLastRound(rules: RuleSet, before: World, world: World, referee: Referee): void {
  const warning = warningIn(rules, world);
  if (!warning || warningIn(rules, before) || isOver(world)) return;
  referee.tell({ ...bad(warning), scenes: SCENES, highlight: 'last-round' }, 'everyone');
}

export function isLastRound(rules: RuleSet, world: World): boolean {
  return warningIn(rules, world) !== undefined;
}

function warningIn(rules: RuleSet, world: World): string | undefined {
  const { round, done } = world.state;
  // Time cannot lose a job that is done.
  if (done.length > 0 && requiredDone(world)) return undefined;
  const last = `This is the last ${rules.display.round.toLowerCase()}`;
  if (round === lastRound(world)) return `${last} in which the job can be done.`;
  const clock = round > 0 && pressingClocks(rules, world).find(({ left }) => left === 1);
  return clock ? `${last} on the clock ${inQuotes(clock.name)}.` : undefined;
}
