import { z } from 'zod';
import type { Die, Face } from '../../dice/die.js';
import { combine, type Distribution, explodingDie, mapResults } from '../../dice/distribution.js';
import { type Modifier, modifierTotal, nonZero, type Reading, type Roll, sumText } from '../../dice/roll.js';
import type { Check, Outcome } from '../../model/checks.js';
import { expecting, typed } from '../../model/fields.js';
import type { Lazy, RollRequest } from '../../model/referee.js';
import { byId } from '../../model/vocabulary.js';

/** A die type with any bonus, as on a sheet: `d8`, `d12+1`. */
export type Trait = string;

export const UNSKILLED: Trait = 'd4-2';
export const STANDARD_TARGET = 4;
export const RAISE = 4;

const traitComplaint = expecting('d4, d6, d8, d10 or d12, with any bonus after it, such as d12+1');

export const traitSchema: z.ZodType<Trait> = typed(
  (text) =>
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\s/g, '')
      .replace(/[−–]/, '-')
      .replace(/^1d|^(?=\d)/, 'd'),
  z.string(traitComplaint).regex(/^d(4|6|8|10|12)([+-]\d{1,2})?$/, traitComplaint),
);

interface TraitParts {
  readonly sides: number;
  readonly bonus: number;
}

const PLAIN_DICE = new Map([4, 6, 8, 10, 12].map((sides): [Trait, TraitParts] => [`d${sides}`, { sides, bonus: 0 }]));

function partsOf(trait: Trait): TraitParts {
  const plain = PLAIN_DICE.get(trait);
  if (plain) return plain;
  const sides = Number.parseInt(trait.slice(1), 10);
  return { sides, bonus: Number(trait.slice(sides < 10 ? 2 : 3)) };
}

export function sidesOf(trait: Trait): number {
  return partsOf(trait).sides;
}

export function bonusOf(trait: Trait): number {
  return partsOf(trait).bonus;
}

export function traitBonus(name: string, trait: Trait): Modifier {
  return { label: trait === UNSKILLED ? 'Unskilled' : name, value: bonusOf(trait) };
}

export type Grade = 'critical-failure' | 'failure' | 'success' | 'raise';

export const GRADES: readonly Outcome[] = [
  { id: 'critical-failure', label: 'Critical Failure', tone: 'bad' },
  { id: 'failure', label: 'Failure', tone: 'bad' },
  { id: 'success', label: 'Success', tone: 'good' },
  { id: 'raise', label: 'Raise', tone: 'good' },
];

/** A bare "Failure" would read as the hacker's own. */
const HOSTILE_VERDICTS: Record<Grade, string> = {
  'critical-failure': 'It fumbles',
  failure: 'It fails',
  success: 'It succeeds',
  raise: 'It does well (raise)',
};

export interface TraitResult {
  readonly grade: Grade;
  readonly total: number;
  readonly raises: number;
}

export function succeeded({ grade }: TraitResult): boolean {
  return grade === 'success' || grade === 'raise';
}

export interface TraitTest {
  /** The skill or attribute. */
  readonly name: string;
  readonly trait: Trait;
  readonly wild: boolean;
  readonly modifiers: readonly Modifier[];
  readonly target: number;
  /** How many raises the rule tells apart, if more than one. */
  readonly raisesThatCount?: number;
  /** Rolled against the hackers, so that success is bad news. */
  readonly hostile?: boolean;
}

export const TRAIT_ROLL: Check<TraitTest, TraitResult, Lazy<RollRequest>> = {
  outcomes: GRADES,
  roll: (test, referee, request) => referee.roll(request, new TraitRoll(test)),
  outcome: ({ grade }) => grade,
};

/** Stands for two natural 1s, in place of the best die. */
const SNAKE_EYES = 0;

const WILD_DIE: Die = { kind: 'numbered', sides: 6, explodes: true, label: 'Wild' };

/** The Trait die and, for a Wild Card, a d6. Both ace, and the higher counts. */
export class TraitRoll implements Roll<TraitResult> {
  readonly dice: readonly Die[];
  readonly #bonus: number;

  constructor(private readonly test: TraitTest) {
    const { sides, bonus } = partsOf(test.trait);
    const die: Die = { kind: 'numbered', sides, explodes: true, label: test.name };
    this.dice = test.wild ? [die, WILD_DIE] : [die];
    this.#bonus = bonus + modifierTotal(test.modifiers);
  }

  get modifiers(): Modifier[] {
    const { name, trait, modifiers } = this.test;
    return nonZero([traitBonus(name, trait), ...modifiers]);
  }

  read(faces: readonly Face[]): TraitResult {
    const die = faces[0] as number;
    return this.#graded(this.test.wild ? bestOf(die, faces[1] as number) : die);
  }

  explain(faces: readonly Face[]): Reading {
    const result = this.read(faces);
    const [die = 0, wild] = faces.map(Number);
    const sum = `${sumText([Math.max(die, wild ?? 0)], this.modifiers)} against ${this.test.target}`;
    const critical = result.grade === 'critical-failure';
    return {
      sum: critical ? 'both dice show 1' : sum,
      verdict: this.#verdict(result),
      tone: succeeded(result) === Boolean(this.test.hostile) ? 'bad' : 'good',
      dropped: wild === undefined || critical ? [] : [wild > die ? 0 : 1],
    };
  }

  /** No check's outcome rests on the total, so each grade and number of raises has its lowest. */
  distribution(): Distribution<TraitResult> {
    const { trait, wild, target, raisesThatCount = 1 } = this.test;
    const needed = target - this.#bonus;
    // At least 2, to keep a natural 1 apart from the rest.
    const cap = Math.max(2, needed + RAISE * raisesThatCount);
    const lowestAlike = (face: number): number =>
      face === 1 ? 1 : Math.max(2, face < needed ? 0 : face - ((face - needed) % RAISE));
    const dieOf = (sides: number): Distribution<number> => mapResults(explodingDie(sides, cap), lowestAlike);
    const die = dieOf(sidesOf(trait));
    return mapResults(wild ? combine(die, dieOf(6), bestOf) : die, (best) => this.#graded(best));
  }

  #verdict({ grade, raises }: TraitResult): string {
    if (this.test.hostile) return HOSTILE_VERDICTS[grade];
    if (grade !== 'raise') return byId(GRADES, grade).label;
    return `Great success (${raises > 1 && this.test.raisesThatCount ? `${raises} raises` : 'raise'})`;
  }

  #graded(best: number): TraitResult {
    const total = best + this.#bonus;
    if (best === SNAKE_EYES) return { grade: 'critical-failure', total, raises: 0 };
    if (total < this.test.target) return { grade: 'failure', total, raises: 0 };
    const raises = Math.floor((total - this.test.target) / RAISE);
    return { grade: raises > 0 ? 'raise' : 'success', total, raises };
  }
}

function bestOf(die: number, wild: number): number {
  return die === 1 && wild === 1 ? SNAKE_EYES : Math.max(die, wild);
}
