import type { Referee } from '../../../model/referee.js';
import type { Effect, Game } from '../state.js';
import { announce, EVENTS } from './events.js';
import { type Fright, fearRoll, isFrightened, PANIC } from './fear-table.js';
import { rollOrAsk } from './gm-roll.js';
import { recordOf } from './scene.js';
import { putOut } from './target-harm.js';
import type { Target } from './targets.js';

/** For a target that has failed to resist Fear. An Extra panics, and a Wild Card rolls on the table. */
export function frighten(game: Game, referee: Referee, target: Target, fear: Effect): void {
  const { id, lasting } = target.wildCard ? rollFright(game, referee, target, fear) : PANIC;
  const effect = { ...fear, detail: id, until: lasting ? undefined : fear.until };
  announce(referee, EVENTS.began(game, effect));
  if (id === 'shaken' || id === PANIC.id) recordOf(game, target).shaken = true;
  if (id === 'crash') crash(game, referee, target, fear);
  else if (id === 'stunned') stun(game, fear);
  else if (id !== 'shaken') game.state.effects.push(effect);
}

/** One that is frightened a second time panics. */
function rollFright(game: Game, referee: Referee, { id, name }: Target, { raised }: Effect): Fright {
  const help = 'A d20 for a Wild Card that Fear has got to, at +2 after a raise.';
  const fright = referee.roll(
    () => ({ actor: id, label: `${name} · Fear Table`, help, witnesses: 'everyone' }),
    fearRoll(raised),
  );
  return fright.id === 'frightened' && isFrightened(game, id) ? PANIC : fright;
}

function stun({ state }: Game, fear: Effect): void {
  state.effects.push({ ...fear, program: 'stun', until: undefined });
}

export const CRASH_PENALTY = -2;

function crash(game: Game, referee: Referee, target: Target, fear: Effect): void {
  const verdict = rollOrAsk(game, referee, target, {
    trait: 'vigor',
    label: 'Survive the crash',
    help: 'Vigor at −2. A success leaves it Stunned, and a failure takes it out of the fight.',
    modifiers: [{ label: 'Crash', value: CRASH_PENALTY }],
    usual: 'success',
  });
  if (verdict !== 'success') {
    putOut(game, referee, target, 'has crashed');
    return;
  }
  announce(referee, EVENTS.stunnedByCrash(target));
  stun(game, fear);
}
