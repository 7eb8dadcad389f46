import { z } from 'zod';
import type { Die, Face } from '../../dice/die.js';
import { combine, type Distribution, explodingDie, mapResults } from '../../dice/distribution.js';
import { type Modifier, modifierTotal, nonZero, type Reading, type Roll, sumText } from '../../dice/roll.js';
import type { Outcome } from '../../model/checks.js';
import { expecting, typed } from '../../model/fields.js';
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

export function sidesOf(trait: Trait): number {
  return Number.parseInt(trait.slice(1), 10);
}

export function bonusOf(trait: Trait): number {
  return Number(trait.slice(sidesOf(trait) < 10 ? 2 : 3));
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
  raise: 'It gets a raise',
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

/** Stands for two natural 1s, in place of the best die. */
const SNAKE_EYES = 0;

/** The Trait die and, for a Wild Card, a d6. Both ace, and the higher counts. */
export class TraitRoll implements Roll<TraitResult> {
  readonly dice: readonly Die[];
  readonly modifiers: readonly Modifier[];

  constructor(private readonly test: TraitTest) {
    const { name, trait, wild, modifiers } = test;
    const die: Die = { kind: 'numbered', sides: sidesOf(trait), explodes: true, label: name };
    this.dice = wild ? [die, { kind: 'numbered', sides: 6, explodes: true, label: 'Wild' }] : [die];
    this.modifiers = nonZero([traitBonus(name, trait), ...modifiers]);
  }

  read([die, wild]: readonly Face[]): TraitResult {
    return this.#graded(wild === undefined ? Number(die) : bestOf(Number(die), Number(wild)));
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

  distribution(): Distribution<TraitResult> {
    const { trait, wild, target, raisesThatCount = 1 } = this.test;
    // At least 2, to keep a natural 1 apart from the rest.
    const cap = Math.max(2, target + RAISE * raisesThatCount - modifierTotal(this.modifiers));
    const die = explodingDie(sidesOf(trait), cap);
    return mapResults(wild ? combine(die, explodingDie(6, cap), bestOf) : die, (best) => this.#graded(best));
  }

  #verdict({ grade, raises }: TraitResult): string {
    if (this.test.hostile) return HOSTILE_VERDICTS[grade];
    return raises > 1 && this.test.raisesThatCount ? `${raises} raises` : byId(GRADES, grade).label;
  }

  #graded(best: number): TraitResult {
    const total = best + modifierTotal(this.modifiers);
    if (best === SNAKE_EYES) return { grade: 'critical-failure', total, raises: 0 };
    if (total < this.test.target) return { grade: 'failure', total, raises: 0 };
    const raises = Math.floor((total - this.test.target) / RAISE);
    return { grade: raises > 0 ? 'raise' : 'success', total, raises };
  }
}

function bestOf(die: number, wild: number): number {
  return die === 1 && wild === 1 ? SNAKE_EYES : Math.max(die, wild);
}
