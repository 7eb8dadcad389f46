import type { Modifier } from '../../../dice/roll.js';
import type { Referee } from '../../../model/referee.js';
import { conditionModifiers, joined, NO_MODIFIERS } from '../modifiers.js';
import { skillName } from '../sheet.js';
import type { Game } from '../state.js';
import type { TraitResult } from '../trait.js';
import { STANDARD_TARGET, TRAIT_ROLL } from '../trait.js';
import { shiftedTrait } from './effects.js';
import { conditionOf } from './scene.js';
import type { Target } from './targets.js';

interface TargetTest {
  readonly trait: string;
  readonly label: string;
  readonly help: string;
  /** The target number, where it is not the standard one. */
  readonly against?: number;
  readonly modifiers?: readonly Modifier[];
  readonly raisesThatCount?: number;
}

const MOST_FATIGUE_PENALTY = 2;

/** Gives nothing if the scenario leaves this Trait to the GM. */
export function rollFor(game: Game, referee: Referee, target: Target, asked: TargetTest): TraitResult | undefined {
  const { trait, label, help, against = STANDARD_TARGET, modifiers = NO_MODIFIERS, raisesThatCount } = asked;
  if (!Object.hasOwn(target.traits, trait)) return undefined;
  const { id, name, wildCard, ally } = target;
  const { wounds, fatigue } = conditionOf(game, target);
  const test = {
    name: skillName(trait),
    trait: shiftedTrait(game, id, trait, target.traits[trait] as string),
    wild: wildCard,
    modifiers: joined(modifiers, conditionModifiers(game, id, wounds, Math.min(fatigue, MOST_FATIGUE_PENALTY))),
    target: against,
    raisesThatCount,
    hostile: !ally,
  };
  return TRAIT_ROLL.roll(test, referee, () => ({
    actor: id,
    label: `${name} · ${label}`,
    help,
    witnesses: 'everyone',
  }));
}
