import { sumBy } from 'es-toolkit';
import type { Modifier } from '../../../dice/roll.js';
import { counted, titled } from '../../../model/words.js';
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

export function isDistracted(game: Game, id: string): boolean {
  return (
    strengthOn(game, id, 'confusion', 'distracted') > 0 ||
    strengthOn(game, id, 'stun') > 0 ||
    strengthOn(game, id, 'entangle') > 1
  );
}

/** A netrunner's mind has left their body. */
export function isVulnerable(game: Game, id: string): boolean {
  return (
    game.state.hackers.some((now) => now.id === id && (now.stunned || now.sessions.length > 0)) ||
    strengthOn(game, id, 'confusion', 'vulnerable') > 0 ||
    strengthOn(game, id, 'stun') > 0 ||
    strengthOn(game, id, 'entangle') > 0
  );
}

/** What lasts until its victim shakes it off. */
export function afflictions(game: Game, id: string): Effect[] {
  return effectsOn(game, id).filter(({ program, until }) => PROGRAMS[program].shakenOffBy && until === undefined);
}

export function strongPenalty({ modifiers }: Effect): Modifier {
  return { label: 'Strong', value: modifiers.includes('strong') ? -2 : 0 };
}

const ROUNDS_A_MINUTE = 10;

/** Counting this round. */
export function timeLeft({ state }: Game, { until }: Effect): string | undefined {
  if (until === undefined) return undefined;
  const rounds = until - state.round + 1;
  return rounds > 2 * ROUNDS_A_MINUTE
    ? counted(Math.round(rounds / ROUNDS_A_MINUTE), 'minute')
    : counted(rounds, 'round');
}

/** Hackers and allies are willing. */
export function isWilling({ scenario }: Game, id: string): boolean {
  return scenario.targets.find((target) => target.id === id)?.ally ?? true;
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

export function shiftedTrait(game: Game, id: string, name: string, trait: Trait): Trait {
  if (game.state.effects.length === 0) return trait;
  return stepped(trait, strengthOn(game, id, 'boost-lower-trait', name) * (isWilling(game, id) ? 1 : -1));
}

/** A hacker's Trait, after any Boost and any Backfire. */
export function currentTrait(runner: Runner, name: string, trait: Trait): Trait {
  const lost = name === 'hacking' ? sumBy(runner.now.backfires, (backfire) => Number(backfire !== 'madness')) : 0;
  return shiftedTrait(runner, runner.now.id, name, lost > 0 ? stepped(trait, -lost) : trait);
}

/** Such as `Blind: −2 to anything that needs sight`. */
export function describe(
  game: Game,
  { program, on, raised, detail, modifiers }: Effect,
): { label: string; gives: string } {
  const { label, gives, modifiers: known = [] } = PROGRAMS[program];
  const base = (raised && gives[1]) || gives[0];
  const willing = isWilling(game, on);
  if (program === 'boost-lower-trait')
    return {
      label: willing ? 'Boost Trait' : 'Lower Trait',
      gives: `${titled(detail ?? '')} ${willing ? 'up' : 'down'} ${base}`,
    };
  if (program === 'sloth-speed')
    return willing ? { label: 'Speed', gives: 'double movement' } : { label: 'Sloth', gives: 'half movement' };
  if (program === 'confusion' && detail) return { label, gives: `${titled(detail)} for a turn` };
  if (program === 'deflection' && detail) return { label, gives: `−2 to ${detail} attacks on them` };
  const extras = known
    .filter(({ id }) => modifiers.includes(id) && id !== 'medium' && id !== 'large')
    .map((one) => one.label);
  return { label, gives: [base, ...extras].join('; ') };
}
