import { filledOf, isKnownClock } from '../heist/clocks.js';
import { pressingClocks } from '../heist/pressing-clocks.js';
import { isOver, lastRound, requiredDone } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { bad } from '../model/events.js';
import { type Clock, heistIn } from '../model/heist.js';
import { linesFor } from '../model/log.js';
import type { Referee } from '../model/referee.js';
import type { World } from '../model/state.js';
import { inQuotes } from '../model/words.js';
import type { History } from './history.js';

const SCENES = ['Time is almost up.', 'It is now or never.', 'There is no slack left.'];

/** Tells everyone if the step from `before` to `world` began the last round. Only a live run asks. */
export function tellLastRound(rules: RuleSet, before: World, world: World, referee: Referee): void {
  const warning = warningIn(rules, world);
  if (!warning || warningIn(rules, before) || isOver(world)) return;
  referee.tell({ ...bad(warning), scenes: SCENES, highlight: 'last-round' }, 'everyone');
}

/** Beats are the GM's secret, so a view goes by what everyone has been told and what the clocks show. */
export function isLastRound(history: History, world: World): boolean {
  if (isInTime(world)) return false;
  if (world.state.round === lastRound(world)) return true;
  const isNearlyFull = (clock: Clock): boolean =>
    isKnownClock(world, clock) && filledOf(world, clock) === clock.segments - 1;
  return heistIn(world.scenario).clocks.some(isNearlyFull) && wasWarnedIn(history, world.state.round);
}

function wasWarnedIn(history: History | undefined, round: number): boolean {
  if (history?.entry.state.round !== round) return false;
  const lines = linesFor('crew', history.entry.told);
  return lines.some(({ highlight }) => highlight === 'last-round') || wasWarnedIn(history.earlier, round);
}

/** Time cannot lose a job that is done. */
function isInTime(world: World): boolean {
  return world.state.done.length > 0 && requiredDone(world);
}

function warningIn(rules: RuleSet, world: World): string | undefined {
  const { round } = world.state;
  if (isInTime(world)) return undefined;
  const last = `This is the last ${rules.display.round.toLowerCase()}`;
  if (round === lastRound(world)) return `${last} in which the job can be done.`;
  const clock = round > 0 && pressingClocks(rules, world).find(({ left }) => left === 1);
  return clock ? `${last} on the clock ${inQuotes(clock.name)}.` : undefined;
}
