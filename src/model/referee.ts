import type { Modifier, Roll } from '../dice/roll.js';
import type { Event, Words } from './events.js';
import type { Audience, Choice } from './vocabulary.js';

/** What a roll is for, and who may watch it. */
export interface RollRequest {
  readonly actor: string;
  readonly label: string;
  /** The rule behind it, in a sentence or two. */
  readonly help: string;
  /** A roll that its actor does not witness is made behind the screen, and never typed in. */
  readonly witnesses: Audience;
  /** The witnesses see the dice and the verdict, but not the secret numbers that led there. */
  readonly veiled?: boolean;
  /** The modifiers that they see even so. */
  readonly unveiled?: readonly Modifier[];
  /** The rule tells the result itself, so the roll gets no line of its own. */
  readonly unlogged?: boolean;
  /** Bookkeeping, such as initiative, which the story can do without. */
  readonly routine?: boolean;
}

/** Only a reader needs a request, so a rule that a forecast plays gives the function that makes it. */
export type Lazy<Value> = Value | (() => Value);

export function evaluated<Value extends RollRequest | boolean | undefined>(lazy: Lazy<Value>): Value {
  return typeof lazy === 'function' ? lazy() : lazy;
}

/** A choice in the middle of an action. */
export interface Question {
  readonly actor: string;
  /** Tells the autopilot what kind of choice this is. */
  readonly topic: string;
  /** The action that it concerns. */
  readonly about?: string;
  /** The answer when nobody is there to give one, where it takes no knowledge of the game. */
  readonly usual?: string;
  readonly label: string;
  readonly help: string;
}

/** A rule's only way to reach dice and people. */
export interface Referee {
  roll<Result>(request: Lazy<RollRequest>, roll: Roll<Result>): Result;
  /** Only where it saves work to take two rolls as one. Rules reach it through `opposed`. */
  rollBoth?<A, B, Result>(first: Roll<A>, second: Roll<B>, read: (a: A, b: B) => Result): Result;
  choose<Id extends string>(question: Question, options: readonly Choice<Id>[]): Id;
  /** Whoever is outside the audience learns `others`, or nothing. */
  tell(event: Event | Words, audience: Audience, others?: Event | Words): void;
}

export interface Side<Result> {
  readonly request: Lazy<RollRequest>;
  readonly roll: Roll<Result>;
}

/** Two rolls with nothing between them. Exact odds then branch on what `read` gives, and not on every pair. */
export function opposed<A, B, Result>(
  referee: Referee,
  first: Side<A>,
  second: Side<B>,
  read: (a: A, b: B) => Result,
): Result {
  if (referee.rollBoth) return referee.rollBoth(first.roll, second.roll, read);
  return read(referee.roll(first.request, first.roll), referee.roll(second.request, second.roll));
}
