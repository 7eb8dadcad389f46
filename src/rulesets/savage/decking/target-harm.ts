import type { Modifier, Roll } from '../../../dice/roll.js';
import { faceTotal, modifierTotal, sumText } from '../../../dice/roll.js';
import { accomplish } from '../../../kit/objectives.js';
import type { Lazy, Referee, RollRequest } from '../../../model/referee.js';
import type { Damage } from '../damage.js';
import { DamageRoll, MOST_WOUNDS, woundsFrom, woundsSoaked } from '../damage.js';
import { joined, jokerBonus } from '../modifiers.js';
import type { Sheet } from '../sheet.js';
import type { Effect, Game } from '../state.js';
import type { TraitResult } from '../trait.js';
import { wardsOf } from './defenses.js';
import { effectsOn, isRunning } from './effects.js';
import { endEffects } from './ending-effects.js';
import { announce, EVENTS } from './events.js';
import { isWiped } from './mind-wipe.js';
import { benniesOf, FELLED, isOut, recordOf } from './scene.js';
import { rollFor } from './target-roll.js';
import type { Target } from './targets.js';

/** `how` follows its name. Its running programs end, and so do those on it, but for two that work on the fallen. */
export function putOut(game: Game, referee: Referee, target: Target, how: string): void {
  recordOf(game, target).out = how;
  const { state } = game;
  state.effects = state.effects.filter((effect) => effect.on !== target.id || outlastsVictim(effect));
  announce(referee, EVENTS.putOut(target, how));
  const running = state.effects.filter((effect) => effect.caster === target.id && isRunning(effect));
  endEffects(game, referee, running);
  accomplish(game, 'defeat', target.id, referee);
}

function outlastsVictim(effect: Effect): boolean {
  return effect.program === 'malware' || (effect.program === 'mind-wipe' && !isWiped(effect));
}

export function dropFromScene(game: Game, referee: Referee, device: string, how: string): void {
  for (const target of game.scenario.targets)
    if (target.device === device && !isOut(game, target)) putOut(game, referee, target, how);
}

export function endShaken(game: Game, referee: Referee, target: Target): void {
  recordOf(game, target).shaken = false;
  announce(referee, EVENTS.recovered(target));
}

type Dice = Pick<Damage, 'count' | 'sides' | 'raise' | 'modifiers'>;

/** What a program's damage takes from its caster and its victim. */
export function programDamageModifiers(game: Game, caster: string, victim: Target | Sheet): readonly Modifier[] {
  return joined(jokerBonus(game, caster), wardsOf(game, victim));
}

/** With no Toughness given, the damage is only reported. */
export function damageTarget(
  game: Game,
  referee: Referee,
  request: Lazy<RollRequest>,
  target: Target,
  dice: Dice,
): void {
  const { count, sides, raise, modifiers } = dice;
  const { toughness, wildCard, ally } = target;
  if (game.state.effects.length > 0) rouse(game, referee, target);
  const roll = new DamageRoll({ count, sides, raise, modifiers, toughness: toughness ?? 0, armor: 0, hostile: ally });
  if (toughness === undefined) {
    announce(referee, EVENTS.damaged(target, referee.roll(request, asTotal(roll))));
    return;
  }
  const blow = referee.roll(request, roll);
  if (blow === 'unharmed') {
    announce(referee, EVENTS.unharmed(target));
    return;
  }
  const condition = recordOf(game, target);
  const dealt = woundsFrom(blow, condition.shaken);
  const wounds = dealt - soak(game, referee, target, dealt);
  if (dealt > 0 && wounds === 0) {
    condition.shaken = false;
    announce(referee, EVENTS.soaked(target));
    return;
  }
  condition.shaken = true;
  condition.wounds += wounds;
  if (condition.wounds > (wildCard ? MOST_WOUNDS : 0)) putOut(game, referee, target, FELLED);
  else announce(referee, EVENTS.shaken(target, wounds));
}

/** Being hit wakes a sleeper, and reminds one who had forgotten the crew. */
function rouse(game: Game, referee: Referee, { id }: Target): void {
  const lulling = effectsOn(game, id).filter((effect) => effect.program === 'slumber' || isWiped(effect));
  endEffects(game, referee, lulling);
}

function soak(game: Game, referee: Referee, target: Target, wounds: number): number {
  if (wounds === 0 || benniesOf(game, target) === 0 || !Object.hasOwn(target.traits, 'vigor')) return 0;
  const condition = recordOf(game, target);
  condition.benniesSpent = (condition.benniesSpent ?? 0) + 1;
  announce(referee, EVENTS.spentBenny(target, benniesOf(game, target)));
  const help = 'A Vigor roll, for a Benny. The success and each raise cancel a Wound.';
  const test = { trait: 'vigor', rule: 'soak', label: 'Soak', help, raisesThatCount: wounds };
  return woundsSoaked(rollFor(game, referee, target, test) as TraitResult, wounds);
}

function asTotal(roll: DamageRoll): Roll<number> {
  const { dice, modifiers } = roll;
  const read: Roll<number>['read'] = (faces) => Math.max(0, faceTotal(faces) + modifierTotal(modifiers));
  return {
    dice,
    modifiers,
    read,
    shorthand: () => roll.shorthand(),
    explain: (faces) => ({ sum: sumText(faces, modifiers), verdict: `${read(faces)} damage` }),
    distribution(): never {
      throw new Error('Dice that ace have no last total, so no check may rest on one.');
    },
  };
}
