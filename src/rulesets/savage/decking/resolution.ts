import { modifierTotal } from '../../../dice/roll.js';
import { characterOf } from '../../../kit/character.js';
import type { RollRequest } from '../../../model/referee.js';
import { DamageRoll } from '../damage.js';
import { suffer } from '../harm.js';
import { ownRequest } from '../requests.js';
import type { Effect } from '../state.js';
import { STANDARD_TARGET } from '../trait.js';
import { stunHacker } from './afflicted-hackers.js';
import { defenseOf, gradeOver } from './defenses.js';
import { dispel } from './dispel.js';
import { announce, EVENTS, sourceText } from './events.js';
import { rollOrAsk } from './gm-roll.js';
import { begin } from './onset.js';
import { DAMAGING, PROGRAMS } from './programs.js';
import { personOf, targetOf } from './scene.js';
import type { Source } from './source.js';
import { damageTarget, programDamageModifiers } from './target-harm.js';
import type { Target } from './targets.js';

export const RESISTING_A_RAISE = -2;

/**
 * Checks one roll against each target, where `rolled` leaves out the targets' own modifiers. Returns the best that it
 * did: 0 for nothing, 1 for a success, 2 for a raise.
 */
export function resolveCasting(source: Source, targets: readonly string[], rolled: number): number {
  const { game, referee, program, hostile } = source;
  const casting = ++game.state.castings;
  let best = 0;
  for (const on of targets) {
    const { firewall, modifiers } = defenseOf(game, program, hostile, on);
    const total = rolled + modifierTotal(modifiers);
    const grade = gradeOver(total, firewall);
    if (grade > 0) affect(source, { casting, on, raised: grade === 2, total });
    else announce(referee, hostile ? EVENTS.blocked(source, on) : EVENTS.fizzled(source, on));
    best = Math.max(best, grade);
  }
  return best;
}

/** How one casting got through to one of its targets. */
interface Hit extends Pick<Effect, 'casting' | 'on' | 'raised'> {
  readonly total: number;
}

export function affect(source: Source, hit: Hit): void {
  const { game, referee, program, hostile } = source;
  const { on, raised, total } = hit;
  const target = targetOf(game, on);
  if (program === 'dispel') {
    announce(referee, EVENTS.reached(source, on));
    dispel(source, on, total);
  } else if (DAMAGING.includes(program)) {
    announce(referee, EVENTS.hit(source, on));
    strike(source, hit);
  } else if (!target && program === 'stun') {
    stunHacker(characterOf(game, on), source, raised);
  } else {
    const effect = effectOf(source, hit);
    const left = target && hostile ? afterResistance(source, target, effect, total) : effect;
    if (left) begin(source, left);
  }
}

function effectOf({ caster, program, modifiers, hostile }: Source, { casting, on, raised, total }: Hit): Effect {
  const effect = { casting, program, caster: caster.id, on, raised, modifiers: [...modifiers], hostile };
  return PROGRAMS[program].onOnlookers ? { ...effect, total } : effect;
}

/** Only a Backfire turns such a program on a hacker, and it comes through their plugs, past any worn armor. */
function strike({ game, referee, caster, program, modifiers }: Source, { on, raised }: Hit): void {
  const victim = personOf(game, on);
  const help = 'Damage dice ace, and a raise on the Hacking roll adds a d6.';
  const request = (): RollRequest => ({
    ...ownRequest(caster, `${PROGRAMS[program].label}, damage to ${victim.name}`, help),
    ...(!('kind' in victim) && { witnesses: [on] }),
    ...('kind' in caster && { witnesses: 'everyone' }),
  });
  const count = modifiers.includes('damage') ? 3 : 2;
  const dice = { count, sides: 6, raise: raised, modifiers: programDamageModifiers(game, caster.id, victim) };
  if ('kind' in victim) {
    damageTarget(game, referee, request, victim, dice);
    return;
  }
  const blow = referee.roll(request, new DamageRoll({ ...dice, toughness: victim.toughness, armor: 0, hostile: true }));
  if (blow === 'unharmed') announce(referee, EVENTS.shotDidNothing(victim));
  else suffer(characterOf(game, on), referee, blow, true);
}

/** What is left of an effect once its victim has had any roll against it. */
function afterResistance(source: Source, target: Target, effect: Effect, total: number): Effect | undefined {
  const { game, referee } = source;
  const { opposedBy, resistedBy } = PROGRAMS[effect.program];
  const trait = opposedBy ?? resistedBy;
  if (!trait) return effect;
  const against = opposedBy ? total : STANDARD_TARGET;
  const penalty = resistedBy && effect.raised ? RESISTING_A_RAISE : 0;
  const help = opposedBy
    ? "The victim resists by matching the Hacking total. A raise takes 4 over the victim's total too."
    : 'The victim resists on a success, at −2 after a raise.';
  const modifiers = [{ label: 'Raise', value: penalty }];
  const label = `Resist ${sourceText(source)}`;
  const nearMissCounts = opposedBy !== undefined && effect.raised;
  const verdict = rollOrAsk(game, referee, target, { trait, label, help, against, modifiers, nearMissCounts });
  if (verdict === 'success') {
    announce(referee, EVENTS.resisted(source, target));
    return undefined;
  }
  return nearMissCounts && verdict === 'near-miss' ? { ...effect, raised: false } : effect;
}
