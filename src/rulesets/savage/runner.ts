import { type Character, exitRun } from '../../kit/character.js';
import { roundsUntil } from '../../kit/turns.js';
import type { Event } from '../../model/events.js';
import { nodeById } from '../../model/network.js';
import type { Referee } from '../../model/referee.js';
import type { Named } from '../../model/vocabulary.js';
import { byId } from '../../model/vocabulary.js';
import type { Network, Operator } from './network.js';
import type { Game, State } from './state.js';

export type Runner = Character<Game>;

export function networksOf({ scenario }: Game, ids: readonly string[]): Network[] {
  return ids.map((id) => nodeById(scenario.nodes, id));
}

export function openNetworks({ scenario, now }: Runner): Network[] {
  return now.sessions.map(({ network }) => nodeById(scenario.nodes, network));
}

/** The network that holds a file or device. */
export function networkOf({ scenario }: Game, { id }: Named): Network {
  return nodeById(scenario.nodes, id);
}

export function lastEntered({ scenario, now }: Runner): Network | undefined {
  const session = now.sessions.at(-1);
  return session && nodeById(scenario.nodes, session.network);
}

export function isJackedIn({ now }: Runner): boolean {
  return now.sessions.length > 0;
}

export function operatorCondition({ state }: Game, { id }: Operator): State['operators'][number]['condition'] {
  return byId(state.operators, id).condition;
}

/** This round is the last before the guards arrive. */
export function guardsAreNear(runner: Runner): boolean {
  return roundsUntil(runner, runner.now.guardsAt) <= 1;
}

export function isInside({ now }: Runner, network: Network): boolean {
  return now.sessions.some((session) => session.network === network.id);
}

export function isActive({ state }: Game, network: Network): boolean {
  return state.alarms.includes(network.id);
}

/** IC-Breakers and unfinished work last only as long as the connection. */
export function disconnect({ now }: Runner): void {
  now.sessions = [];
  now.breakers = [];
  now.task = undefined;
}

export function dropOut(runner: Runner, referee: Referee, byChoice: boolean, how: string): void {
  disconnect(runner);
  exitRun(runner, referee, byChoice, how);
}

/** Where there is a physical scene the hackers stand in it, so all see what becomes of each other's bodies. */
export function tellOfBody({ scenario, sheet }: Runner, referee: Referee, event: Event): void {
  referee.tell(event, scenario.targets.length > 0 ? 'everyone' : [sheet.id]);
}

export function disturb({ now }: Runner): void {
  if (now.task) now.task.disturbed = true;
}
