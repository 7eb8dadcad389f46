import { memoize } from 'es-toolkit';
import type { Die, Face } from '../../dice/die.js';
import { certainly, combine, type Distribution, explodingDie, hitsAmong, mapResults } from '../../dice/distribution.js';
import { type Modifier, modifierTotal, nonZero, type Reading, type Roll, type Shorthand } from '../../dice/roll.js';
import { counted } from '../../model/words.js';

const D6: Die = { kind: 'numbered', sides: 6, explodes: true, mayStop: true };
const LOWEST_TARGET = 2;
const VEILED = 'Target number unknown';

export const NO_MODIFIERS: readonly Modifier[] = [];

export interface Pool {
  /** The skill or rating that gives the dice. */
  readonly name: string;
  readonly dice: number;
  readonly moreDice?: readonly Modifier[];
  readonly targetShifts?: readonly Modifier[];
  /** The host's own shifts of the target number, which may be secret. */
  readonly hostShifts?: readonly Modifier[];
}

const handfulOf = memoize((count: number): readonly Die[] => Array.from({ length: count }, () => D6));

function diceOf({ dice, moreDice = NO_MODIFIERS }: Pool): readonly Die[] {
  return handfulOf(Math.max(0, dice + modifierTotal(moreDice)));
}

function shifted({ targetShifts = NO_MODIFIERS, hostShifts = NO_MODIFIERS }: Pool, target: number): number {
  return Math.max(LOWEST_TARGET, target + modifierTotal(targetShifts) + modifierTotal(hostShifts));
}

/** Each says whether it moves the dice or the target number. */
export function modifiersOf({ moreDice = [], targetShifts = [], hostShifts = [] }: Pool): Modifier[] {
  return nonZero([
    ...moreDice.map(({ label, value }) => ({ label: `${label} dice`, value })),
    ...[...targetShifts, ...hostShifts].map(({ label, value }) => ({ label: `${label} TN`, value })),
  ]);
}

function reaching(faces: readonly Face[], target: number): number {
  let successes = 0;
  for (const face of faces as readonly number[]) successes += Number(face >= target);
  return successes;
}

function sumText({ name, dice }: Pool, thrown: readonly Die[], against: number | string): string {
  return `${name} ${dice}: ${counted(thrown.length, 'die', 'dice')} against ${against}`;
}

class SuccessRoll implements Roll<number> {
  constructor(
    private readonly pool: Pool,
    readonly dice: readonly Die[],
    private readonly needed: number,
  ) {}

  get modifiers(): Modifier[] {
    return modifiersOf(this.pool);
  }

  read(faces: readonly Face[]): number {
    return reaching(faces, this.needed);
  }

  explain(faces: readonly Face[]): Reading {
    return {
      sum: sumText(this.pool, this.dice, this.needed),
      verdict: counted(this.read(faces), 'success', 'successes'),
      dropped: faces.flatMap((face, place) => (Number(face) < this.needed ? [place] : [])),
      veiledVerdict: VEILED,
    };
  }

  shorthand(): Shorthand {
    return {
      figures: [{ label: `Dice that reach ${this.needed}`, least: 0, most: this.dice.length }],
      needsTarget: true,
      standIns: ([successes = 0]) => Array(successes).fill(this.needed),
    };
  }

  distribution(): Distribution<number> {
    return hitsAmong(this.dice.length, explodingDie(6, this.needed), (face) => face >= this.needed);
  }
}

/** Counts the dice that reach a target number. */
export function successRoll(pool: Pool, target: number): Roll<number> {
  return new SuccessRoll(pool, diceOf(pool), shifted(pool, target));
}

export const AWARENESS = ['unaware', 'suspected', 'detected', 'known'] as const;
export const DETECTED = 2;
export const FULLY_KNOWN = 3;

class ScanRoll implements Roll<string> {
  constructor(
    private readonly pool: Pool,
    readonly dice: readonly Die[],
    private readonly targets: readonly number[],
  ) {}

  get modifiers(): Modifier[] {
    return modifiersOf(this.pool);
  }

  read(faces: readonly Face[]): string {
    let digits = '';
    for (const target of this.targets) digits += Math.min(FULLY_KNOWN, reaching(faces, target));
    return digits;
  }

  explain(faces: readonly Face[]): Reading {
    const successes = this.targets.map((target) => reaching(faces, target));
    return {
      sum: sumText(this.pool, this.dice, this.targets.join(', ') || 'nothing'),
      verdict: successes.length > 0 ? `Successes: ${successes.join(', ')}` : 'Nothing to find',
      veiledVerdict: VEILED,
    };
  }

  distribution(): Distribution<string> {
    const added = (a: string, b: string): string =>
      Array.from(a, (digit, place) => Math.min(FULLY_KNOWN, Number(digit) + Number(b[place]))).join('');
    const die = mapResults(explodingDie(6, Math.max(LOWEST_TARGET, ...this.targets)), (face) => this.read([face]));
    return this.dice.reduce((total) => combine(total, die, added), certainly(this.read([])));
  }
}

/** One roll, counted against each icon's Evasion. The result has a digit for each: its successes, up to three. */
export function scanRoll(pool: Pool, evasions: readonly number[]): Roll<string> {
  const targets = evasions.map((evasion) => shifted(pool, evasion));
  return new ScanRoll(pool, diceOf(pool), targets);
}
