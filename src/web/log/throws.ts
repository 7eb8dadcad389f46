import type { Die, Face } from '../../dice/die.js';

/** Each throw of a die that exploded, since only the total is kept. Nothing for any other die. */
export function throwsOf(die: Die, face?: Face): number[] {
  const total = Number(face);
  if (die.kind !== 'numbered' || !die.explodes || !(total >= die.sides)) return [];
  const last = total % die.sides;
  // A typed total can be absurd.
  const tops = new Array<number>(Math.min(Math.floor(total / die.sides), MOST_THROWS)).fill(die.sides);
  return tops.length === MOST_THROWS ? [total] : [...tops, ...(last > 0 ? [last] : [])];
}

const MOST_THROWS = 12;
