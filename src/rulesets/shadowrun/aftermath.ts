import { characterOf } from '../../engine/character.js';
import type { Aftermath } from '../../engine/rule-set.js';
import { counted } from '../../engine/words.js';
import type { Game } from './state.js';

/** The author's rules have no trace, so a decker is never located. */
export function aftermath({ state: { hackers } }: Game): Aftermath {
  return {
    noticed: hackers.some(({ noticed }) => noticed),
    located: false,
    harmed: hackers.some(({ stun, physical, oldWounds }) => stun + physical > oldWounds),
  };
}

export function epilogue(game: Game, hacker: string): string[] {
  const { scenario, sheet, now } = characterOf(game, hacker);
  const boxes = (count: number, track: string): string[] =>
    count > 0 ? [`${sheet.name} has ${counted(count, 'box', 'boxes')} of ${track} damage.`] : [];
  return [
    ...(now.noticed ? [`A host's security detected ${sheet.name}.`] : []),
    ...scenario.nodes
      .filter(({ id }) => now.validated.includes(id) && now.known.nodes.includes(id))
      .map(({ name }) => `${sheet.name} keeps valid credentials for ${name}.`),
    ...boxes(now.stun, 'Stun'),
    ...boxes(now.physical, 'Physical'),
  ];
}
