import { filledOf, finalClockOf, isKnownClock } from '../heist/clocks.js';
import { isOver, lastRound, requiredDone } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { bad } from '../model/events.js';
import type { Clock } from '../model/heist.js';
import type { Referee } from '../model/referee.js';
import type { World } from '../model/state.js';

const SCENES = ['Time is almost up.', 'It is now or never.', 'There is no slack left.'];

/** Tells everyone if the step from `before` to `world` began the last round. Only a live run asks. */
export function tellLastRound({ display }: RuleSet, before: World, world: World, referee: Referee): void {
  if (!isLastRound(world) || isLastRound(before) || isOver(world)) return;
  const clock = nearlyFullClock(world);
  const last = `This is the last ${display.round.toLowerCase()}`;
  const text = clock ? `${last} before ${clock.name} is full.` : `${last} in which the job can be done.`;
  referee.tell({ ...bad(text), scenes: SCENES, highlight: 'last-round' }, 'everyone');
}

function isLastRound(world: World): boolean {
  return world.state.round === lastRound(world) || nearlyFullClock(world) !== undefined;
}

/** A clock in sight that will lose the job as this round ends. */
function nearlyFullClock(world: World): Clock | undefined {
  const { scenario, state } = world;
  const clock = state.heist && finalClockOf(scenario);
  if (!clock || !isKnownClock(world, clock) || (state.done.length > 0 && requiredDone(world))) return undefined;
  return filledOf(world, clock) === clock.segments - 1 ? clock : undefined;
}
