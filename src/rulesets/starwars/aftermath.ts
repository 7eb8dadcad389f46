import { characterOf } from '../../engine/character.js';
import type { Aftermath } from '../../engine/rule-set.js';
import { counted } from '../../engine/words.js';
import { alertName, isLocated } from './alerts.js';
import type { Game } from './state.js';

export function aftermath({ state: { peak, hackers } }: Game): Aftermath {
  return {
    noticed: peak > 0 || hackers.some(({ trace }) => trace > 0),
    located: hackers.some(isLocated),
    harmed: hackers.some(({ strain, wounds }) => strain + wounds > 0),
  };
}

export function epilogue(game: Game, hacker: string): string[] {
  const { state, sheet, now } = characterOf(game, hacker);
  return [
    ...(state.peak > 0 ? [`The network reached ${alertName(state.peak)}.`] : []),
    ...(isLocated(now) ? [`${sheet.name}'s terminal was located.`] : []),
    ...(now.pursued ? [`Black Alert does not end here: ${sheet.name} is being pursued.`] : []),
    ...(now.strain + now.wounds > 0
      ? [`${sheet.name} has ${now.strain} strain and ${counted(now.wounds, 'wound')}.`]
      : []),
  ];
}
