/** An exact probability, always in lowest terms. */
export interface Fraction {
  readonly top: bigint;
  readonly bottom: bigint;
}

export const NEVER: Fraction = { top: 0n, bottom: 1n };

const LARGEST_EXACT_NUMBER = BigInt(Number.MAX_SAFE_INTEGER);

export function fraction(top: bigint, bottom: bigint): Fraction {
  const divisor = greatestDivisor(bottom, top);
  return { top: top / divisor, bottom: bottom / divisor };
}

/** Euclid's method, which goes over to plain numbers as soon as they are exact, since each BigInt is allocated. */
function greatestDivisor(a: bigint, b: bigint): bigint {
  let divisor = a;
  let rest = b;
  while (rest > LARGEST_EXACT_NUMBER) [divisor, rest] = [rest, divisor % rest];
  return rest === 0n ? divisor : BigInt(smallDivisor(Number(rest), Number(divisor % rest)));
}

function smallDivisor(a: number, b: number): number {
  return b === 0 ? a : smallDivisor(b, a % b);
}

export function addFractions(a: Fraction, b: Fraction): Fraction {
  if (a.top === 0n) return b;
  return fraction(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom);
}

export function fractionText({ top, bottom }: Fraction): string {
  return `${top}/${bottom}`;
}

/** Long ones are divided as integers first, because either half alone may be too large for a float. */
export function fractionValue({ top, bottom }: Fraction): number {
  if (bottom <= LARGEST_EXACT_NUMBER) return Number(top) / Number(bottom);
  const scale = 1000;
  return Number((top << BigInt(scale)) / bottom) / 2 ** scale;
}
