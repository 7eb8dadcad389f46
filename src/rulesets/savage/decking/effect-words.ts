import { counted, titled } from '../../../model/words.js';
import type { Effect, Game } from '../state.js';
import { isHostile } from './effects.js';
import { frightOf } from './fear-table.js';
import { giftedEdge } from './gifts.js';
import { PROGRAMS } from './programs.js';
import { nameOf } from './scene.js';

export const ROUNDS_A_MINUTE = 10;

/** Counting this round. */
export function timeLeft({ state }: Game, { until }: Effect): string | undefined {
  if (until === undefined) return undefined;
  const rounds = until - state.round + 1;
  return rounds > 2 * ROUNDS_A_MINUTE
    ? counted(Math.round(rounds / ROUNDS_A_MINUTE), 'minute')
    : counted(rounds, 'round');
}

/** Such as `Blind` and `−2 to anything that needs sight`. */
export function describe(game: Game, effect: Effect): { label: string; gives: string } {
  return { label: labelOf(game, effect), gives: particulars(game, effect) ?? usualWords(effect) };
}

/** Each use of a double program has its own name. */
export function labelOf(game: Game, effect: Effect): string {
  return nameOfUse(effect.program, isHostile(game, effect));
}

export function nameOfUse(program: Effect['program'], hostile: boolean): string {
  if (program === 'boost-lower-trait') return hostile ? 'Lower Trait' : 'Boost Trait';
  if (program === 'sloth-speed') return hostile ? 'Sloth' : 'Speed';
  return PROGRAMS[program].label;
}

function gradedWords({ program, raised }: Effect): string {
  const { gives } = PROGRAMS[program];
  return (raised && gives[1]) || gives[0];
}

function usualWords(effect: Effect): string {
  const { program, modifiers, total } = effect;
  const extras = (PROGRAMS[program].modifiers ?? [])
    .filter(({ id }) => modifiers.includes(id) && id !== 'medium' && id !== 'large')
    .map(({ label }) => label);
  const reach = total === undefined ? [] : [`up to Firewall ${total}`];
  return [gradedWords(effect), ...extras, ...reach].join('; ');
}

/** For a program whose words depend on what was chosen or rolled. */
function particulars(game: Game, effect: Effect): string | undefined {
  const { program, detail, raised, until } = effect;
  const hostile = isHostile(game, effect);
  switch (program) {
    case 'boost-lower-trait':
      return `${titled(detail ?? '')} ${hostile ? 'down' : 'up'} ${gradedWords(effect)}`;
    case 'confusion':
      return detail && `${titled(detail)} for a turn`;
    case 'deflection':
      return detail && `−2 to ${detail} attacks on them`;
    case 'fear':
      return frightOf(effect).gives;
    case 'mind-wipe':
      return until === undefined ? `${gradedWords(effect)}, and it ignores the crew until hurt` : 'the erasing begins';
    case 'puppet':
      return detail && `${usualWords(effect)}; attacking ${nameOf(game, detail)}`;
    case 'sloth-speed':
      return hostile ? 'half movement' : 'double movement';
    case 'sound': {
      const noise = detail ? `“${detail}”` : gradedWords(effect);
      return hostile ? `${noise}, which leaves it Distracted` : noise;
    }
    case 'speak-language':
      return detail && (raised ? `${detail} and its slang` : detail);
    case 'warriors-gift':
      return detail && `${giftedEdge(effect)}, against drones and synths`;
    default:
      return undefined;
  }
}
