import { checkFaces, dieName, type Face, throwDice } from '../dice/die.js';
import { InputError } from '../dice/input-error.js';
import type { Random } from '../dice/random.js';
import type { Roll } from '../dice/roll.js';
import type { Event, Words } from '../model/events.js';
import { wordsOf } from '../model/events.js';
import { type RollReport, reportRoll } from '../model/log.js';
import type { Lazy, Question, Referee, RollRequest } from '../model/referee.js';
import { evaluated } from '../model/referee.js';
import type { Option } from '../model/vocabulary.js';
import { counted } from '../model/words.js';

export interface Script {
  /** For all the rolls, in order, or a generator to throw them. */
  readonly faces?: readonly Face[] | Random;
  readonly choices?: readonly string[];
}

/** Answers from a list. Too few answers are an error, and so are leftovers. */
export class ScriptedReferee implements Referee {
  readonly rolls: RollReport[] = [];
  readonly events: Words[] = [];
  readonly #faces: Face[] | Random;
  readonly #choices: string[];

  constructor({ faces = [], choices = [] }: Script) {
    this.#faces = 'length' in faces ? [...faces] : faces;
    this.#choices = [...choices];
  }

  roll<Result>(lazy: Lazy<RollRequest>, roll: Roll<Result>): Result {
    const request = evaluated(lazy);
    const faces = this.#facesFor(request, roll);
    this.rolls.push(reportRoll(request, roll, faces, false));
    return roll.read(faces);
  }

  choose<Id extends string>(question: Question, options: readonly Option<Id>[]): Id {
    const choice = this.#choices.shift();
    const option = options.find(({ id }) => id === choice);
    if (!option) throw new InputError(`"${question.label}" needs one of ${options.map(({ id }) => id).join(', ')}.`);
    return option.id;
  }

  tell(event: Event | Words): void {
    this.events.push(wordsOf(event));
  }

  finish(): void {
    if (Array.isArray(this.#faces) && this.#faces.length > 0) {
      const spare = counted(this.#faces.length, 'face');
      throw new InputError(`That is ${spare} too many. Remove the last: ${this.#faces.join(' ')}.`);
    }
    if (this.#choices.length > 0) throw new InputError(`Nothing asked for the choice "${this.#choices[0]}".`);
  }

  #facesFor({ label }: RollRequest, { dice }: Roll<unknown>): Face[] {
    if (!Array.isArray(this.#faces)) return throwDice(dice, this.#faces);
    const missing = dice.slice(this.#faces.length).map(dieName);
    if (missing.length > 0)
      throw new InputError(`Too few faces for the roll "${label}". Add one for: ${missing.join(', ')}.`);
    return checkFaces(dice, this.#faces.splice(0, dice.length));
  }
}
