import { sumBy } from 'es-toolkit';
import type { Modifier } from '../../../dice/roll.js';
import type { Runner } from '../runner.js';
import type { Effect, Game } from '../state.js';
import { bonusOf, sidesOf, type Trait, UNSKILLED } from '../trait.js';
import { PROGRAMS, type ProgramId } from './programs.js';

// What running programs do to numbers elsewhere.

export function effectsOn({ state }: Game, id: string, program?: ProgramId): Effect[] {
  return state.effects.filter((effect) => effect.on === id && (program === undefined || effect.program === program));
}

/** The same program does not stack, so this is its best casting: 0, 1 or 2. */
export function strengthOn(game: Game, id: string, program: ProgramId, detail?: string): number {
  let strength = 0;
  for (const effect of game.state.effects) {
    if (effect.on !== id || effect.program !== program) continue;
    if (detail === undefined || (effect.detail ?? detail) === detail)
      strength = Math.max(strength, effect.raised ? 2 : 1);
  }
  return strength;
}

export function isDistracted({ state }: Game, id: string): boolean {
  for (const effect of state.effects) if (effect.on === id && distracts(effect)) return true;
  return false;
}

function distracts({ program, detail, raised }: Effect): boolean {
  if (program === 'confusion') return detail !== 'vulnerable';
  if (program === 'fear') return detail === 'distracted';
  return program === 'stun' || program === 'sound' || (program === 'entangle' && raised);
}

/** A netrunner's mind has left their body. */
export function isVulnerable({ state }: Game, id: string): boolean {
  return (
    state.hackers.some((now) => now.id === id && (now.stunned || now.sessions.length > 0)) ||
    state.effects.some((effect) => effect.on === id && exposes(effect))
  );
}

function exposes({ program, detail }: Effect): boolean {
  if (program === 'confusion') return detail !== 'distracted';
  if (program === 'fear') return detail === 'vulnerable';
  return program === 'stun' || program === 'entangle';
}

/** Its caster keeps it going, unlike what was over in an instant and has left its mark. */
export function isRunning({ program, until }: Effect): boolean {
  return until !== undefined && (PROGRAMS[program].lasts !== undefined || program === 'mind-wipe');
}

/** What lasts until its victim shakes it off. */
export function afflictions(game: Game, id: string): Effect[] {
  return effectsOn(game, id).filter(({ program, until }) => PROGRAMS[program].shakenOffBy && until === undefined);
}

export function strongPenalty({ modifiers }: Effect): Modifier {
  return { label: 'Strong', value: modifiers.includes('strong') ? -2 : 0 };
}

/** Hackers and allies are willing. */
export function isWilling({ scenario }: Game, id: string): boolean {
  return scenario.targets.find((target) => target.id === id)?.ally ?? true;
}

export function isHostile(game: Game, { hostile, program, on }: Effect): boolean {
  return hostile ?? (PROGRAMS[program].aim === 'foe' || !isWilling(game, on));
}

export function favorsCrew(game: Game, effect: Effect): boolean {
  return isWilling(game, effect.on) !== isHostile(game, effect);
}

/** Of a program with two uses, the best casting that helps less the best that hinders. `own` is help that is there already. */
export function netStrength(game: Game, id: string, program: ProgramId, detail?: string, own = 0): number {
  let [helps, hinders] = [own, 0];
  for (const effect of game.state.effects) {
    if (effect.on !== id || effect.program !== program || effect.detail !== detail) continue;
    const strength = effect.raised && PROGRAMS[program].gives[1] ? 2 : 1;
    if (isHostile(game, effect)) hinders = Math.max(hinders, strength);
    else helps = Math.max(helps, strength);
  }
  return helps - hinders;
}

/** Die types go from d4 to d12, and then up by 1 a step. */
export function stepped(trait: Trait, steps: number): Trait {
  if (steps === 0) return trait;
  if (trait === UNSKILLED) return steps > 0 ? stepped('d4', steps - 1) : trait;
  const top = sidesOf(trait) === 12 && bonusOf(trait) > 0;
  const place = Math.max(0, (sidesOf(trait) - 4) / 2 + (top ? bonusOf(trait) : 0) + steps);
  const bonus = (top ? 0 : bonusOf(trait)) + Math.max(0, place - 4);
  return `d${Math.min(12, 4 + 2 * place)}${bonus > 0 ? '+' : ''}${bonus || ''}`;
}

/** A hacker's Trait, after any Boost, Lower Trait and Backfire. */
export function currentTrait(runner: Runner, name: string, trait: Trait): Trait {
  const lost = name === 'hacking' ? sumBy(runner.now.backfires, (backfire) => Number(backfire !== 'madness')) : 0;
  return stepped(stepped(trait, -lost), netStrength(runner, runner.now.id, 'boost-lower-trait', name));
}
