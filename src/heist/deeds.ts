import { lowerFirst } from 'es-toolkit';
import { TRY_IDEA } from '../kit/improvising.js';
import { waysTo } from '../kit/objectives.js';
import { isOnThePlan } from '../kit/plan.js';
import type { RuleSet } from '../kit/rule-set.js';
import { heistIn } from '../model/heist.js';
import type { Deed } from '../model/heist-state.js';
import { namesIn } from '../model/names.js';
import type { World } from '../model/state.js';
import { byId, hackerAt, isCrew, type Seat } from '../model/vocabulary.js';
import { listed } from '../model/words.js';

/** A deed as a debrief tells it. */
export interface Telling {
  /** It follows the doer's name, in the log's tense. */
  readonly words: string;
  readonly weight: number;
  readonly isSetback?: boolean;
}

/** How much a deed is worth telling. */
export const WEIGHTS = {
  required: 8,
  optional: 7,
  /** What one half of the team did for the other. */
  teamwork: 6,
  feat: 5,
  help: 4,
  step: 3,
  presence: 2,
  attempt: 1,
} as const;

const CREW_DEEDS: Readonly<Record<string, readonly [weight: number, words: (target: string) => string]>> = {
  tinker: [WEIGHTS.feat, (door) => `works open ${door}`],
  force: [WEIGHTS.feat, (door) => `forces ${door}`],
  sneak: [WEIGHTS.help, (camera) => `slips past ${camera}`],
  assist: [WEIGHTS.help, (hacker) => `lends ${hacker} a hand`],
  go: [WEIGHTS.presence, (place) => `makes it to ${place}`],
  held: [WEIGHTS.attempt, (door) => `has a go at ${door}`],
  'try-assist': [WEIGHTS.attempt, (hacker) => `tries to help ${hacker}`],
};

/** Nothing for a deed that this seat never learned of, or whose target is gone. */
export function tellingOf(rules: RuleSet, world: World, seat: Seat, deed: Deed): Telling | undefined {
  const { by = '', target } = deed;
  const name = namesIn(world.scenario).get(target);
  switch (deed.do) {
    case TRY_IDEA:
      // One hacker's ideas are not told to another.
      return isCrew(by) || by === (hackerAt(seat) ?? by)
        ? { words: `pulls off “${target}”`, weight: WEIGHTS.teamwork }
        : undefined;
    case 'keep-watch':
      return { words: 'keeps watch', weight: WEIGHTS.presence };
    case 'distract':
      return { words: `has ${target} looking the other way`, weight: WEIGHTS.help };
    case 'seen':
      return name ? { words: `is caught on ${name}`, weight: WEIGHTS.help, isSetback: true } : undefined;
    case 'try-task':
      return name ? { words: `has a go at “${name}”`, weight: WEIGHTS.attempt } : undefined;
    case 'finish':
      return name ? taskTelling(world, seat, deed) : undefined;
  }
  if (!name) return undefined;
  if (!isCrew(by)) return hackTelling(rules, world, seat, deed, name);
  const [weight, words] = CREW_DEEDS[deed.do] ?? [];
  return weight && words ? { words: words(name), weight } : undefined;
}

function taskTelling(world: World, seat: Seat, deed: Deed): Telling {
  const { name, success } = byId(heistIn(world.scenario).tasks, deed.target);
  const opened = success.flatMap(({ entry }) => (entry && knows(world, seat, entry) ? entry : []));
  const names = opened.map((node) => namesIn(world.scenario).get(node) as string);
  return {
    words: `pulls off “${name}”${names.length > 0 ? `, opening a way into ${listed(names)}` : ''}`,
    weight: weightAsObjective(world, deed) ?? (names.length > 0 ? WEIGHTS.teamwork : WEIGHTS.feat),
  };
}

function hackTelling(rules: RuleSet, world: World, seat: Seat, deed: Deed, name: string): Telling | undefined {
  const kind = rules.objectiveKinds.find(({ id }) => id === deed.do);
  const asObjective = weightAsObjective(world, deed);
  const isForCrew = isOnThePlan(world, deed.target);
  // Every seat is told of an objective that is done, and of the devices on the plan.
  if (!kind || !(asObjective || isForCrew || knows(world, seat, deed.target))) return undefined;
  return {
    words: `${thirdPerson(kind.label)} ${name}${isForCrew ? ' for the crew' : ''}`,
    weight: asObjective ?? (isForCrew ? WEIGHTS.teamwork : WEIGHTS.step),
  };
}

function weightAsObjective({ scenario, state }: World, deed: Deed): number | undefined {
  const met = scenario.objectives.filter(
    (objective, place) =>
      state.done.includes(place) && waysTo(objective).some((way) => way.do === deed.do && way.target === deed.target),
  );
  if (met.length === 0) return undefined;
  return met.every(({ optional }) => optional) ? WEIGHTS.optional : WEIGHTS.required;
}

function knows({ state }: World, seat: Seat, thing: string): boolean {
  return state.hackers.some(
    ({ id, known }) => id === (hackerAt(seat) ?? id) && (known.nodes.includes(thing) || known.assets.includes(thing)),
  );
}

/** From `Get an account on` to `gets an account on`. */
function thirdPerson(order: string): string {
  return lowerFirst(order).replace(/^\S+/, (verb) => verb + (/(s|sh|ch|x|z|o)$/.test(verb) ? 'es' : 's'));
}
