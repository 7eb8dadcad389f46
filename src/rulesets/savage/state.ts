import { z } from 'zod';
import { FULL_DECK } from '../../dice/cards.js';
import { count, freshState, hackerStateFields, ids, knownFields, stateFields, type World } from '../../model/state.js';
import { PROGRAM_IDS } from './decking/programs.js';
import { PLUGS, surveyOf } from './network.js';
import type { Scenario } from './scenario.js';
import { hasPlug, type Sheet } from './sheet.js';

const plug = z.enum(PLUGS);

const programId = z.enum(PROGRAM_IDS);

/** What one casting is doing to one target or hacker. */
const effectSchema = z.object({
  /** The same for all the targets of one casting. */
  casting: count,
  program: programId,
  caster: z.string(),
  on: z.string(),
  raised: z.boolean(),
  modifiers: ids,
  /** The Trait that it changes, or whatever else was chosen. */
  detail: z.string().optional(),
  /** The last round in which it holds. Without one, it lasts until it is shaken off. */
  until: count.optional(),
  /** It hinders, where the same program could help. */
  hostile: z.boolean().optional(),
  /** The Hacking total, for a program that has the Firewalls of drones and synths still to get through. */
  total: z.int().optional(),
});

const hackerSchema = z.object({
  ...hackerStateFields,
  known: z.object({ ...knownFields, signals: ids, identified: ids, mined: ids }),
  bennies: count,
  wounds: count,
  shaken: z.boolean(),
  /** The bonus to Identify from the latest ping, if that one succeeded. */
  pingBonus: count.optional(),
  /** The networks that the hacker is inside, the latest last. */
  sessions: z.array(z.object({ network: z.string(), plug })),
  /** An `old` one is from an earlier run, and has less than its 24 hours left. */
  backdoors: z.array(z.object({ network: z.string(), plug, reroll: z.boolean(), old: z.boolean().optional() })),
  breakers: z.array(z.object({ id: z.string(), skill: z.string().optional(), raised: z.boolean() })),
  task: z
    .object({
      action: z.enum(['datamine', 'edit']),
      target: z.string(),
      roundsLeft: count,
      /** Something has happened, so the player is asked before the work goes on. */
      disturbed: z.boolean(),
    })
    .optional(),
  /** The ping, Identify or breach that has just failed. With tries left, it repeats itself. */
  retry: z.object({ action: z.string(), target: z.string().optional(), triesLeft: count }).optional(),
  tampered: z.array(z.object({ asset: z.string(), how: z.enum(['edit', 'replace']) })),
  vci: ids,
  traces: z.array(z.object({ network: z.string(), level: z.enum(['area', 'exact']), attacksFrom: count.optional() })),
  /** The round in which guards arrive. */
  guardsAt: count.optional(),
  caught: z.boolean(),
  /** The networks whose staff know of this hacker. After a logout, the hacker may not know which. */
  noticedBy: ids,
  /** The networks that hold a record of a Standard Logout. */
  recordedBy: ids,
  fatigue: count.default(0),
  stunned: z.boolean().default(false),
  /** Program Points spent. */
  spent: count.default(0),
  /** What Backfires have done that lasts. */
  backfires: z.array(z.enum(['die-for-good', 'die-for-now', 'madness'])).default([]),
  /** The castings of Malware that have withstood this hacker's Dispel. */
  withstood: z.array(count).default([]),
  /** The program that they are about to run. */
  plan: z.object({ program: programId, onTheFly: z.boolean(), modifiers: ids, targets: ids }).optional(),
  /** The modifiers of the last Bolt that they ran from their own points. */
  lastBolt: ids.optional(),
});

export const stateSchema = z.object({
  ...stateFields,
  hackers: z.array(hackerSchema),
  /** The networks whose security is active. */
  alarms: ids,
  operators: z.array(z.object({ id: z.string(), condition: z.enum(['alert', 'shaken', 'down']) })),
  /** Those still to act this round, the current one first. */
  order: ids,
  turn: z.object({
    declared: count,
    taken: count,
    pinged: z.boolean(),
    rallied: z.boolean(),
    /** On a network's turn, the hackers that it has attacked so far. */
    attacked: ids.optional(),
    /** What has been done that is allowed once a turn. */
    used: ids.default([]),
  }),
  /** Notice rolls owed for the action just taken. They come before anything else. */
  searches: z.array(z.object({ network: z.string(), hacker: z.string(), plug })),
  deck: ids,
  /** Who holds a Joker this round. */
  jokers: ids,
  effects: z.array(effectSchema).default([]),
  castings: count.default(0),
  /** Only the targets to which something has happened. `ended` are those of their own programs that were dispelled. */
  targets: z
    .array(
      z.object({
        id: z.string(),
        shaken: z.boolean(),
        wounds: count,
        fatigue: count,
        ended: ids,
        benniesSpent: count.optional(),
        /** Program Points spent. */
        spent: count.optional(),
        withstood: z.array(count).optional(),
        /** The inches by which it is nearer than it began. */
        advanced: z.int().optional(),
        /** It makes no attack in its next turn. */
        holdsFire: z.boolean().optional(),
        /** What a Mind Wipe has done to it, following its name. */
        wiped: z.string().optional(),
        out: z.string().optional(),
      }),
    )
    .default([]),
});

export type State = z.infer<typeof stateSchema>;
export type HackerState = State['hackers'][number];
export type Task = NonNullable<HackerState['task']>;
export type Plan = NonNullable<HackerState['plan']>;
export type Effect = State['effects'][number];
export type Game = World<Scenario, State>;

export function freshTurn(): State['turn'] {
  return { declared: 1, taken: 0, pinged: false, rallied: false, used: [] };
}

export function start(scenario: Scenario): State {
  const { round, devices, done } = freshState(scenario);
  const { alarmed, operators } = surveyOf(scenario.nodes);
  return {
    round,
    devices,
    done,
    hackers: scenario.hackers.map((sheet) => startHacker(sheet, scenario)),
    alarms: alarmed.map(({ id }) => id),
    operators: operators.map(({ id }) => ({ id, condition: 'alert' })),
    order: [],
    turn: freshTurn(),
    searches: [],
    deck: scenario.houseRules.actionCards ? [...FULL_DECK] : [],
    jokers: [],
    effects: [],
    castings: 0,
    targets: [],
  };
}

/** A hacker with a cable starts at the ports, and so knows what they lead to. */
function startHacker(sheet: Sheet, { nodes }: Scenario): HackerState {
  const ports = hasPlug(sheet, 'cabled') ? surveyOf(nodes).cabled.map(({ id }) => id) : [];
  return {
    id: sheet.id,
    preferences: {},
    known: { nodes: ports, explored: [], assets: [], read: [], signals: [], identified: [], mined: [] },
    bennies: sheet.bennies,
    wounds: 0,
    shaken: false,
    sessions: [],
    backdoors: [],
    breakers: [],
    tampered: [],
    vci: [],
    traces: [],
    caught: false,
    noticedBy: [],
    recordedBy: [],
    fatigue: 0,
    stunned: false,
    spent: 0,
    backfires: [],
    withstood: [],
    // With every key there from the start, all hackers have one shape, which keeps a forecast fast.
    pingBonus: undefined,
    task: undefined,
    retry: undefined,
    guardsAt: undefined,
    plan: undefined,
    lastBolt: undefined,
    exit: undefined,
  };
}
