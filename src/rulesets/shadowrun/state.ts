import { z } from 'zod';
import type { Character } from '../../kit/character.js';
import { count, hackerStateFields, ids, knownFields, stateFields, type World } from '../../model/state.js';
import { LEVELS } from './damage.js';
import { IC_KINDS } from './host.js';
import { FRAME_OPERATIONS, KINDS } from './programs.js';
import type { Scenario } from './scenario.js';
import { REALITIES } from './sheet.js';

/** A program in active memory. Its rating wears down, and its size stays. */
const runningSchema = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(KINDS),
  level: z.enum(LEVELS),
  operation: z.enum(FRAME_OPERATIONS),
  rating: count,
  size: count,
  oneShot: z.boolean(),
});

/** What deckers' personas, Agents and IC all have. */
const iconFields = {
  boxes: count,
  programs: z.array(runningSchema),
  pool: count,
  /** What maneuvers have done to the target number of its next attack on each icon. */
  edges: z.array(z.object({ against: z.string(), label: z.string(), value: z.int() })),
  /** The Mp of one Combat Turn's I/O that are gone, once it has loaded a program within that turn. */
  ioUsed: z.object({ round: count, mp: count }).optional(),
};

const iconSchema = z.object(iconFields);

const icSchema = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(IC_KINDS),
  host: z.string(),
  skill: count,
  persona: z.object({ bod: count, evasion: count, masking: count, sensors: count }),
  ...iconFields,
  /** All of its programs, loaded or not, at their full ratings. */
  stored: z.array(runningSchema).optional(),
});

const TASK_KINDS = ['search', 'browse', 'edit', 'download', 'upload', 'load-icon', 'load'] as const;

export const TASK_NAMES: Record<(typeof TASK_KINDS)[number], string> = {
  search: 'Searching',
  browse: 'Browsing',
  edit: 'Editing',
  download: 'Downloading',
  upload: 'Uploading to',
  'load-icon': 'Loading an icon into',
  load: 'Loading',
};

const taskSchema = z.object({
  kind: z.enum(TASK_KINDS),
  target: z.string(),
  /** The icon that began it. */
  by: z.string(),
  /** The Combat Turn at whose start it is finished. */
  doneAt: count,
  /** The Mp of I/O that a transfer leaves over in its last turn. */
  spare: count.optional(),
});

const hackerSchema = z.object({
  ...hackerStateFields,
  /** `facts` are what Analyze has revealed, each as `subject/fact`. */
  known: z.object({ ...knownFields, searched: ids, browsed: ids, facts: ids }),
  /** The IC that they have sensed. Its place in this list is all that they can call it by. */
  contacts: z.array(z.object({ icon: z.string(), successes: count })),
  icon: iconSchema,
  agent: iconSchema.extend({ running: z.boolean() }).optional(),
  reality: z.enum(REALITIES),
  /** The last Combat Turn in which they were in VR, once they have left it. */
  hotUntil: count.optional(),
  stun: count,
  physical: count,
  /** The host that they are in, or at the SAN of. */
  at: z.string().optional(),
  sans: z.array(z.object({ host: z.string(), successes: count })),
  validated: ids,
  /** The nodes that a private grid's SAN has let them into. */
  admitted: ids.optional(),
  tasks: z.array(taskSchema),
  /** Each as `task/target`. */
  changes: ids,
  /** Repeated without asking, until it succeeds or something happens. `done` counts the objectives done by then. */
  order: z.object({ action: z.string(), target: z.string().optional(), tries: count, done: count }).optional(),
  failedLogoffs: count.default(0),
  /** The boxes of Stun and Physical damage that they brought from earlier runs. */
  oldWounds: count.default(0),
  /** Only the debrief and the GM's view may read this. */
  noticed: z.boolean(),
});

const hostSchema = z.object({
  id: z.string(),
  tally: count,
  /** The places of the steps that it has taken. */
  taken: z.array(count),
  /** Its IC share what they find. */
  scans: z.array(z.object({ icon: z.string(), successes: count })),
  shutDown: z.boolean(),
});

export const stateSchema = z.object({
  ...stateFields,
  hackers: z.array(hackerSchema),
  hosts: z.array(hostSchema),
  ic: z.array(icSchema),
  /** The passes left in this Combat Turn, each as its icon's id. */
  passes: ids,
  /** The icon that has used one simple action of its pass. */
  halfSpent: z.string().optional(),
});

export type State = z.infer<typeof stateSchema>;
export type HackerState = State['hackers'][number];
export type HostState = State['hosts'][number];
export type IcState = State['ic'][number];
export type IconState = HackerState['icon'];
export type Running = IconState['programs'][number];
export type Task = HackerState['tasks'][number];
export type Game = World<Scenario, State>;
export type Decker = Character<Game>;
