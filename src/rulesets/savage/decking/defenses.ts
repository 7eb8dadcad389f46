import { type Modifier, modifierTotal, nonZero } from '../../../dice/roll.js';
import { joined, NO_MODIFIERS } from '../modifiers.js';
import { type Sheet, timesTaken } from '../sheet.js';
import type { Effect, Game } from '../state.js';
import { RAISE, STANDARD_TARGET } from '../trait.js';
import { effectsOn, isVulnerable, strengthOn } from './effects.js';
import type { ProgramId } from './programs.js';
import { personOf, runsOwn } from './scene.js';
import type { Target } from './targets.js';

// What protects a target or a hacker from programs and attacks.

/** What a program has to get through, and what that does to the Hacking roll. */
export interface Defense {
  readonly firewall: number;
  readonly modifiers: readonly Modifier[];
}

const WILLING: Defense = { firewall: STANDARD_TARGET, modifiers: NO_MODIFIERS };
export const VULNERABLE: readonly Modifier[] = [{ label: 'Vulnerable', value: 2 }];
const DEFLECTED: readonly Modifier[] = [{ label: 'Deflection', value: -2 }];

/** The willing drop their Firewall. Bolt alone is aimed like a shot, and so can be deflected. */
export function defenseOf(game: Game, program: ProgramId, hostile: boolean, id: string): Defense {
  if (!hostile) return WILLING;
  const victim = personOf(game, id);
  const modifiers = joined(wardsOf(game, victim), vulnerability(game, id));
  return {
    firewall: victim.firewall,
    modifiers: program === 'bolt' ? joined(modifiers, deflection(game, victim, 'ranged')) : modifiers,
  };
}

export function arcaneResistance(holder: Target | Sheet): number {
  if (timesTaken(holder, 'Improved Arcane Resistance') > 0) return 4;
  return timesTaken(holder, 'Arcane Resistance') > 0 ? 2 : 0;
}

/** What they take from hostile programs and their damage. */
export function wardsOf(game: Game, holder: Target | Sheet): readonly Modifier[] {
  const own = runsOwn(game, holder, 'arcane-protection');
  const protection = Math.max(Number(own), strengthOn(game, holder.id, 'arcane-protection'));
  const resistance = arcaneResistance(holder);
  if (resistance === 0 && protection === 0) return NO_MODIFIERS;
  return nonZero([
    { label: 'Arcane Resistance', value: -resistance },
    { label: 'Arcane Protection', value: -2 * protection },
  ]);
}

export function vulnerability(game: Game, id: string): readonly Modifier[] {
  return isVulnerable(game, id) ? VULNERABLE : NO_MODIFIERS;
}

/** A target's own Deflection is against ranged attacks. */
export function deflection(game: Game, victim: Target | Sheet, attacks: 'ranged' | 'melee'): readonly Modifier[] {
  const isDeflected =
    strengthOn(game, victim.id, 'deflection', attacks) > 0 ||
    (attacks === 'ranged' && runsOwn(game, victim, 'deflection'));
  return isDeflected ? DEFLECTED : NO_MODIFIERS;
}

/** How an Illusion, Invisibility or Damage Field fares against one onlooker: 0 for not at all, 1, or 2 for a raise. */
export function strengthAgainst(game: Game, { total, raised }: Effect, onlooker: Target): number {
  if (onlooker.kind === 'person') return 0;
  // A stored table may hold a casting from before totals were kept.
  if (total === undefined) return raised ? 2 : 1;
  return gradeOver(total + modifierTotal(wardsOf(game, onlooker)), onlooker.firewall);
}

/** 0 for a miss, 1 for a success, and 2 for a raise. */
export function gradeOver(total: number, firewall: number): number {
  if (total < firewall) return 0;
  return total < firewall + RAISE ? 1 : 2;
}

/** On whatever a target aims at someone else. */
export function sightModifiers(game: Game, attacker: Target, victim: Target | Sheet): readonly Modifier[] {
  const own = attacker.kind !== 'person' && runsOwn(game, victim, 'invisibility');
  if (!own && game.state.effects.length === 0) return NO_MODIFIERS;
  const cloaks = effectsOn(game, victim.id, 'invisibility').map((effect) => strengthAgainst(game, effect, attacker));
  const unseen = Math.max(Number(own), ...cloaks);
  return nonZero([
    { label: 'Blind', value: -2 * strengthOn(game, attacker.id, 'blind') },
    { label: 'Invisibility', value: unseen > 0 ? -2 - 2 * unseen : 0 },
  ]);
}
