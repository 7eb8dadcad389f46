import { deviceState } from '../kit/assets.js';
import { hackersAreOut } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { heistIn } from '../model/heist.js';
import { hasDone } from '../model/heist-state.js';
import type { Condition } from '../model/objective.js';
import type { World } from '../model/state.js';
import { byId } from '../model/vocabulary.js';
import { slug } from '../model/words.js';
import { filledOf } from './clocks.js';
import { heistRulesOf } from './member.js';

/** No condition always holds. */
export function holds(rules: RuleSet, world: World, condition: Condition | undefined): boolean {
  if (!condition) return true;
  const { state } = world;
  const { round, entered, read, device, is = '', alarm, located, done, full, reached, left, all, any, not } = condition;
  return (
    (round === undefined || state.round >= round) &&
    (entered === undefined || state.hackers.some(({ known }) => known.explored.includes(entered))) &&
    (read === undefined || state.hackers.some(({ known }) => known.read.includes(read))) &&
    (device === undefined || slug(deviceState(world, device)) === slug(is)) &&
    (alarm === undefined || heistRulesOf(rules).alarm.isOn(world) === alarm) &&
    (located === undefined || isLocated(rules, world) === located) &&
    (done === undefined || hasDone(state.heist, 'finish', done)) &&
    (full === undefined || isFull(world, full)) &&
    (reached === undefined || Boolean(state.heist?.reached.includes(reached))) &&
    (left === undefined || hackersAreOut(world) === left) &&
    (all === undefined || all.every((part) => holds(rules, world, part))) &&
    (any === undefined || any.some((part) => holds(rules, world, part))) &&
    (not === undefined || !holds(rules, world, not))
  );
}

function isLocated(rules: RuleSet, world: World): boolean {
  return rules.heist?.isLocated?.(world) ?? rules.aftermath(world).located;
}

function isFull(world: World, id: string): boolean {
  const clock = byId(heistIn(world.scenario).clocks, id);
  return filledOf(world, clock) >= clock.segments;
}
