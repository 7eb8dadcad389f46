import { characterOf } from '../../kit/character.js';
import type { Aftermath, Harm } from '../../kit/rule-set.js';
import { counted } from '../../model/words.js';
import { FULL_MONITOR } from './damage.js';
import type { Game, HackerState } from './state.js';

/** The author's rules have no trace, so a decker is never located. */
export function aftermath({ state: { hackers } }: Game): Aftermath {
  return {
    noticed: hackers.some(({ noticed }) => noticed),
    located: false,
    harms: hackers.flatMap(harmsTo),
  };
}

function harmsTo({ id: hacker, stun, physical, oldWounds, icon, agent }: HackerState): Harm[] {
  const struck = (name: string, boxes = 0): Harm[] =>
    boxes > 0 ? [{ hacker, gear: `${name} ${boxes < FULL_MONITOR ? 'damaged' : 'crashed'}` }] : [];
  return [
    ...(stun + physical > oldWounds ? [{ hacker }] : []),
    ...struck('icon', icon.boxes),
    ...struck('Agent', agent?.boxes),
  ];
}

export function epilogue(game: Game, hacker: string): string[] {
  const { scenario, sheet, now } = characterOf(game, hacker);
  const boxes = (count: number, track: string): string[] =>
    count > 0 ? [`${sheet.name} has ${counted(count, 'box', 'boxes')} of ${track} damage.`] : [];
  const struck = (name: string, count = 0): string[] =>
    count > 0
      ? [`${sheet.name}'s ${name} ended at ${count} of ${FULL_MONITOR} boxes, and is whole for the next run.`]
      : [];
  return [
    ...(now.noticed ? [`A host's security detected ${sheet.name}.`] : []),
    ...scenario.nodes
      .filter(({ id }) => now.validated.includes(id) && now.known.nodes.includes(id))
      .map(({ name }) => `${sheet.name} keeps valid credentials for ${name}.`),
    ...boxes(now.stun, 'Stun'),
    ...boxes(now.physical, 'Physical'),
    ...struck('icon', now.icon.boxes),
    ...struck('Agent', now.agent?.boxes),
  ];
}
