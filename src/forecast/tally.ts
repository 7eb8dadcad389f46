import { InputError } from '../dice/input-error.js';
import type { Facts } from '../kit/debrief.js';
import { LIMITS } from '../model/limits.js';
import { playersIn } from '../model/players.js';
import type { Scenario } from '../model/scenario.js';
import { byId } from '../model/vocabulary.js';
import type { Entry } from '../run/history.js';
import type { DecisionCommand } from '../views/decisions.js';
import { type Counts, type Estimate, estimate, meanOf, percentileOf, sizeOf } from './statistics.js';

// Counting runs and summing them up. This loads no rules, so a page can use it while its workers play.

export const FACTS = ['won', 'noticed', 'located', 'harmed', 'unresolved'] as const;

/** Who plays the hackers. */
export const PLAYERS = ['hasty', 'autopilot', 'expert'] as const;
export type Player = (typeof PLAYERS)[number];

export const PLAYER_NAMES: Readonly<Record<Player, string>> = {
  hasty: 'a hasty player',
  autopilot: 'the autopilot',
  expert: 'the expert',
};

/** What a run can be lost to. */
export const THREATS = ['clock', 'defenses', 'trace', 'gaveUp'] as const;
export type Threat = (typeof THREATS)[number];

export interface Position {
  readonly scenario: Scenario;
  /** The moment of a run to play on from. Without one, runs start at the beginning. */
  readonly from?: Entry;
}

/** One decision to try at a position. Only wins are counted. */
export interface Tryout {
  readonly actor: string;
  /** By default, the autopilot's. */
  readonly command?: DecisionCommand;
  /** In worlds that fit what the hacker knows, and not in the real one. */
  readonly imagined: boolean;
}

export interface Job extends Position {
  readonly tryout?: Tryout;
  readonly runs: number;
  readonly seed: string;
  /** By default, the autopilot. */
  readonly player?: Player;
}

export interface Batch extends Job {
  /** The number of its first run. */
  readonly first: number;
}

/** Only counts, so that tallies add up alike in any order, and memory does not grow with the number of runs. */
export interface Tally {
  readonly facts: Counts<keyof Facts>;
  readonly decisions: Counts<number>;
  /** The same for each player, under a `seatKey`. */
  readonly seats: Counts<number>;
  /** Those of the defenders and the clock as well, which tells what the runs cost to play. */
  readonly steps: Counts<number>;
  readonly losses: Counts<string>;
  readonly threats: Counts<Threat>;
  readonly places: Counts<string>;
  /** How often a hacker worked on each node. */
  readonly visits: Counts<string>;
  /** The least time that each won run needed: in rounds, or in segments of the clock that would have ended it. */
  readonly finishes: Counts<number>;
}

export interface Forecast extends Readonly<Record<keyof Facts, Estimate>> {
  readonly runs: number;
  readonly seed: string;
  readonly player: Player;
  readonly decisions: {
    readonly mean: number;
    readonly median: number;
    /** Eight runs in ten take from `low` to `high`. */
    readonly low: number;
    readonly high: number;
    readonly spread: readonly { readonly decisions: number; readonly probability: number }[];
  };
  /** By the id of each hacker and crew member. `decisions` above are those of the hackers together. */
  readonly seats: Readonly<Record<string, { readonly decisions: { readonly mean: number; readonly median: number } }>>;
  /** How runs are lost, as shares of all runs, the commonest first. */
  readonly losses: readonly { readonly cause: string; readonly probability: number }[];
  /** The same losses by kind, as shares of all runs. `gaveUp` is leaving by choice with the job undone, unlocated. */
  readonly lostTo: Readonly<Record<Threat, number>>;
  /** Where: the node that a hacker last worked on. */
  readonly places: readonly { readonly id: string; readonly name: string; readonly probability: number }[];
  readonly warning?: string;
}

export function emptyTally(): Tally {
  return {
    facts: new Map(),
    decisions: new Map(),
    seats: new Map(),
    steps: new Map(),
    losses: new Map(),
    threats: new Map(),
    places: new Map(),
    visits: new Map(),
    finishes: new Map(),
  };
}

export function count<Key>(counts: Counts<Key>, key: Key, times = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + times);
}

const MOST_PLAYERS = LIMITS.hackers + LIMITS.crew;

/** `player` is a place in the scenario's list of players. */
export function seatKey(player: number, decisions: number): number {
  return decisions * MOST_PLAYERS + player;
}

function seatForecast({ seats }: Tally, player: number): Forecast['seats'][string] {
  const own = [...seats].filter(([key]) => key % MOST_PLAYERS === player);
  const counts = new Map(own.map(([key, times]) => [Math.floor(key / MOST_PLAYERS), times]));
  return { decisions: { mean: meanOf(counts), median: percentileOf(counts, 50) } };
}

export function addTally(total: Tally, more: Tally): void {
  for (const part of Object.keys(total) as (keyof Tally)[])
    for (const [key, times] of more[part]) count<unknown>(total[part], key, times);
}

export function requireObjectives({ objectives }: Scenario): void {
  if (objectives.length > 0) return;
  throw new InputError(
    'A scenario with no objectives lasts until the GM ends it, so it has no forecast. Add an objective.',
  );
}

export function forecastOf({ scenario, seed, player = 'autopilot' }: Job, tally: Tally): Forecast {
  const runs = sizeOf(tally.decisions);
  const shares = (counts: Counts<string>): [string, number][] =>
    [...counts].sort(([a, x], [b, y]) => y - x || (a < b ? -1 : 1)).map(([key, times]) => [key, times / runs]);
  const estimates = Object.fromEntries(FACTS.map((fact) => [fact, estimate(tally.facts.get(fact) ?? 0, runs)]));
  return {
    runs,
    seed,
    player,
    ...(estimates as Record<keyof Facts, Estimate>),
    decisions: {
      mean: meanOf(tally.decisions),
      median: percentileOf(tally.decisions, 50),
      low: Math.floor(percentileOf(tally.decisions, 10)),
      high: Math.ceil(percentileOf(tally.decisions, 90)),
      spread: [...tally.decisions]
        .sort(([a], [b]) => a - b)
        .map(([decisions, times]) => ({ decisions, probability: times / runs })),
    },
    seats: Object.fromEntries(playersIn(scenario).map(({ id }, seat) => [id, seatForecast(tally, seat)])),
    losses: shares(tally.losses).map(([cause, probability]) => ({ cause, probability })),
    lostTo: Object.fromEntries(
      THREATS.map((threat) => [threat, (tally.threats.get(threat) ?? 0) / runs]),
    ) as Forecast['lostTo'],
    places: shares(tally.places).map(([id, probability]) => ({ id, name: byId(scenario.nodes, id).name, probability })),
    ...(player === 'autopilot' &&
      !tally.facts.has('won') && {
        warning:
          'The autopilot won none of these runs, so this may be impossible to win. Check that each objective is within reach, and in time.',
      }),
  };
}
