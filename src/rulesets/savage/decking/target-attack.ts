import { type Modifier, nonZero } from '../../../dice/roll.js';
import { characterOf } from '../../../kit/character.js';
import { compiled } from '../../../model/compiled.js';
import type { Referee, RollRequest } from '../../../model/referee.js';
import { DamageRoll } from '../damage.js';
import { dodgePenalty } from '../edges.js';
import { suffer } from '../harm.js';
import { joined, jokerBonus, NO_MODIFIERS } from '../modifiers.js';
import type { Sheet } from '../sheet.js';
import type { Game } from '../state.js';
import { STANDARD_TARGET, sidesOf, succeeded, UNSKILLED } from '../trait.js';
import { deflection, sightModifiers, vulnerability } from './defenses.js';
import { announce, EVENTS } from './events.js';
import { withGifts } from './gifts.js';
import { runsOwn } from './scene.js';
import { damageTarget, programDamageModifiers } from './target-harm.js';
import { edgeHolderOf, rollFor } from './target-roll.js';
import type { Target } from './targets.js';

export type Attack = 'shooting' | 'fighting';

const ATTACKS = {
  shooting: { verb: 'Shoot', help: 'Shooting against 4. A raise adds a d6 to the damage.' },
  fighting: { verb: 'Strike', help: 'Fighting against Parry. A raise adds a d6 to the damage.' },
};

export function canAttack({ damage, traits }: Target, skill: Attack): boolean {
  return damage !== undefined && Object.hasOwn(traits, skill);
}

export function hasWeapon(target: Target): boolean {
  return canAttack(target, 'shooting') || canAttack(target, 'fighting');
}

export function attack(game: Game, referee: Referee, attacker: Target, victim: Target | Sheet, skill: Attack): void {
  const { verb, help } = ATTACKS[skill];
  const modifiers = attackModifiers(game, attacker, victim, skill);
  const isShot = skill === 'shooting';
  const result = rollFor(game, referee, attacker, {
    trait: skill,
    label: `${verb} ${victim.name}`,
    help,
    against: isShot ? STANDARD_TARGET : parryOf(victim),
    modifiers,
    // A hacker's Parry and Edges are their own affair.
    witnesses:
      'kind' in victim || (isShot && !modifiers.some(({ label }) => label === 'Dodge')) ? 'everyone' : [victim.id],
  });
  if (result && succeeded(result)) wound(game, referee, attacker, victim, result.grade === 'raise');
  if (!isShot && 'kind' in victim && runsOwn(game, victim, 'damage-field')) shock(game, referee, victim, attacker);
}

export function attackModifiers(
  game: Game,
  attacker: Target,
  victim: Target | Sheet,
  skill: Attack,
): readonly Modifier[] {
  const exposure = joined(sightModifiers(game, attacker, victim), vulnerability(game, victim.id));
  if (skill === 'fighting') return joined(exposure, deflection(game, victim, 'melee'));
  return joined(joined(exposure, deflection(game, victim, 'ranged')), dodging(game, attacker, victim));
}

function dodging(game: Game, attacker: Target, victim: Target | Sheet): readonly Modifier[] {
  const own = 'kind' in victim ? edgeHolderOf(victim) : victim;
  const holder = attacker.kind === 'person' ? own : withGifts(game, victim.id, own);
  return holder.edges.length === 0 ? NO_MODIFIERS : nonZero([dodgePenalty(holder)]);
}

export function parryOf(victim: Target | Sheet): number {
  const { fighting = UNSKILLED } = 'kind' in victim ? victim.traits : victim.skills;
  return 2 + (fighting === UNSKILLED ? 0 : sidesOf(fighting) / 2);
}

const weaponOf = compiled(({ damage = '' }: Target) => {
  const [count = 2, sides = 6, bonus = 0] = damage.split(/[d+]/).map(Number);
  return { count, sides, bonuses: nonZero([{ label: 'Weapon', value: bonus }]) };
});

/** Rolls the damage of an attack that has hit. */
export function wound(game: Game, referee: Referee, attacker: Target, victim: Target | Sheet, raise: boolean): void {
  const { count, sides, bonuses } = weaponOf(attacker);
  const modifiers = joined(bonuses, jokerBonus(game, attacker.id));
  const request = (): RollRequest => damageRequest(attacker, 'Damage', 'kind' in victim ? 'everyone' : [victim.id]);
  if ('kind' in victim) {
    damageTarget(game, referee, request, victim, { count, sides, raise, modifiers });
    return;
  }
  const { toughness, armor } = victim;
  const blow = referee.roll(
    request,
    new DamageRoll({ count, sides, raise, modifiers, toughness, armor, hostile: true }),
  );
  if (blow === 'unharmed') announce(referee, EVENTS.shotDidNothing(victim));
  else suffer(characterOf(game, victim.id), referee, blow, true);
}

/** A target's own Damage Field hits a drone or synth that comes at it. */
function shock(game: Game, referee: Referee, holder: Target, attacker: Target): void {
  if (attacker.kind === 'person') return;
  announce(referee, EVENTS.fieldHit(holder, attacker));
  const modifiers = programDamageModifiers(game, holder.id, attacker);
  const request = (): RollRequest => damageRequest(holder, 'Damage Field', 'everyone');
  damageTarget(game, referee, request, attacker, { sides: 4, raise: false, modifiers });
}

function damageRequest({ id, name }: Target, label: string, witnesses: RollRequest['witnesses']): RollRequest {
  return {
    actor: id,
    label: `${name} · ${label}`,
    help: 'Damage dice ace, and a raise on the attack adds a d6.',
    witnesses,
  };
}
