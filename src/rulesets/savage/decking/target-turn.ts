import { nonZero } from '../../../dice/roll.js';
import { actionsOf } from '../../../kit/action.js';
import { charactersOf } from '../../../kit/character.js';
import { compiled } from '../../../model/compiled.js';
import type { Referee } from '../../../model/referee.js';
import { DamageRoll } from '../damage.js';
import { suffer } from '../harm.js';
import { joined, jokerBonus } from '../modifiers.js';
import type { Runner } from '../runner.js';
import type { Effect, Game } from '../state.js';
import { succeeded } from '../trait.js';
import { endTurn, GROUPS } from '../turns.js';
import { isDecker } from './decker.js';
import { afflictions, describe, isVulnerable, strengthOn, strongPenalty } from './effects.js';
import { loosen } from './ending-effects.js';
import { announce, EVENTS } from './events.js';
import { PROGRAMS, type ProgramId } from './programs.js';
import { conditionOf, isOut, targetOf } from './scene.js';
import { endShaken } from './target-harm.js';
import { rollFor } from './target-roll.js';
import type { Target } from './targets.js';

const PREVENT_ATTACKS: readonly ProgramId[] = ['stun', 'slumber', 'puppet', 'fear'];
/** The rest are rolled against at the end of the turn. */
const SHAKEN_OFF_FIRST: readonly ProgramId[] = ['stun', 'entangle'];

function isArmed({ ally, damage, traits }: Target): boolean {
  return !ally && damage !== undefined && Object.hasOwn(traits, 'shooting');
}

/** Whether it has something to roll for. The rest are the GM's to move. */
export function isRestless(game: Game, target: Target): boolean {
  const { out, shaken } = conditionOf(game, target);
  return !out && (isArmed(target) || shaken || afflictions(game, target.id).length > 0);
}

const targetAction = actionsOf((game: Game, id) => {
  const target = targetOf(game, id);
  return target && !isOut(game, target) ? { game, target } : undefined;
});

export const targetTurn = targetAction({
  id: 'target-turn',
  label: 'Take its turn',
  help: 'It tries to shake off what ails it, and fires on a Combat Decker if it can.',
  group: GROUPS.defense,
  perform({ game, target }, { referee }): void {
    takeTurn(game, referee, target);
    endTurn(game);
  },
});

function takeTurn(game: Game, referee: Referee, target: Target): void {
  const early = afflictions(game, target.id).filter(({ program }) => SHAKEN_OFF_FIRST.includes(program));
  // Struggling against being Bound takes the whole turn, even if it works.
  const bound = strengthOn(game, target.id, 'entangle') > 1;
  recover(game, referee, target);
  for (const effect of early) shakeOff(game, referee, target, effect);
  const deckers = charactersOf(game).filter(({ sheet }) => isDecker(sheet));
  const quarry = deckers[game.scenario.targets.indexOf(target) % deckers.length];
  const hindered =
    bound ||
    conditionOf(game, target).shaken ||
    PREVENT_ATTACKS.some((program) => strengthOn(game, target.id, program) > 0);
  if (quarry && !hindered && isArmed(target)) shoot(quarry, referee, target);
  for (const effect of afflictions(game, target.id))
    if (!early.includes(effect)) shakeOff(game, referee, target, effect);
}

function recover(game: Game, referee: Referee, target: Target): void {
  if (!conditionOf(game, target).shaken) return;
  const result = rollFor(game, referee, target, {
    trait: 'spirit',
    label: 'Recover',
    help: 'A free Spirit roll to stop being Shaken.',
  });
  if (result && succeeded(result)) endShaken(game, referee, target);
}

function shakeOff(game: Game, referee: Referee, target: Target, effect: Effect): void {
  const trait = PROGRAMS[effect.program].shakenOffBy as string;
  const modifiers = [strongPenalty(effect)];
  const { label } = describe(game, effect);
  const result = rollFor(game, referee, target, {
    trait,
    label: `Shake off ${label}`,
    help: 'Rolled each turn, until the program is shaken off.',
    modifiers,
  });
  if (result) loosen(game, referee, effect, result);
}

const weaponOf = compiled(({ damage = '' }: Target) => {
  const [count = 2, sides = 6, bonus = 0] = damage.split(/[d+]/).map(Number);
  return { count, sides, bonuses: nonZero([{ label: 'Weapon', value: bonus }]) };
});

function shoot(runner: Runner, referee: Referee, target: Target): void {
  const { id, name, toughness } = runner.sheet;
  const unseen = target.kind === 'person' ? 0 : strengthOn(runner, id, 'invisibility');
  const modifiers = [
    { label: 'Blind', value: -2 * strengthOn(runner, target.id, 'blind') },
    { label: 'Deflection', value: strengthOn(runner, id, 'deflection', 'ranged') > 0 ? -2 : 0 },
    { label: 'Invisibility', value: unseen > 0 ? -2 - 2 * unseen : 0 },
    { label: 'Vulnerable', value: isVulnerable(runner, id) ? 2 : 0 },
  ];
  const help = 'Shooting against 4. A raise adds a d6 to the damage.';
  const result = rollFor(runner, referee, target, {
    trait: 'shooting',
    label: `Shoot ${name}`,
    help,
    modifiers,
  });
  if (!result || !succeeded(result)) return;
  const { count, sides, bonuses } = weaponOf(target);
  const damage = new DamageRoll({
    count,
    sides,
    raise: result.grade === 'raise',
    modifiers: joined(bonuses, jokerBonus(runner, target.id)),
    toughness,
    armor: runner.sheet.armor,
    hostile: true,
  });
  const blow = referee.roll(
    () => ({ actor: target.id, label: `${target.name} · Damage`, help, witnesses: [id] }),
    damage,
  );
  if (blow === 'unharmed') announce(referee, EVENTS.shotDidNothing(runner.sheet));
  else suffer(runner, referee, blow, true);
}
