import { characterOf } from '../../kit/character.js';
import type { Aftermath, Harm } from '../../kit/rule-set.js';
import { byId } from '../../model/vocabulary.js';
import { capacity, remaining } from './cyberjacker.js';
import { CHANGES } from './events.js';
import type { Game } from './state.js';

export function aftermath(game: Game): Aftermath {
  const { hackers } = game.state;
  const harms: Harm[] = [];
  for (const { id, damage, aftereffect } of hackers) {
    if (damage.vdc > 0 || aftereffect !== undefined) harms.push({ hacker: id });
    if (damage.dtc > 0)
      harms.push({ hacker: id, gear: remaining(characterOf(game, id), 'dtc') > 0 ? 'deck damaged' : 'deck wrecked' });
  }
  return { noticed: hackers.some(({ noticed }) => noticed), located: hackers.some(({ located }) => located), harms };
}

export function epilogue(game: Game, id: string): string[] {
  const hacker = characterOf(game, id);
  const { scenario, state, sheet, now } = hacker;
  const left = (which: 'vdc' | 'dtc'): string => `${remaining(hacker, which)} of ${capacity(hacker, which)}`;
  return [
    ...(now.located ? [`A tracer found where ${sheet.name} was.`] : []),
    ...(now.damage.vdc > 0
      ? [`${sheet.name} was down to ${left('vdc')} health (V.D.C.), which comes back by the next run.`]
      : []),
    ...(now.damage.dtc > 0 ? [`${sheet.name}'s deck is down to ${left('dtc')} (D.T.C.).`] : []),
    ...(now.aftereffect ? [now.aftereffect] : []),
    ...state.ghosts
      .filter(({ victim }) => now.known.explored.includes(victim))
      .map(({ victim, change }) => `${byId(scenario.nodes, victim).name} ${CHANGES[change]}.`),
  ];
}
