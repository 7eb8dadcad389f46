import type { Die, Face } from '../../dice/die.js';
import { certainly, combine, type Distribution, explodingDie, hitsAmong, mapResults } from '../../dice/distribution.js';
import { type Modifier, modifierTotal, nonZero, type Roll } from '../../dice/roll.js';
import { counted } from '../../model/words.js';

const D6: Die = { kind: 'numbered', sides: 6, explodes: true, mayStop: true };
const LOWEST_TARGET = 2;
const VEILED = 'Target number unknown';

export interface Pool {
  /** The skill or rating that gives the dice. */
  readonly name: string;
  readonly dice: number;
  readonly moreDice?: readonly Modifier[];
  readonly targetShifts?: readonly Modifier[];
}

function diceIn({ dice, moreDice = [] }: Pool): number {
  return Math.max(0, dice + modifierTotal(moreDice));
}

function shifted({ targetShifts = [] }: Pool, target: number): number {
  return Math.max(LOWEST_TARGET, target + modifierTotal(targetShifts));
}

/** Each says whether it moves the dice or the target number. */
export function modifiersOf({ moreDice = [], targetShifts = [] }: Pool): Modifier[] {
  return nonZero([
    ...moreDice.map(({ label, value }) => ({ label: `${label} dice`, value })),
    ...targetShifts.map(({ label, value }) => ({ label: `${label} TN`, value })),
  ]);
}

function reaching(faces: readonly Face[], target: number): number {
  let successes = 0;
  for (const face of faces) if (Number(face) >= target) successes++;
  return successes;
}

/** Counts the dice that reach a target number. */
export function successRoll(pool: Pool, target: number): Roll<number> {
  const [count, needed] = [diceIn(pool), shifted(pool, target)];
  return {
    dice: Array<Die>(count).fill(D6),
    modifiers: modifiersOf(pool),
    read: (faces) => reaching(faces, needed),
    explain: (faces) => ({
      sum: `${pool.name} ${pool.dice}: ${counted(count, 'die', 'dice')} against ${needed}`,
      verdict: counted(reaching(faces, needed), 'success', 'successes'),
      dropped: faces.flatMap((face, place) => (Number(face) < needed ? [place] : [])),
      veiledVerdict: VEILED,
    }),
    shorthand: () => ({
      figures: [{ label: `Dice that reach ${needed}`, least: 0, most: count }],
      needsTarget: true,
      standIns: ([successes = 0]) => Array(successes).fill(needed),
    }),
    distribution: () => hitsAmong(count, explodingDie(6, needed), (face) => face >= needed),
  };
}

export const AWARENESS = ['unaware', 'suspected', 'detected', 'known'] as const;
export const DETECTED = 2;
export const FULLY_KNOWN = 3;

/** One roll, counted against each icon's Evasion. The result has a digit for each: its successes, up to three. */
export function scanRoll(pool: Pool, evasions: readonly number[]): Roll<string> {
  const count = diceIn(pool);
  const targets = evasions.map((evasion) => shifted(pool, evasion));
  const read = (faces: readonly Face[]): string =>
    targets.map((target) => Math.min(FULLY_KNOWN, reaching(faces, target))).join('');
  const added = (a: string, b: string): string =>
    Array.from(a, (digit, place) => Math.min(FULLY_KNOWN, Number(digit) + Number(b[place]))).join('');
  return {
    dice: Array<Die>(count).fill(D6),
    modifiers: modifiersOf(pool),
    read,
    explain: (faces) => ({
      sum: `${pool.name} ${pool.dice}: ${counted(count, 'die', 'dice')} against ${targets.join(', ') || 'nothing'}`,
      verdict:
        targets.length > 0
          ? `Successes: ${targets.map((target) => reaching(faces, target)).join(', ')}`
          : 'Nothing to find',
      veiledVerdict: VEILED,
    }),
    distribution(): Distribution<string> {
      const die = mapResults(explodingDie(6, Math.max(LOWEST_TARGET, ...targets)), (face) => read([face]));
      return Array<typeof die>(count)
        .fill(die)
        .reduce((total, next) => combine(total, next, added), certainly(read([])));
    },
  };
}
