import { memoize } from 'es-toolkit';
import { deviceState } from '../kit/assets.js';
import { hackersAreOut } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { compiled } from '../model/compiled.js';
import { type Clock, heistIn } from '../model/heist.js';
import { hasDone } from '../model/heist-state.js';
import type { Condition, Objective } from '../model/objective.js';
import type { World } from '../model/state.js';
import { byId } from '../model/vocabulary.js';
import { slug } from '../model/words.js';
import { filledOf } from './clocks.js';
import { heistRulesOf } from './member.js';

/** Whether something is so in a run. */
export type Test = (rules: RuleSet, world: World) => boolean;

/** No condition always holds. */
export function holds(rules: RuleSet, world: World, condition: Condition | undefined): boolean {
  return !condition || testOf(condition)(rules, world);
}

type Key = Exclude<keyof Condition, 'is'>;

/** A test for each key of a condition. */
const TESTS: { readonly [Each in Key]: (value: NonNullable<Condition[Each]>, whole: Condition) => Test } = {
  round: (round) => (_, world) => world.state.round >= round,
  entered: (node) => (_, world) => world.state.hackers.some(({ known }) => known.explored.includes(node)),
  read: (file) => (_, world) => world.state.hackers.some(({ known }) => known.read.includes(file)),
  device(device, { is = '' }) {
    const isWanted = memoize((state: string) => slug(state) === slug(is));
    return (_, world) => isWanted(deviceState(world, device));
  },
  alarm: (isOn) => (rules, world) => heistRulesOf(rules).alarm.isOn(world) === isOn,
  alert: (id) => (rules, world) => byId(heistRulesOf(rules).alarm.alerts ?? [], id).isInForce(world),
  located: (isSo) => (rules, world) => isLocated(rules, world) === isSo,
  done: (task) => (_, world) => hasDone(world.state.heist, 'finish', task),
  full: (clock) => (_, world) => isFull(world, clock),
  reached: (place) => (_, world) => Boolean(world.state.heist?.reached.includes(place)),
  left: (isSo) => (_, world) => hackersAreOut(world) === isSo,
  all: (parts) => allOf(parts.map(testOf)),
  any(parts) {
    const tests = parts.map(testOf);
    return (rules, world) => tests.some((test) => test(rules, world));
  },
  not(part) {
    const test = testOf(part);
    return (rules, world) => !test(rules, world);
  },
};

/** A heist asks after every step, so a condition is read once, into a test of only the keys that it has. */
export const testOf = compiled((condition: Condition): Test => {
  const keys = (Object.keys(TESTS) as Key[]).filter((key) => condition[key] !== undefined);
  return allOf(keys.map((key) => TESTS[key](condition[key] as never, condition)));
});

function allOf(tests: readonly Test[]): Test {
  return tests.length === 1 ? (tests[0] as Test) : (rules, world) => tests.every((test) => test(rules, world));
}

/** Whether an objective is, leaving aside what it needs. */
export function isAchieved({ state: { heist } }: World, way: Objective): boolean {
  if (way.do !== 'reach') return hasDone(heist, way.do, way.target);
  return heist !== undefined && heist.crew.length > 0 && heist.crew.every(({ at }) => at === way.target);
}

/** Whether a round that ended now would fill a segment. */
export function isTicking(rules: RuleSet, world: World, { ticks, needs }: Clock): boolean {
  return ticks === 'round' && holds(rules, world, needs);
}

function isLocated(rules: RuleSet, world: World): boolean {
  return rules.heist?.isLocated?.(world) ?? rules.aftermath(world).located;
}

function isFull(world: World, id: string): boolean {
  const clock = byId(heistIn(world.scenario).clocks, id);
  return filledOf(world, clock) >= clock.segments;
}
