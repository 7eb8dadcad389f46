import type { Die, Face } from '../../dice/die.js';
import { certainly, combine, type Distribution, explodingDie, hitsAmong, mapResults } from '../../dice/distribution.js';
import { type Modifier, modifierTotal, nonZero, type Reading, type Roll, type Shorthand } from '../../dice/roll.js';
import { counted } from '../../model/words.js';

const D6: Die = { kind: 'numbered', sides: 6, explodes: true, mayStop: true };
export const LOWEST_TARGET = 2;
const VEILED = 'Target number unknown';

export interface Pool {
  /** The skill or rating that gives the dice. */
  readonly name: string;
  readonly dice: number;
  readonly programDice?: readonly Modifier[];
  /** From the Hacking Pool. */
  readonly poolDice?: number;
  readonly talentDice?: readonly Modifier[];
  readonly targetShifts?: readonly Modifier[];
  /** The host's own shifts of the target number, which may be secret. */
  readonly hostShifts?: readonly Modifier[];
}

function totalOf(modifiers: readonly Modifier[] | undefined): number {
  return modifiers ? modifierTotal(modifiers) : 0;
}

/** By their count. */
const HANDFULS: (readonly Die[])[] = [];

function diceOf({ dice, programDice, poolDice = 0, talentDice }: Pool): readonly Die[] {
  const count = Math.max(0, dice + totalOf(programDice) + poolDice + totalOf(talentDice));
  HANDFULS[count] ??= Array<Die>(count).fill(D6);
  return HANDFULS[count];
}

function shifted({ targetShifts, hostShifts }: Pool, target: number): number {
  return Math.max(LOWEST_TARGET, target + totalOf(targetShifts) + totalOf(hostShifts));
}

/** Each says whether it moves the dice or the target number. */
export function modifiersOf(pool: Pool): Modifier[] {
  const { programDice = [], poolDice = 0, talentDice = [], targetShifts = [], hostShifts = [] } = pool;
  const moreDice = [...programDice, { label: 'Hacking Pool', value: poolDice }, ...talentDice];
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
