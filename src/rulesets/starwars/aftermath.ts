import { characterOf } from '../../kit/character.js';
import type { Aftermath } from '../../kit/rule-set.js';
import { counted, listed } from '../../model/words.js';
import { isLocated } from './alerts.js';
import { alertName } from './scenario.js';
import type { Game } from './state.js';

export function aftermath({ state: { peak, hackers } }: Game): Aftermath {
  return {
    noticed: peak > 0 || hackers.some(({ trace }) => trace > 0),
    located: hackers.some(isLocated),
    harms: hackers.filter(({ strain, wounds }) => strain + wounds > 0).map(({ id }) => ({ hacker: id })),
  };
}

/** Guards and a pursuit come only for a slicer who is located. The VI's attacks need no trace. */
export function fellToTrace(game: Game, hacker: string): boolean {
  const { sheet, now } = characterOf(game, hacker);
  return isLocated(now) && now.strain <= sheet.strain && now.wounds <= sheet.wounds;
}

export function epilogue(game: Game, hacker: string): string[] {
  const { state, sheet, now } = characterOf(game, hacker);
  const harm = [
    ...(now.strain > 0 ? [`${now.strain} strain`] : []),
    ...(now.wounds > 0 ? [counted(now.wounds, 'wound')] : []),
  ];
  return [
    ...(state.peak > 0
      ? [
          `The network reached ${alertName(state.peak)}${state.hackers.length > 1 ? ` during ${sheet.name}'s run` : ''}.`,
        ]
      : []),
    ...(isLocated(now) ? [`${sheet.name}'s terminal was located.`] : []),
    ...(now.pursued ? [`Black Alert does not end here: ${sheet.name} is being pursued.`] : []),
    ...(harm.length > 0 ? [`${sheet.name} has ${listed(harm)}.`] : []),
  ];
}
