import type { Roll } from '../../../dice/roll.js';
import { faceTotal, modifierTotal, sumText } from '../../../dice/roll.js';
import { accomplish } from '../../../kit/objectives.js';
import type { Lazy, Referee, RollRequest } from '../../../model/referee.js';
import type { Damage } from '../damage.js';
import { DamageRoll, MOST_WOUNDS, woundsFrom, woundsSoaked } from '../damage.js';
import { joined, jokerBonus } from '../modifiers.js';
import type { Runner } from '../runner.js';
import type { Game } from '../state.js';
import type { TraitResult } from '../trait.js';
import { announce, EVENTS } from './events.js';
import { benniesOf, isOut, recordOf, wardsOf } from './scene.js';
import { rollFor } from './target-roll.js';
import type { Target } from './targets.js';

/** `how` follows its name. Malware outlasts it, since that can still kill. */
export function putOut(game: Game, referee: Referee, target: Target, how: string): void {
  recordOf(game, target).out = how;
  game.state.effects = game.state.effects.filter(({ on, program }) => on !== target.id || program === 'malware');
  announce(referee, EVENTS.putOut(target, how));
  accomplish(game, 'defeat', target.id, referee);
}

export function dropFromScene(game: Game, referee: Referee, device: string, how: string): void {
  for (const target of game.scenario.targets)
    if (target.device === device && !isOut(game, target)) putOut(game, referee, target, how);
}

export function endShaken(game: Game, referee: Referee, target: Target): void {
  recordOf(game, target).shaken = false;
  announce(referee, EVENTS.recovered(target));
}

type Dice = Pick<Damage, 'count' | 'sides' | 'raise'>;

/** With no Toughness given, the damage is only reported. */
export function damageTarget(
  runner: Runner,
  referee: Referee,
  request: Lazy<RollRequest>,
  target: Target,
  dice: Dice,
): void {
  const { count, sides, raise } = dice;
  const { toughness, wildCard } = target;
  const modifiers = joined(jokerBonus(runner, runner.sheet.id), wardsOf(runner, target));
  const roll = new DamageRoll({ count, sides, raise, modifiers, toughness: toughness ?? 0, armor: 0, hostile: false });
  if (toughness === undefined) {
    announce(referee, EVENTS.damaged(target, referee.roll(request, asTotal(roll))));
    return;
  }
  const blow = referee.roll(request, roll);
  if (blow === 'unharmed') {
    announce(referee, EVENTS.unharmed(target));
    return;
  }
  const condition = recordOf(runner, target);
  const dealt = woundsFrom(blow, condition.shaken);
  const wounds = dealt - soak(runner, referee, target, dealt);
  if (dealt > 0 && wounds === 0) {
    condition.shaken = false;
    announce(referee, EVENTS.soaked(target));
    return;
  }
  condition.shaken = true;
  condition.wounds += wounds;
  if (condition.wounds > (wildCard ? MOST_WOUNDS : 0)) putOut(runner, referee, target, 'is down');
  else announce(referee, EVENTS.shaken(target, wounds));
}

function soak(game: Game, referee: Referee, target: Target, wounds: number): number {
  if (wounds === 0 || benniesOf(game, target) === 0 || !Object.hasOwn(target.traits, 'vigor')) return 0;
  const condition = recordOf(game, target);
  condition.benniesSpent = (condition.benniesSpent ?? 0) + 1;
  announce(referee, EVENTS.spentBenny(target, benniesOf(game, target)));
  const help = 'A Vigor roll, for a Benny. The success and each raise cancel a Wound.';
  const test = { trait: 'vigor', label: 'Soak', help, raisesThatCount: wounds };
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
