import type { Face } from '../dice/die.js';
import type { Roll } from '../dice/roll.js';
import { type Answer, type Prompt, promptKey } from '../model/prompt.js';
import { evaluated, type Lazy, type Question, type Referee, type RollRequest } from '../model/referee.js';
import { hears, type Option, type Seat } from '../model/vocabulary.js';

/** Plays a paused action again as far as one seat saw it go. `onward` makes the rolls hidden from it, and all that follow. */
export class ReplayingReferee implements Referee {
  #played = 0;

  constructor(
    private readonly recorded: readonly Answer[],
    private readonly seat: Seat,
    private readonly onward: Referee,
  ) {}

  /** Whether the action came to every recorded answer. With other secrets, it may take another course. */
  get isComplete(): boolean {
    return this.#played === this.recorded.length;
  }

  roll<Result>(request: Lazy<RollRequest>, roll: Roll<Result>): Result {
    // Thrown in any case, since that is how a roll comes to spend a help.
    const fresh = this.onward.roll(request, roll);
    if (this.isComplete) return fresh;
    const ask = evaluated(request);
    const answer = this.#recall({ kind: 'dice', ask, dice: roll.dice });
    if (!answer || !hears(this.seat, ask.witnesses)) return fresh;
    const faces = answer.short ? roll.shorthand?.()?.standIns(answer.value as number[]) : (answer.value as Face[]);
    return faces ? roll.read(faces) : fresh;
  }

  choose<Id extends string>(question: Question, options: readonly Option<Id>[]): Id {
    const answer = this.#recall({ kind: 'choice', question, options });
    return answer ? (answer.value as Id) : this.onward.choose(question, options);
  }

  tell(): void {}

  #recall(prompt: Prompt): Answer | undefined {
    const answer = this.recorded[this.#played];
    if (!answer || answer.to !== promptKey(prompt)) return undefined;
    this.#played++;
    return answer;
  }
}
