import { sumBy, uniqBy } from 'es-toolkit';
import { z } from 'zod';
import type { Values } from './form.js';
import type { Scenario } from './scenario.js';
import { count, type World } from './state.js';
import { byId } from './vocabulary.js';
import { slug } from './words.js';

const pastRunSchema = z.object({
  title: z.string(),
  minutes: count,
  won: z.boolean(),
  hackers: z.array(
    z.object({
      id: z.string(),
      notes: z.array(z.string()),
      /** A `private` file had not been shared, so its text is this hacker's alone. */
      loot: z.array(z.object({ name: z.string(), text: z.string().optional(), private: z.boolean().optional() })),
      /** Of the loot that they got out with. */
      worth: count.optional(),
    }),
  ),
});

export const ledgerFields = {
  began: z.string(),
  minutes: count,
  /** A run is under way, or has ended and is not written down here yet. */
  open: z.boolean(),
  /** When things began or will end, under keys that the rule set makes up. */
  timers: z.record(z.string(), z.number()),
  runs: z.array(pastRunSchema),
  /** Downtime tasks that take time. A hacker has one at most, and `chore` is its id. */
  projects: z.array(
    z.object({ hacker: z.string(), chore: z.string(), values: z.record(z.string(), z.string()), due: count }),
  ),
  purchases: z.array(z.object({ hacker: z.string(), price: z.number() })),
};

/**
 * A network as one job left it, and as time has changed it since. A job that shows only part of a network leaves
 * the earlier visits in place, for what they hold on the other nodes.
 */
export type Visit<Game extends World = World> = Game & { readonly id: string; readonly left: number };

/** All that a table keeps between runs. The latest visit comes last, and holds the hackers as they are now. */
export type Ledger<Game extends World = World> = z.output<z.ZodObject<typeof ledgerFields>> & { visits: Visit<Game>[] };

/** Scenarios with the same id are jobs on the same network. */
export function networkOf({ network, title }: Scenario): string {
  return slug(network ?? title);
}

export function latest<Game extends World>({ visits }: Ledger<Game>): Visit<Game> {
  return visits.at(-1) as Visit<Game>;
}

/** The latest last. */
export function visitsTo<Game extends World>({ visits }: Ledger<Game>, network: string): Visit<Game>[] {
  return visits.filter(({ id }) => id === network);
}

/** The latest visit to each network, the latest first. */
export function networksIn({ visits }: Ledger): Visit[] {
  return uniqBy(visits.toReversed(), ({ id }) => id);
}

/** Each hacker's fresh state, with their state at the end of a visit, if they were on it. */
export function pairedWith<Game extends World>(
  fresh: Game,
  visit: Visit<Game>,
): [now: Game['state']['hackers'][number], was: Game['state']['hackers'][number]][] {
  return visit.state.hackers.map((was) => [byId(fresh.state.hackers, was.id), was]);
}

/** What a hacker's loot has brought in, and what they have spent, over the whole campaign. */
export function purseOf({ runs, purchases }: Ledger, hacker: string): { earned: number; spent: number } {
  return {
    earned: sumBy(runs, ({ hackers }) => hackers.find(({ id }) => id === hacker)?.worth ?? 0),
    spent: sumBy(purchases, (purchase) => (purchase.hacker === hacker ? purchase.price : 0)),
  };
}

/** How many whole periods since a moment have ended between `from` and now. */
export function ticks({ minutes }: Pick<Ledger, 'minutes'>, from: number, period: number, since: number): number {
  return Math.floor((minutes - since) / period) - Math.floor((from - since) / period);
}

/** A downtime task as it was asked for, and as it is stored. Without a hacker, it is the GM's upkeep. */
export interface TaskRequest {
  /** The task's id. */
  readonly chore: string;
  readonly hacker?: string;
  readonly values: Values;
}
