import { throwDice } from '../dice/die.js';
import type { Random } from '../dice/random.js';
import type { Roll } from '../dice/roll.js';
import type { Autopilot } from '../kit/autopilot.js';
import { type MadeRoll, maySpendHelp, withHelps } from '../kit/helps.js';
import { evaluated, type Lazy, type Question, type Referee, type RollRequest } from '../model/referee.js';
import type { World } from '../model/state.js';
import { GM, type Option } from '../model/vocabulary.js';

/** Answers from a generator and the autopilot, and keeps no record. */
export class SimulatedReferee implements Referee {
  /** Only those that may spend a help. */
  readonly rolls: MadeRoll[] = [];

  constructor(
    private readonly random: Random,
    private readonly autopilot: Autopilot,
    private readonly world: World,
    /** Hears of each question that is put to a player, and may answer it in the autopilot's place. */
    private readonly asked?: (question: Question, options: readonly Option[]) => string | undefined,
  ) {}

  roll<Result>(request: Lazy<RollRequest>, roll: Roll<Result>): Result {
    const { state } = this.world;
    if (state.helps && maySpendHelp(state, roll))
      this.rolls.push({ request: evaluated(request), modifiers: roll.modifiers });
    return roll.read(throwDice(roll.dice, this.random));
  }

  choose<Id extends string>(question: Question, options: readonly Option<Id>[]): Id {
    const given = question.actor === GM ? undefined : this.asked?.(question, options);
    return (given ?? question.usual ?? this.autopilot.answer(withHelps(this.world), question, options)) as Id;
  }

  tell(): void {}
}
