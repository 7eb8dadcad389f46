import { throwDice } from '../dice/die.js';
import type { Random } from '../dice/random.js';
import type { Roll } from '../dice/roll.js';
import type { Autopilot } from '../kit/autopilot.js';
import type { Question, Referee } from '../model/referee.js';
import type { World } from '../model/state.js';
import { GM, type Option } from '../model/vocabulary.js';

/** Answers from a generator and the autopilot, and keeps no record. */
export class SimulatedReferee implements Referee {
  /** How many questions were put to hackers. */
  prompts = 0;

  constructor(
    private readonly random: Random,
    private readonly autopilot: Autopilot,
    private readonly world: World,
  ) {}

  roll<Result>(_request: unknown, roll: Roll<Result>): Result {
    return roll.read(throwDice(roll.dice, this.random));
  }

  choose<Id extends string>(question: Question, options: readonly Option<Id>[]): Id {
    if (question.actor !== GM) this.prompts++;
    return (question.usual ?? this.autopilot.answer(this.world, question, options)) as Id;
  }

  tell(): void {}
}
