import type { Referee } from '../../../model/referee.js';
import type { Effect, Game } from '../state.js';
import { announce, EVENTS } from './events.js';
import { recordOf, targetOf } from './scene.js';
import type { Target } from './targets.js';

// While a Mind Wipe is at work it has a last round. Afterward it has none, and stays until its victim is hurt.

export function isWiped({ program, until }: Effect): boolean {
  return program === 'mind-wipe' && until === undefined;
}

export function wipe(game: Game, referee: Referee, target: Target, effect: Effect): void {
  const span = effect.raised ? 'the last few hours' : 'the last 30 minutes';
  const isRewritten = effect.modifiers.includes('rewrite');
  const memory = effect.detail ? `“${effect.detail}”` : 'something else';
  const how = isRewritten ? `remembers ${memory} in place of ${span}` : `remembers nothing of ${span}`;
  effect.until = undefined;
  recordOf(game, target).wiped = how;
  announce(referee, EVENTS.wiped(target, how));
}

/** Those whose minute is up before this round. */
export function finishWipes(game: Game, referee: Referee, round: number): void {
  for (const effect of game.state.effects)
    if (effect.program === 'mind-wipe' && effect.until !== undefined && effect.until < round)
      wipe(game, referee, targetOf(game, effect.on) as Target, effect);
}
