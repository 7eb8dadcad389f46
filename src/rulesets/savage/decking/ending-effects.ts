import type { Referee } from '../../../model/referee.js';
import type { Named } from '../../../model/vocabulary.js';
import type { Effect, Game } from '../state.js';
import type { TraitResult } from '../trait.js';
import { succeeded } from '../trait.js';
import { labelOf } from './effect-words.js';
import { announce, EVENTS } from './events.js';
import { finishWipes } from './mind-wipe.js';
import { PROGRAMS } from './programs.js';
import { nameOf } from './scene.js';

export function endEffects(game: Game, referee: Referee, ending: readonly Effect[]): void {
  game.state.effects = game.state.effects.filter((effect) => !ending.includes(effect));
  for (const effect of ending) announce(referee, EVENTS.ended(game, effect));
}

/** A success takes Blind, Lower Trait and Entangle down one step, and a raise ends them. */
export function loosen(game: Game, referee: Referee, effect: Effect, result: TraitResult): void {
  if (!succeeded(result)) return;
  if (effect.raised && PROGRAMS[effect.program].gives[1] && result.grade !== 'raise') {
    effect.raised = false;
    announce(referee, EVENTS.weakened(game, effect));
  } else {
    endEffects(game, referee, [effect]);
  }
}

/** A program also ends once its caster is out of the fight, except Malware, which takes her death. */
export function expireEffects(game: Game, referee: Referee): void {
  const { round, effects, hackers } = game.state;
  if (effects.length === 0) return;
  finishWipes(game, referee, round);
  const isOver = ({ until, caster, program }: Effect): boolean => {
    const exit = hackers.find(({ id }) => id === caster)?.exit;
    if (program === 'malware') return exit?.how === 'was killed';
    return until !== undefined && (until < round || exit !== undefined);
  };
  endEffects(game, referee, effects.filter(isOver));
}

/** An effect as the target of an action, such as `Blind on Guard`. */
export function effectAsTarget(game: Game, effect: Effect, link: 'on' | 'from'): Named & { readonly effect: Effect } {
  const name = `${labelOf(game, effect)} ${link} ${nameOf(game, effect.on)}`;
  return { id: `${effect.casting}/${effect.on}`, name, effect };
}
