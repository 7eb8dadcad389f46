import { uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { characterOf } from '../character.js';
import { debriefOf } from '../debrief.js';
import type { RuleSet } from '../rule-set.js';
import type { Scenario } from '../scenario.js';
import { count, type World } from '../state.js';
import { byId } from '../vocabulary.js';
import { slug } from '../words.js';
import { HOUR } from './calendar.js';
import type { Veteran } from './campaign-rules.js';

const pastRunSchema = z.object({
  title: z.string(),
  minutes: count,
  won: z.boolean(),
  hackers: z.array(
    z.object({
      id: z.string(),
      notes: z.array(z.string()),
      loot: z.array(z.object({ name: z.string(), text: z.string().optional() })),
    }),
  ),
});

const ledgerFields = {
  began: z.string(),
  minutes: count,
  /** A run is under way, or has ended and is not written down here yet. */
  open: z.boolean(),
  /** When things began or will end, under keys that the rule set makes up. */
  timers: z.record(z.string(), z.number()),
  runs: z.array(pastRunSchema),
  /** Chores that take time. A hacker has one at most. */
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

const FIRST_DAY = '2095-01-01';
const FIRST_EVENING = 21 * HOUR;

export function ledgerSchema({ scenarioSchema, stateSchema }: RuleSet): z.ZodType<Ledger> {
  const visit = z.object({ id: z.string(), left: count, scenario: scenarioSchema, state: stateSchema });
  return z.object({ ...ledgerFields, visits: z.array(visit) });
}

/** Scenarios with the same id are jobs on the same network. */
export function networkOf({ network, title }: Scenario): string {
  return slug(network ?? title);
}

/** The ledger with a finished run written into it. */
export function closed(rules: RuleSet, world: World, before: Ledger = firstLedger(rules, world.scenario)): Ledger {
  const { scenario, state } = world;
  const id = networkOf(scenario);
  const { minutes, visits, runs } = before;
  const files = scenario.nodes.flatMap((node) => node.files);
  const hackers = state.hackers.map(({ id, known }) => ({
    id,
    notes: rules.epilogue(world, id),
    loot: files.filter((file) => known.read.includes(file.id)).map(({ name, text }) => ({ name, text })),
  }));
  const earlier = visits.flatMap((visit) => {
    if (visit.id !== id) return [visit];
    const remainder = rules.campaign.remainder?.(visit, world, before);
    return remainder ? [{ ...visit, state: remainder }] : [];
  });
  const ledger = structuredClone({
    ...before,
    open: false,
    visits: [...earlier, { id, left: minutes, scenario, state }],
    runs: [...runs, { title: scenario.title, minutes, won: debriefOf(rules, world).won, hackers }],
  });
  rules.campaign.close(ledger);
  return ledger;
}

function firstLedger({ campaign }: RuleSet, scenario: Scenario): Ledger {
  const began = campaign.startsOn?.(scenario) ?? FIRST_DAY;
  return { began, minutes: FIRST_EVENING, open: true, timers: {}, runs: [], projects: [], purchases: [], visits: [] };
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

export function veteranOf<Game extends World>(ledger: Ledger<Game>, hacker: string): Veteran<Game> {
  return { ...characterOf<Game>(latest(ledger), hacker), ledger };
}

export function veteransOf<Game extends World>(ledger: Ledger<Game>): Veteran<Game>[] {
  return latest(ledger).state.hackers.map(({ id }) => veteranOf(ledger, id));
}

/** Each hacker's fresh state, with their state at the end of a visit, if they were on it. */
export function pairedWith<Game extends World>(
  fresh: Game,
  visit: Visit<Game>,
): [now: Game['state']['hackers'][number], was: Game['state']['hackers'][number]][] {
  return visit.state.hackers.map((was) => [byId(fresh.state.hackers, was.id), was]);
}

/** How many whole periods since a moment have ended between `from` and now. */
export function ticks({ minutes }: Pick<Ledger, 'minutes'>, from: number, period: number, since: number): number {
  return Math.floor((minutes - since) / period) - Math.floor((from - since) / period);
}
