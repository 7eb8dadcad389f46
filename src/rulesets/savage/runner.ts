import type { Tone } from '../../dice/roll.js';
import type { Referee } from '../../engine/referee.js';
import { byId } from '../../engine/vocabulary.js';
import type { Network } from './network.js';
import type { Sheet } from './sheet.js';
import type { Game, HackerState } from './state.js';

/** A netrunner in a run: their sheet, how they stand now, and the world around them. */
export interface Runner extends Game {
  readonly sheet: Sheet;
  readonly now: HackerState;
}

export function runnerOf({ scenario, state }: Game, hacker: string): Runner {
  return { scenario, state, sheet: byId(scenario.hackers, hacker), now: byId(state.hackers, hacker) };
}

/** Those who are still in the run. */
export function runnersOf(game: Game): Runner[] {
  return game.state.hackers.filter(({ exit }) => !exit).map(({ id }) => runnerOf(game, id));
}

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

export function tell({ sheet }: Runner, referee: Referee, text: string, tone?: Tone, quote?: string): void {
  referee.tell({ text, tone, quote }, [sheet.id]);
}

/** IC-Breakers and unfinished work last only as long as the connection. */
export function disconnect({ now }: Runner): void {
  now.sessions = [];
  now.breakers = [];
  now.task = undefined;
}

/** `how` follows the hacker's name, as in "was knocked out". */
export function exitRun(runner: Runner, referee: Referee, byChoice: boolean, how: string): void {
  disconnect(runner);
  runner.now.exit = { byChoice, how };
  referee.tell({ text: `${runner.sheet.name} ${how}.`, tone: byChoice ? undefined : 'bad' }, 'everyone');
}

export function disturb({ now }: Runner): void {
  if (now.task) now.task.disturbed = true;
}
