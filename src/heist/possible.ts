import { deviceState, letsPass } from '../kit/assets.js';
import { isKnownPlace } from '../kit/plan.js';
import type { RuleSet } from '../kit/rule-set.js';
import { effectsIn, type HeistEffect, heistIn, type Task } from '../model/heist.js';
import { thingOf } from '../model/network.js';
import type { Condition, Objective } from '../model/objective.js';
import type { Device, Scenario } from '../model/scenario.js';
import type { State } from '../model/state.js';
import { byId } from '../model/vocabulary.js';
import { goalOf, goalsToClear, isWithinReach } from './autopilot/reach.js';
import { holds } from './conditions.js';
import { heistRulesOf } from './member.js';
import { allWaysFrom, type Way } from './places.js';
import { isOpening, openedBy } from './reshaping.js';

/** Reading the network again is dear, so after this many times all that any effect opens is taken as open. */
const MOST_OPENINGS = 8;

/** All that could ever happen in a heist, with luck. It is found by adding what has become possible, until nothing has. */
export class Possible {
  readonly places = new Set<string>();
  readonly tasks = new Set<string>();
  /** With all that the possible effects open. */
  network: Scenario;
  readonly #beats = new Set<string>();
  readonly #effects: HeistEffect[] = [];

  constructor(
    private readonly rules: RuleSet,
    private readonly scenario: Scenario,
    /** Of a run whose hackers are out. Then this is all that the crew could still bring about alone. */
    private readonly stranded?: State,
  ) {
    const { crew, places } = heistIn(scenario);
    // Whoever joins a scenario without a crew starts in its first place.
    for (const start of crew.length > 0 ? crew.map(({ at }) => at ?? places[0]?.id) : [places[0]?.id])
      if (start) this.places.add(start);
    for (const place of stranded?.heist?.reached ?? []) this.places.add(place);
    for (const deed of stranded?.heist?.deeds ?? []) if (deed.do === 'finish') this.tasks.add(deed.target);
    this.network = scenario;
    for (let openings = 0, opened = 0; ; openings++) {
      while (this.#grow());
      const found = openings < MOST_OPENINGS ? this.#effects.filter(isOpening) : effectsIn(scenario).filter(isOpening);
      if (stranded || found.length === opened) break;
      opened = found.length;
      this.network = openedBy(rules, scenario, found);
    }
  }

  canHold(condition: Condition | undefined): boolean {
    if (!condition) return true;
    const { entered, read, done, full, reached, all = [], any } = condition;
    const { rules } = this;
    return (
      (entered === undefined || this.#isSo({ entered }) || this.canEnter(entered)) &&
      (read === undefined || this.#isSo({ read }) || this.#canDo(goalOf(rules.preparation.objectiveFor.steal, read))) &&
      (done === undefined || this.tasks.has(done)) &&
      (full === undefined || this.#isSo({ full }) || this.#canFill(full)) &&
      (reached === undefined || this.places.has(reached)) &&
      all.every((part) => this.canHold(part)) &&
      (any === undefined || any.some((part) => this.canHold(part)))
    );
  }

  canEnter(node: string): boolean {
    return this.#canDo(goalOf(heistRulesOf(this.rules).enter, node));
  }

  canGetTo({ by, at }: Task): boolean {
    if (this.stranded && by === 'hacker') return false;
    return at === undefined || (by === 'crew' ? this.places.has(at) : this.canEnter(at));
  }

  /** Says whether anything was added. */
  #grow(): boolean {
    const { places, tasks, beats } = heistIn(this.scenario);
    const count = (): number => this.places.size + this.tasks.size + this.#beats.size;
    const before = count();
    for (const place of this.places)
      for (const way of allWaysFrom(places, place))
        if (!this.places.has(way.to.id) && this.#canPass(way)) this.places.add(way.to.id);
    for (const task of tasks) {
      if (this.tasks.has(task.id) || !this.canGetTo(task) || !this.canHold(task.needs)) continue;
      this.tasks.add(task.id);
      this.#effects.push(...task.success, ...task.failure);
    }
    for (const beat of beats) {
      if (this.#beats.has(beat.id) || !this.canHold(beat.when)) continue;
      this.#beats.add(beat.id);
      this.#effects.push(...beat.then);
    }
    return count() > before;
  }

  #canPass({ to, inner }: Way): boolean {
    const { scenario, stranded } = this;
    const isHidden = stranded ? !isKnownPlace({ scenario, state: stranded }, to) : to.secret;
    if (isHidden && !this.#effects.some(({ reveal }) => reveal === to.id)) return false;
    if (!inner.barredBy || inner.difficulty !== 'impossible') return true;
    const bar = thingOf(scenario.nodes, inner.barredBy) as Device;
    return (
      letsPass(bar, stranded ? deviceState({ scenario, state: stranded }, bar.id) : bar.state) ||
      this.#effects.some(({ set, to: state = '' }) => set === bar.id && letsPass(bar, state)) ||
      (!stranded && goalsToClear(this.rules, bar).some((goal) => this.#canDo(goal)))
    );
  }

  #isSo(condition: Condition): boolean {
    const { rules, scenario, stranded } = this;
    return stranded !== undefined && holds(rules, { scenario, state: stranded }, condition);
  }

  #canFill(id: string): boolean {
    const { ticks } = byId(heistIn(this.scenario).clocks, id);
    return ticks === 'round' || this.#effects.some(({ tick, by = 1 }) => tick === id && by > 0);
  }

  #canDo(goal: Objective): boolean {
    return !this.stranded && isWithinReach(this.rules, this.network, goal);
  }
}
