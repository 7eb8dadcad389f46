import type { Face, NumberedDie } from '../../dice/die.js';
import { type Distribution, explodingDie, mapResults, sumOf } from '../../dice/distribution.js';
import {
  faceTotal,
  type Modifier,
  modifierTotal,
  type Reading,
  type Roll,
  type Shorthand,
  sumText,
} from '../../dice/roll.js';
import { counted } from '../../model/words.js';
import { RAISE, succeeded, type TraitResult } from './trait.js';

/** The fourth Wound incapacitates a Wild Card. */
export const MOST_WOUNDS = 3;

/** Nothing, or Shaken with this many Wounds. */
export type Blow = 'unharmed' | number;

export interface Damage {
  /** Two, unless it says otherwise. */
  readonly count?: number;
  readonly sides: number;
  /** A raise on the attack adds a d6. */
  readonly raise: boolean;
  readonly modifiers: readonly Modifier[];
  readonly toughness: number;
  readonly armor: number;
  readonly hostile: boolean;
}

const RAISE_DIE: NumberedDie = { kind: 'numbered', sides: 6, explodes: true, label: 'raise' };

/** Damage dice ace, and have no Wild Die. */
export class DamageRoll implements Roll<Blow> {
  readonly dice: readonly NumberedDie[];
  readonly modifiers: readonly Modifier[];

  constructor(private readonly damage: Damage) {
    const { count = 2, sides, raise } = damage;
    const die: NumberedDie = { kind: 'numbered', sides, explodes: true };
    const dice = [];
    while (dice.length < count) dice.push(die);
    if (raise) dice.push(RAISE_DIE);
    this.dice = dice;
    this.modifiers = damage.modifiers;
  }

  read(faces: readonly Face[]): Blow {
    return this.#blow(faceTotal(faces));
  }

  explain(faces: readonly Face[]): Reading {
    const { toughness, armor, hostile } = this.damage;
    const blow = this.read(faces);
    return {
      sum: `${sumText(faces, this.modifiers)} against Toughness ${toughness}${armor > 0 ? ` + Armor ${armor}` : ''}`,
      verdict: blow === 'unharmed' ? 'Unharmed' : blow === 0 ? 'Shaken' : counted(blow, 'Wound'),
      tone: (blow === 'unharmed') === hostile ? 'good' : 'bad',
    };
  }

  shorthand(): Shorthand {
    return { figures: [{ label: 'Total', least: this.dice.length, most: 999 }], standIns: (total) => [...total] };
  }

  /** Four Wounds stand for four or more. */
  distribution(): Distribution<Blow> {
    const { toughness, armor } = this.damage;
    const cap = toughness + armor + RAISE * (MOST_WOUNDS + 1) - modifierTotal(this.modifiers);
    const totals = sumOf(
      this.dice.map(({ sides }) => explodingDie(sides, cap)),
      cap,
    );
    return mapResults(totals, (total) => this.#blow(total));
  }

  #blow(rolled: number): Blow {
    const over = rolled + modifierTotal(this.modifiers) - this.damage.toughness - this.damage.armor;
    return over < 0 ? 'unharmed' : Math.floor(over / RAISE);
  }
}

/** A blow that would only shake someone wounds them if they are Shaken already. */
export function woundsFrom(blow: number, alreadyShaken: boolean): number {
  return alreadyShaken ? Math.max(1, blow) : blow;
}

/** The success and each raise cancel a Wound. */
export function woundsSoaked(soak: TraitResult, wounds: number): number {
  return succeeded(soak) ? Math.min(wounds, 1 + soak.raises) : 0;
}
