/** An exact probability, always in lowest terms. */
export interface Fraction {
  readonly top: bigint;
  readonly bottom: bigint;
}

export const NEVER: Fraction = { top: 0n, bottom: 1n };

export function fraction(top: bigint, bottom: bigint): Fraction {
  let [divisor, rest] = [bottom, top];
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  return { top: top / divisor, bottom: bottom / divisor };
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
  if (bottom <= Number.MAX_SAFE_INTEGER) return Number(top) / Number(bottom);
  const scale = 1000;
  return Number((top << BigInt(scale)) / bottom) / 2 ** scale;
}
