import { clamp, range } from 'es-toolkit';
import { roundsUntil } from '../../kit/turns.js';
import { compiled } from '../../model/compiled.js';
import { KeyTree } from '../../model/key-tree.js';
import type { Access } from './access.js';
import { alertAt, CHECKS_TO_LOCATE, GREY, HARM, harmTrack, isLocated } from './alerts.js';
import { opposition, penaltyFor, SPOOF_DIFFICULTY, skillDice } from './difficulty.js';
import { type Pool, poolOf, type SkillDice } from './narrative-dice.js';
import { type RoughOdds, roughOdds } from './rough-odds.js';
import type { Scenario } from './scenario.js';
import type { Slicer } from './state.js';

// How many actions to put in a check, and when to spoof first: whichever is likeliest to finish the route in time.

/** One action of a route. */
export interface Leg {
  readonly difficulty: number;
  readonly boost: number;
  readonly setback: number;
  /** For a bridge. */
  readonly points: number;
}

interface Position {
  readonly points: number;
  /** By a spoof, during the next check. */
  readonly hidden: number;
  readonly rounds: number;
}

export interface Pace {
  /** How many legs the next check takes. With none, it is a spoof. */
  readonly actions: number;
  /** Of that check. */
  readonly chance: number;
  /** The chance of finishing in time, less a little for the rounds and points that it takes. */
  readonly worth: number;
}

type Rules = Pick<Scenario, 'highestAlert' | 'houseRules'>;

/** Longer plans differ too little to be worth the work, and so do those with more points. */
const MOST_ROUNDS = 6;
const MOST_POINTS = 12;
/** What is left of a plan's worth for each round and each point that it takes, since more may be asked afterward. */
const PER_ROUND = 0.98;
const PER_POINT = 0.95;

const keptFor = compiled((_: Rules['houseRules']) => new KeyTree<Pacing>());

/** The first `joinable` legs can share a check, and so can the rest. The check has to hold those that are ticked. */
export function bestPace(slicer: Access, legs: readonly Leg[], joinable: number): Pace {
  const points = Math.min(slicer.state.points, MOST_POINTS);
  const hidden = Math.min(slicer.state.spoof?.points ?? 0, points);
  const position = { points, hidden, rounds: Math.min(roundsLeft(slicer), MOST_ROUNDS) };
  const pacing = pacingOf(slicer, legs, joinable);
  const { length } = slicer.ticked;
  return length > 0 ? pacing.bestCheck(0, position, length) : pacing.bestPace(0, position);
}

/** The checks that there is time for, this one included. */
function roundsLeft(slicer: Slicer): number {
  const { scenario, sheet, now } = slicer;
  const untilGuards = isLocated(now)
    ? roundsUntil(slicer, now.guardsAt)
    : CHECKS_TO_LOCATE - now.trace + scenario.guards;
  const track = harmTrack(slicer);
  const untilHarm = Math.floor((sheet[track] - now[track]) / HARM);
  return Math.max(1, Math.min(roundsUntil(slicer, scenario.deadline) + 1, untilGuards - 1, untilHarm));
}

/** A forecast meets the same few routes again and again. */
function pacingOf({ scenario, sheet }: Slicer, legs: readonly Leg[], joinable: number): Pacing {
  let kept = keptFor(scenario.houseRules)
    .at(scenario.highestAlert)
    .at(sheet.intellect)
    .at(sheet.computers)
    .at(joinable);
  for (const { difficulty, boost, setback, points } of legs)
    kept = kept.at(difficulty).at(boost).at(setback).at(points);
  kept.value ??= new Pacing(scenario, skillDice(sheet.intellect, sheet.computers), legs, joinable);
  return kept.value;
}

/** Works backward from the end of one route. `done` counts the legs that are behind the slicer. */
class Pacing {
  private readonly worths: number[] = [];
  private readonly odds: RoughOdds[] = [];

  constructor(
    private readonly rules: Rules,
    private readonly skill: SkillDice,
    private readonly legs: readonly Leg[],
    private readonly joinable: number,
  ) {}

  bestPace(done: number, position: Position): Pace {
    const check = this.bestCheck(done, position, 1);
    const spoof = position.points > 0 && position.rounds > 1 ? this.spoof(done, position) : undefined;
    return spoof && spoof.worth > check.worth ? spoof : check;
  }

  bestCheck(done: number, position: Position, least: number): Pace {
    const most = (done < this.joinable ? this.joinable : this.legs.length) - done;
    let best = this.check(done, least, position);
    for (let actions = least + 1; actions <= most; actions++) {
      const pace = this.check(done, actions, position);
      if (pace.worth > best.worth) best = pace;
    }
    return best;
  }

  private check(done: number, actions: number, { points, hidden, rounds }: Position): Pace {
    const { success, noise } = this.oddsOf(done, actions, points - hidden);
    let bridged = 0;
    for (let leg = done; leg < done + actions; leg++) bridged += (this.legs[leg] as Leg).points;
    const passed = this.worthAround(done + actions, points + noise + bridged, rounds - 1);
    const failed = this.worthAround(done, points + noise + 1, rounds - 1);
    return { actions, chance: success, worth: PER_ROUND * (success * passed + (1 - success) * failed) };
  }

  private spoof(done: number, { points, hidden, rounds }: Position): Pace {
    const { success, margin, noise } = this.oddsOf(done, 0, points - hidden);
    const covered = { points, hidden: Math.min(points, Math.round(margin)), rounds: rounds - 1 };
    const passed = this.bestCheck(done, covered, 1).worth;
    const failed = this.worthAround(done, points + noise + 1, rounds - 1);
    return { actions: 0, chance: success, worth: PER_ROUND * (success * passed + (1 - success) * failed) };
  }

  /** For a mean number of points, which need not be whole. */
  private worthAround(done: number, mean: number, rounds: number): number {
    const points = clamp(mean, 0, MOST_POINTS);
    const below = Math.floor(points);
    const share = points - below;
    return (1 - share) * this.worthAt(done, below, rounds) + share * this.worthAt(done, Math.ceil(points), rounds);
  }

  private worthAt(done: number, points: number, rounds: number): number {
    if (done < this.legs.length && rounds === 0) return 0;
    const key = (done * (MOST_POINTS + 1) + points) * MOST_ROUNDS + rounds;
    this.worths[key] ??=
      done === this.legs.length ? PER_POINT ** points : this.bestPace(done, { points, hidden: 0, rounds }).worth;
    return this.worths[key];
  }

  private oddsOf(done: number, actions: number, visible: number): RoughOdds {
    const key = (done * (this.legs.length + 1) + actions) * (MOST_POINTS + 1) + visible;
    this.odds[key] ??= roughOdds(this.poolFor(this.legs.slice(done, done + actions), visible));
    return this.odds[key];
  }

  /** With no legs, a spoof's. */
  private poolFor(legs: readonly Leg[], visible: number): Pool {
    const { combining, upgradeCap = visible } = this.rules.houseRules;
    const alert = Number(alertAt(this.rules, visible) >= GREY);
    if (legs.length === 0) return poolOf(this.skill, opposition(SPOOF_DIFFICULTY, [], 0), 0, alert);
    const most = (key: keyof Leg): number => Math.max(...legs.map((leg) => leg[key]));
    const penalties = range(legs.length - 1).map((place) => penaltyFor(place, combining));
    const against = opposition(most('difficulty'), penalties, Math.min(visible, upgradeCap));
    return poolOf(this.skill, against, most('boost'), most('setback') + alert);
  }
}
