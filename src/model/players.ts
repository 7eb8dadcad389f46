import { heistIn } from './heist.js';
import type { Scenario } from './scenario.js';
import { crewActor, type Named } from './vocabulary.js';

export interface Player extends Named {
  readonly actor: string;
}

/** The hackers and then the crew. No two of them have the same id. */
export function playersIn(scenario: Scenario): Player[] {
  return [
    ...scenario.hackers.map(({ id, name }) => ({ id, name, actor: id })),
    ...heistIn(scenario).crew.map(({ id, name }) => ({ id, name, actor: crewActor(id) })),
  ];
}

/** The GM answers for the clock and the defenders. */
export function nameOfActor(scenario: Scenario, actor: string): string {
  return playersIn(scenario).find((player) => player.actor === actor)?.name ?? 'the GM';
}
