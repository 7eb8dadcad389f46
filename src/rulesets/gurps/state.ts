import { z } from 'zod';
import type { Character } from '../../kit/character.js';
import {
  count,
  freshHacker,
  freshState,
  hackerStateFields,
  ids,
  knownFields,
  stateFields,
  type World,
} from '../../model/state.js';
import { entriesOf, postsOf } from './network.js';
import type { Scenario } from './scenario.js';
import { ACCESS } from './system.js';

/** What has been done to one machine, its software, and the person at it. */
const conditionSchema = z.object({
  wear: z.array(z.object({ program: z.string(), lost: count })),
  /** One entry for each spare copy used. */
  reinstalled: ids,
  lostIq: count,
  /** Seconds toward the next minute of regeneration. */
  mending: count,
  injury: count,
  /** The injury taken since their last turn. */
  shock: count,
  /** `until` is the minute of the campaign at which it wears off. */
  wipes: z.array(
    z.object({ points: count, lasts: z.union([z.enum(['temporary', 'permanent']), count]), until: count.optional() }),
  ),
  /** Program's points that have not been spent. */
  disadvantages: count,
  /** What they were spent on. `penalty` is to every skill, for one of the GM's own. */
  inflicted: z.array(z.object({ name: z.string(), points: count, penalty: count.optional() })).optional(),
  /** `nextRoll` is the minute of the campaign at which HT is next rolled against death. */
  coma: z.object({ underCare: z.boolean(), nextRoll: count.optional() }).optional(),
  /** The skills that an AI has picked up between runs. */
  learned: z.array(z.object({ skill: z.string(), level: count })).optional(),
  /** Those who are immune to this one's attacks. */
  foiledBy: ids,
  attacks: count,
  burntDeck: z.boolean().optional(),
  /** Why they are out of the fight. It follows their name in a sentence. */
  out: z.string().optional(),
});

const fightSchema = z.object({
  system: z.string(),
  lockedOn: z.boolean(),
  /** The penalty to attack the hacker, until their next turn. */
  cover: count,
  /** The defenders who lose their next turn against the hacker. */
  unseenBy: ids,
});

const hackerSchema = z.object({
  ...hackerStateFields,
  known: z.object({ ...knownFields, sysops: ids }),
  condition: conditionSchema,
  online: z.boolean(),
  /** One for each system tried. `rebuffs` counts the times that it recognized the hacker. */
  accounts: z.array(
    z.object({
      system: z.string(),
      access: z.enum(ACCESS),
      rebuffs: count,
      /** The last try was a near miss, so the next has no retry penalty. */
      freeRetry: z.boolean().optional(),
    }),
  ),
  /** A Penetration that fell short unnoticed, and that their next turn repeats. */
  retrying: z.object({ system: z.string(), aim: z.enum(ACCESS) }).optional(),
  luckUsed: count.optional(),
  /** The systems on which an audit has closed their account since the last visit. */
  closedOn: ids.default([]),
  /** The accounts made for teammates, as `system/hacker`. */
  gifts: ids,
  /** The systems that have a fix on the hacker. */
  fights: z.array(fightSchema),
  noticedBy: ids,
  edited: ids,
  /** Once located, the round at whose start the authorities cut the line. */
  cutAt: count.optional(),
  /** Only the debrief and the GM's view may read this, unless Penetration is rolled in the open. */
  secretlyTracedBy: ids,
});

export const stateSchema = z.object({
  ...stateFields,
  hackers: z.array(hackerSchema),
  defenders: z.array(z.object({ id: z.string(), condition: conditionSchema })),
  /** A system's id for each step of alert that it is on. Only an effect raises one. */
  alerts: ids.optional(),
  /** Those still to act this round. */
  order: ids,
  /** How long this round lasts. */
  seconds: count,
});

export type State = z.infer<typeof stateSchema>;
export type HackerState = State['hackers'][number];
export type Condition = HackerState['condition'];
export type Fight = HackerState['fights'][number];
export type Game = World<Scenario, State>;
/** A hacker in a run. */
export type Hacker = Character<Game>;

export function start(scenario: Scenario): State {
  const { round, devices, done } = freshState(scenario);
  return {
    round,
    devices,
    done,
    hackers: scenario.hackers.map((sheet) => {
      const { id, known, preferences } = freshHacker(sheet);
      const nodes = entriesOf(scenario).map((entry) => entry.id);
      return {
        id,
        preferences,
        known: { nodes, explored: known.explored, assets: known.assets, read: known.read, sysops: [] },
        condition: unharmed(),
        online: true,
        accounts: [],
        closedOn: [],
        gifts: [],
        fights: [],
        noticedBy: [],
        edited: [],
        secretlyTracedBy: [],
      };
    }),
    defenders: postsOf(scenario).map(({ id }) => ({ id, condition: unharmed() })),
    order: [],
    seconds: 1,
  };
}

export function unharmed(): Condition {
  return {
    wear: [],
    reinstalled: [],
    lostIq: 0,
    mending: 0,
    injury: 0,
    shock: 0,
    wipes: [],
    disadvantages: 0,
    foiledBy: [],
    attacks: 0,
  };
}
