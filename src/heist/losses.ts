import { DISABLED } from '../kit/assets.js';
import type { Destruction } from '../kit/destruction.js';
import type { RuleSet } from '../kit/rule-set.js';
import { effectsIn, heistIn } from '../model/heist.js';
import type { Condition, Objective } from '../model/objective.js';
import type { World } from '../model/state.js';
import { byId, type Named } from '../model/vocabulary.js';
import { slug } from '../model/words.js';
import { goalOf } from './autopilot/reach.js';
import { holds, isAchieved } from './conditions.js';

/** The destruction of a thing that a goal cannot do without. */
export interface Loss {
  readonly destruction: Destruction;
  readonly thing: Named;
  readonly goal: Objective;
}

export function isSetByAnEffect({ scenario }: World, device: string): boolean {
  return effectsIn(scenario).some(({ set }) => set === device);
}

/** Follows an objective through its tasks and their `needs`, to a loss that leaves no way to do it. */
export class Losses {
  /** The tasks that are being followed, since two may need each other. */
  readonly #following = new Set<string>();

  constructor(
    private readonly rules: RuleSet,
    private readonly world: World,
    /** Whether to take a loss as suffered. */
    private readonly counts: (loss: Loss) => boolean,
  ) {}

  /** `way` is one of the ways to `objective`. */
  blocking(objective: Objective, way: Objective): Loss | undefined {
    return this.#toCondition(objective.needs) ?? this.#toCondition(way.needs) ?? this.#toWay(way);
  }

  #toWay(way: Objective): Loss | undefined {
    if (way.do === 'reach' || isAchieved(this.world, way)) return undefined;
    return way.do === 'finish' ? this.#toTask(way.target) : this.#toGoal(way);
  }

  #toTask(id: string): Loss | undefined {
    if (this.#following.has(id)) return undefined;
    this.#following.add(id);
    const loss = this.#toCondition(byId(heistIn(this.world.scenario).tasks, id).needs);
    this.#following.delete(id);
    return loss;
  }

  #toCondition(condition: Condition | undefined): Loss | undefined {
    if (!condition) return undefined;
    const { rules, world } = this;
    const { read, done, device, is = '', all = [], any = [] } = condition;
    const alternatives = any.map((part) => this.#toCondition(part));
    return [
      read && !holds(rules, world, { read }) ? this.#toGoal(goalOf(rules.finds.take, read)) : undefined,
      done && !holds(rules, world, { done }) ? this.#toTask(done) : undefined,
      device ? this.#toState(device, is) : undefined,
      ...all.map((part) => this.#toCondition(part)),
      alternatives.every(Boolean) ? alternatives[0] : undefined,
    ].find(Boolean);
  }

  #toState(device: string, is: string): Loss | undefined {
    const { rules, world } = this;
    if (slug(is) === DISABLED || isSetByAnEffect(world, device)) return undefined;
    const { work, forge } = rules.preparation.objectiveFor;
    const [loss, other] = [work, forge].map((kind) => this.#toGoal(goalOf(kind, device)));
    // A device that is as it should be stays so, whatever becomes of its node.
    const isSafe = loss?.thing.id !== device && holds(rules, world, { device, is });
    return other && !isSafe ? loss : undefined;
  }

  #toGoal(goal: Objective): Loss | undefined {
    for (const destruction of this.rules.destructions ?? []) {
      const thing = destruction.neededFor(this.world, goal);
      if (thing && this.counts({ destruction, thing, goal })) return { destruction, thing, goal };
    }
    return undefined;
  }
}
