import { characterOf } from '../../kit/character.js';
import type { Aftermath, Harm } from '../../kit/rule-set.js';
import { byId } from '../../model/vocabulary.js';
import { CHANGES } from './actions/ghosthacking.js';
import { capacity, remaining } from './jacker.js';
import type { Game, Jacker } from './state.js';

export function aftermath(game: Game): Aftermath {
  const { hackers } = game.state;
  return {
    noticed: hackers.some(({ noticed }) => noticed),
    located: hackers.some(({ located }) => located),
    harms: hackers.flatMap(({ id }) => harmsTo(characterOf(game, id))),
  };
}

function harmsTo(jacker: Jacker): Harm[] {
  const { id: hacker, damage, aftereffect } = jacker.now;
  return [
    ...(damage.vdc > 0 || aftereffect !== undefined ? [{ hacker }] : []),
    ...(damage.dtc > 0 ? [{ hacker, gear: remaining(jacker, 'dtc') > 0 ? 'deck damaged' : 'deck wrecked' }] : []),
  ];
}

export function epilogue(game: Game, hacker: string): string[] {
  const jacker = characterOf(game, hacker);
  const { scenario, state, sheet, now } = jacker;
  const left = (which: 'vdc' | 'dtc'): string => `${remaining(jacker, which)} of ${capacity(jacker, which)}`;
  return [
    ...(now.located ? [`A tracer found where ${sheet.name} was.`] : []),
    ...(now.damage.vdc > 0
      ? [`${sheet.name} was down to ${left('vdc')} V.D.C., which comes back by the next run.`]
      : []),
    ...(now.damage.dtc > 0 ? [`${sheet.name}'s deck has ${left('dtc')} D.T.C.`] : []),
    ...(now.aftereffect ? [now.aftereffect] : []),
    ...state.ghosts
      .filter(({ victim }) => now.known.explored.includes(victim))
      .map(({ victim, change }) => `${byId(scenario.nodes, victim).name} ${CHANGES[change]}.`),
  ];
}
