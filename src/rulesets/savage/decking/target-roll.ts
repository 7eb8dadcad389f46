import type { Modifier } from '../../../dice/roll.js';
import { compiled } from '../../../model/compiled.js';
import type { Referee } from '../../../model/referee.js';
import type { Audience } from '../../../model/vocabulary.js';
import { type EdgeHolder, edgeModifiers } from '../edges.js';
import { conditionModifiers, joined, NO_MODIFIERS } from '../modifiers.js';
import { skillName } from '../sheet.js';
import type { Game } from '../state.js';
import type { Trait, TraitResult } from '../trait.js';
import { STANDARD_TARGET, TRAIT_ROLL } from '../trait.js';
import { netStrength, stepped } from './effects.js';
import { fearModifiers } from './fear-table.js';
import { withGifts } from './gifts.js';
import { conditionOf, mainTrait, runsOwn } from './scene.js';
import type { Target } from './targets.js';

export interface TargetTest {
  readonly trait: string;
  /** The id of the same roll when a hacker makes it, for the Edges that help with that. */
  readonly rule?: string;
  readonly label: string;
  readonly help: string;
  /** The target number, where it is not the standard one. */
  readonly against?: number;
  readonly modifiers?: readonly Modifier[];
  readonly raisesThatCount?: number;
  /** Everyone, unless the roll shows a hacker's own numbers. */
  readonly witnesses?: Audience;
}

const MOST_FATIGUE_PENALTY = 2;

export const edgeHolderOf = compiled(
  ({ edges, traits }: Target): EdgeHolder => ({ edges, skills: traits, modifiers: [] }),
);

/** Gives nothing if the scenario leaves this Trait to the GM. */
export function rollFor(game: Game, referee: Referee, target: Target, asked: TargetTest): TraitResult | undefined {
  if (!Object.hasOwn(target.traits, asked.trait)) return undefined;
  return rollDie(game, referee, target, asked, target.traits[asked.trait] as Trait);
}

export function rollDie(game: Game, referee: Referee, target: Target, asked: TargetTest, die: Trait): TraitResult {
  const { trait, label, help, against = STANDARD_TARGET, witnesses = 'everyone' } = asked;
  const { id, name, wildCard, ally } = target;
  const ownBoost = runsOwn(game, target, 'boost-lower-trait') && trait === mainTrait(target);
  const test = {
    name: skillName(trait),
    trait: stepped(die, netStrength(game, id, 'boost-lower-trait', trait, Number(ownBoost))),
    wild: wildCard,
    modifiers: modifiersOn(game, target, asked),
    target: against,
    raisesThatCount: asked.raisesThatCount,
    hostile: !ally,
  };
  return TRAIT_ROLL.roll(test, referee, () => ({ actor: id, label: `${name} · ${label}`, help, witnesses }));
}

export function modifiersOn(game: Game, target: Target, asked: TargetTest): readonly Modifier[] {
  return joined(asked.modifiers ?? NO_MODIFIERS, personalModifiers(game, target, asked));
}

/** Its condition, its fears and its Edges. */
function personalModifiers(game: Game, target: Target, { rule = '', trait }: TargetTest): Modifier[] {
  const { wounds, fatigue } = conditionOf(game, target);
  const modifiers = conditionModifiers(game, target.id, wounds, Math.min(fatigue, MOST_FATIGUE_PENALTY));
  if (game.state.effects.length > 0) modifiers.push(...fearModifiers(game, target.id));
  const holder = withGifts(game, target.id, edgeHolderOf(target));
  if (holder.edges.length > 0) modifiers.push(...edgeModifiers(holder, wounds, rule, trait));
  return modifiers;
}
