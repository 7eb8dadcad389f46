import type { Tone } from '../../dice/roll.js';
import { type Character, exitRun } from '../../kit/character.js';
import type { Referee } from '../../model/referee.js';
import { byId } from '../../model/vocabulary.js';
import type { Network } from './network.js';
import type { Game } from './state.js';

export type Runner = Character<Game>;

export function networksOf({ scenario }: Game, ids: readonly string[]): Network[] {
  return ids.map((id) => byId(scenario.nodes, id));
}

export function openNetworks({ scenario, now }: Runner): Network[] {
  return now.sessions.map(({ network }) => byId(scenario.nodes, network));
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
export function tellOfBody({ scenario, sheet }: Runner, referee: Referee, text: string, tone: Tone): void {
  referee.tell({ text, tone }, scenario.targets.length > 0 ? 'everyone' : [sheet.id]);
}

export function disturb({ now }: Runner): void {
  if (now.task) now.task.disturbed = true;
}
