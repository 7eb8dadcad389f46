import type { Modifier } from '../../dice/roll.js';
import type { Trait, TraitTest } from './trait.js';

export interface SecurityRating {
  readonly rating: number;
  /** On every skill roll, once security is active. */
  readonly penalty: number;
  readonly firewall: number;
  /** Notice and Fighting alike. */
  readonly skill: Trait;
  readonly wild: boolean;
  readonly damage?: { readonly sides: number; readonly lethal: boolean };
}

const SECURITY_RATINGS: readonly SecurityRating[] = [
  { rating: 1, penalty: 0, firewall: 4, skill: 'd4', wild: false },
  { rating: 2, penalty: -2, firewall: 5, skill: 'd6', wild: false, damage: { sides: 4, lethal: false } },
  { rating: 3, penalty: -4, firewall: 6, skill: 'd8', wild: true, damage: { sides: 6, lethal: false } },
  { rating: 4, penalty: -6, firewall: 7, skill: 'd8+1', wild: true, damage: { sides: 8, lethal: true } },
  { rating: 5, penalty: -8, firewall: 8, skill: 'd10', wild: true, damage: { sides: 10, lethal: true } },
];

export const HIGHEST_RATING = SECURITY_RATINGS.length;

export function security(rating: number): SecurityRating {
  const row = SECURITY_RATINGS[rating - 1];
  if (!row) throw new RangeError(`There is no Security Rating ${rating}.`);
  return row;
}

/** A roll by a network, or by someone who works in it. */
export function securityTest(
  { skill, wild }: SecurityRating,
  name: string,
  target: number,
  modifiers: readonly Modifier[],
): TraitTest {
  return { name, trait: skill, wild, modifiers, target, hostile: true };
}

/** Datamining and editing. The round of the roll counts. */
export function taskRounds(rating: number): number {
  return 1 + rating;
}

export const LOGOUT_PENALTIES = ['table', 'rating', 'double-rating'] as const;

/** The rules text supports three readings, so a house rule picks one. */
export function logoutPenalty(
  { rating, penalty }: SecurityRating,
  reading: (typeof LOGOUT_PENALTIES)[number],
): Modifier {
  const value = { table: penalty, rating: -rating, 'double-rating': -2 * rating }[reading];
  return { label: `Rating ${rating} security`, value };
}
