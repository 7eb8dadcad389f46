import { characterOf } from '../../kit/character.js';
import type { Aftermath, Harm } from '../../kit/rule-set.js';
import { gather } from '../../model/quick.js';
import { counted } from '../../model/words.js';
import { FULL_MONITOR } from './damage.js';
import type { Game, HackerState, IconState } from './state.js';

/** The author's rules have no trace, so a decker is never located. */
export function aftermath({ state: { hackers } }: Game): Aftermath {
  return {
    noticed: hackers.some(({ noticed }) => noticed),
    located: false,
    harms: gather(hackers, harmsTo),
  };
}

function harmsTo({ id: hacker, stun, physical, oldWounds, icon, agent }: HackerState): Harm[] {
  const harms: Harm[] = stun + physical > oldWounds ? [{ hacker }] : [];
  if (icon.boxes > 0) harms.push({ hacker, gear: `icon ${conditionOf(icon)}` });
  if (agent?.boxes) harms.push({ hacker, gear: `Agent ${conditionOf(agent)}` });
  return harms;
}

function conditionOf({ boxes }: IconState): string {
  return boxes < FULL_MONITOR ? 'damaged' : 'crashed';
}

export function epilogue(game: Game, hacker: string): string[] {
  const { scenario, sheet, now } = characterOf(game, hacker);
  const since = now.stun + now.physical > now.oldWounds ? '' : ' from before this run';
  const boxes = (count: number, track: string): string[] =>
    count > 0 ? [`${sheet.name} has ${counted(count, 'box', 'boxes')} of ${track} damage${since}.`] : [];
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
