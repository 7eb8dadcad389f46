import { z } from 'zod';
import { FULL_DECK } from '../../dice/cards.js';
import {
  count,
  freshHacker,
  freshState,
  hackerStateFields,
  ids,
  knownFields,
  stateFields,
  type World,
} from '../../engine/state.js';
import { admits, operatorsOf } from './network.js';
import type { Scenario } from './scenario.js';
import type { Sheet } from './sheet.js';

const plug = z.enum(['wireless', 'cabled']);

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
  backdoors: z.array(z.object({ network: z.string(), plug, reroll: z.boolean() })),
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
  }),
  /** Notice rolls owed for the action just taken. They come before anything else. */
  searches: z.array(z.object({ network: z.string(), hacker: z.string(), plug })),
  deck: ids,
  /** Who holds a Joker this round. */
  jokers: ids,
});

export type State = z.infer<typeof stateSchema>;
export type HackerState = State['hackers'][number];
export type Game = World<Scenario, State>;

export function freshTurn(): State['turn'] {
  return { declared: 1, taken: 0, pinged: false, rallied: false };
}

export function start(scenario: Scenario): State {
  return {
    ...freshState(scenario),
    hackers: scenario.hackers.map((sheet) => startHacker(sheet, scenario)),
    alarms: scenario.nodes.filter(({ alarm }) => alarm).map(({ id }) => id),
    operators: scenario.nodes.flatMap(operatorsOf).map(({ id }) => ({ id, condition: 'alert' })),
    order: [],
    turn: freshTurn(),
    searches: [],
    deck: scenario.houseRules.actionCards ? [...FULL_DECK] : [],
    jokers: [],
  };
}

/** A hacker with a cable starts at the ports, and so knows what they lead to. */
function startHacker(sheet: Sheet, { nodes }: Scenario): HackerState {
  const { id, known, preferences } = freshHacker(sheet);
  const ports = sheet.plugs === 'wireless' ? [] : nodes.filter((network) => admits(network, 'cabled'));
  return {
    id,
    preferences,
    known: { ...known, nodes: ports.map((network) => network.id), signals: [], identified: [], mined: [] },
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
  };
}
