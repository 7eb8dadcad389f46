import { compact } from 'es-toolkit';
import { charactersOf } from '../kit/character.js';
import { hackersAreDone } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { heistIn } from '../model/heist.js';
import { namesIn } from '../model/names.js';
import type { Condition } from '../model/objective.js';
import type { World } from '../model/state.js';
import { byId } from '../model/vocabulary.js';
import { counted, listed } from '../model/words.js';
import { isOnOffer } from './actions/tasks.js';
import { filledOf } from './clocks.js';
import { holds } from './conditions.js';
import { crewOf, heistRulesOf } from './member.js';
import { knownWaysFrom } from './places.js';
import { conditionText } from './wording.js';

/** In rounds, or in a clock's segments. */
const CLOSE = 2;

/** Why a condition that does not hold may do so within a step or two. Nothing, if it is further off. */
export function whyNear(rules: RuleSet, world: World, condition: Condition): string | undefined {
  const parts = partsOf(condition);
  const unmet = parts.filter((part) => !holds(rules, world, part));
  const reasons = compact(unmet.map((part) => whyPartIsNear(rules, world, part)));
  if (reasons.length === unmet.length) return listed(reasons) || undefined;
  // An alarm gives no warning, but to be the last thing missing is one.
  const [last] = unmet;
  const isLast = parts.length > 1 && unmet.length === 1 && last?.round === undefined && last?.full === undefined;
  return isLast && last ? `all that is missing is that ${conditionText(world.scenario, last)}` : undefined;
}

/** All that has to hold, one key at a time. */
function partsOf({ all = [], device, is, ...rest }: Condition): Condition[] {
  const plain = Object.entries(rest).flatMap(([key, value]) => (value === undefined ? [] : [{ [key]: value }]));
  return [...plain, ...(device ? [{ device, is }] : []), ...all.flatMap(partsOf)];
}

function whyPartIsNear(rules: RuleSet, world: World, part: Condition): string | undefined {
  const { round, entered, read, device, alert, located, done, full, reached, left, any } = part;
  if (round !== undefined) return whyRoundIsNear(round - world.state.round);
  if (full) return whyClockIsNear(world, full);
  if (done) return whyTaskIsNear(rules, world, done);
  if (reached) return whyPlaceIsNear(rules, world, reached);
  if (alert || located) return heistRulesOf(rules).alarm.isOn(world) ? 'the alarm is on' : undefined;
  if (left) return hackersAreDone(world) ? 'the hackers have no objective left' : undefined;
  if (any) return compact(any.map((way) => whyNear(rules, world, way)))[0];
  const thing = entered ?? read ?? device;
  const finder = charactersOf(world).find(
    ({ now }) => thing && now.known[entered ? 'nodes' : 'assets'].includes(thing),
  );
  return finder && `${finder.sheet.name} has found ${namesIn(world.scenario).get(thing)}`;
}

function whyRoundIsNear(rounds: number): string | undefined {
  return rounds <= CLOSE ? `it is ${counted(rounds, 'round')} off` : undefined;
}

function whyClockIsNear(world: World, id: string): string | undefined {
  const clock = byId(heistIn(world.scenario).clocks, id);
  const left = clock.segments - filledOf(world, clock);
  const isNear = left <= Math.max(CLOSE, clock.segments / 4);
  return isNear ? `“${clock.name}” has ${counted(left, 'segment')} to go` : undefined;
}

function whyTaskIsNear(rules: RuleSet, world: World, id: string): string | undefined {
  const task = byId(heistIn(world.scenario).tasks, id);
  const { by, at, name } = task;
  if (!isOnOffer(rules, world, task)) return undefined;
  const worker =
    by === 'crew'
      ? crewOf(rules, world).find(({ now }) => !at || now.at === at)
      : charactersOf(world).find((hacker) => !at || heistRulesOf(rules).isAt(hacker, at));
  return worker && `${worker.sheet.name} can try “${name}”`;
}

function whyPlaceIsNear(rules: RuleSet, world: World, id: string): string | undefined {
  const member = crewOf(rules, world).find(({ now }) => knownWaysFrom(world, now.at).some(({ to }) => to.id === id));
  return member && `${member.sheet.name} is next to ${byId(heistIn(world.scenario).places, id).name}`;
}
