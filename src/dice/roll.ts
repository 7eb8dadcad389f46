import { type Card, without } from './cards.js';
import type { Die, Face } from './die.js';
import { type Distribution, mapResults, plainDie, sumOf, tally } from './distribution.js';

/** A named bonus or penalty. */
export interface Modifier {
  readonly label: string;
  readonly value: number;
}

/** Whether something went well for whoever it happened to. */
export type Tone = 'good' | 'bad';

/** A throw put into words. */
export interface Reading {
  /** The arithmetic, such as `9 + 1 = 10 against 6`. */
  readonly sum: string;
  readonly verdict: string;
  readonly tone?: Tone;
  /** The places of dice that did not count. */
  readonly dropped?: readonly number[];
  /** What to say instead behind a veil, where the verdict would give away a secret number. */
  readonly veiledVerdict?: string;
}

export interface Figure {
  readonly label: string;
  readonly least: number;
  readonly most: number;
}

/** A quicker way to enter real dice than face by face, such as their total. */
export interface Shorthand {
  readonly figures: readonly Figure[];
  /** Counting it takes the roll's target number, so it is not offered where that is secret. */
  readonly needsTarget?: boolean;
  /** Stand-ins that `read` and `explain` take for the faces, unless these dice cannot give these figures. */
  standIns(values: readonly number[]): Face[] | undefined;
}

/** Dice or cards, and how to read them. */
export interface Roll<Result> {
  readonly dice: readonly Die[];
  readonly modifiers: readonly Modifier[];
  read(faces: readonly Face[]): Result;
  explain(faces: readonly Face[]): Reading;
  /** The weight of each result of `read`. Results that no rule tells apart may be merged. */
  distribution(): Distribution<Result>;
  shorthand?(): Shorthand | undefined;
}

export function modifierTotal(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((total, { value }) => total + value, 0);
}

export function nonZero(modifiers: readonly Modifier[]): Modifier[] {
  return modifiers.filter(({ value }) => value !== 0);
}

export function faceTotal(faces: readonly Face[]): number {
  return faces.reduce((total: number, face) => total + Number(face), 0);
}

/** A number with a true minus sign. */
export function numeral(value: number): string {
  return String(value).replace('-', '−');
}

export function signed(value: number): string {
  return value < 0 ? numeral(value) : `+${value}`;
}

/** Such as `7 − 2 + 1 = 6`. A lone term stands as it is. */
export function sumText(terms: readonly Face[], modifiers: readonly Modifier[]): string {
  const values = [...terms.map(Number), ...modifiers.map(({ value }) => value)];
  const [first = 0, ...rest] = values;
  if (rest.length === 0) return numeral(first);
  const tail = rest.map((value) => `${value < 0 ? '−' : '+'} ${Math.abs(value)}`);
  return `${numeral(first)} ${tail.join(' ')} = ${numeral(faceTotal(values))}`;
}

/** One card from what is left of a deck. */
export function drawCard(deck: readonly Card[]): Roll<Card> {
  return {
    dice: [{ kind: 'card', deck }],
    modifiers: [],
    read: ([card]) => String(card),
    explain: (faces) => ({ sum: `${without(deck, faces).length} cards left`, verdict: String(faces[0]) }),
    distribution: () => tally(deck.map((card) => [card, 1n])),
  };
}

interface PlainRoll<Result> {
  readonly count: number;
  readonly sides: number;
  /** Only shown. `read` and `explain` apply them, since games differ on whether they move the roll or its target. */
  readonly modifiers?: readonly Modifier[];
  read(total: number): Result;
  explain(total: number, faces: readonly Face[]): Reading;
}

/** Like dice that do not explode, read by their total. */
export function plainRoll<Result>(rules: PlainRoll<Result>): Roll<Result> {
  return new TotalRoll(rules);
}

/** By their sides, and then by their count. */
const LIKE_DICE: (readonly Die[])[][] = [];

function likeDice(count: number, sides: number): readonly Die[] {
  LIKE_DICE[sides] ??= [];
  LIKE_DICE[sides][count] ??= Array<Die>(count).fill({ kind: 'numbered', sides });
  return LIKE_DICE[sides][count];
}

/** A class, so that a forecast builds nothing that only a reader needs. */
class TotalRoll<Result> implements Roll<Result> {
  constructor(private readonly rules: PlainRoll<Result>) {}

  get dice(): readonly Die[] {
    return likeDice(this.rules.count, this.rules.sides);
  }

  get modifiers(): Modifier[] {
    return nonZero(this.rules.modifiers ?? []);
  }

  read(faces: readonly Face[]): Result {
    return this.rules.read(faceTotal(faces));
  }

  explain(faces: readonly Face[]): Reading {
    return this.rules.explain(faceTotal(faces), faces);
  }

  distribution(): Distribution<Result> {
    const { count, sides } = this.rules;
    return mapResults(sumOf(Array(count).fill(plainDie(sides))), (total) => this.rules.read(total));
  }

  shorthand(): Shorthand | undefined {
    const { count, sides } = this.rules;
    const figures = [{ label: 'Total', least: count, most: count * sides }];
    return count > 1 ? { figures, standIns: (total) => [...total] } : undefined;
  }
}
