import { z } from 'zod';
import { heistStateSchema, ideaSchema } from './heist-state.js';
import { gather } from './quick.js';
import type { Hacker, Scenario } from './scenario.js';

// What the states of all rule sets have in common. A state is small JSON, and rules change it in place.

export const ids = z.array(z.string());
export const count = z.int().nonnegative();

/** A hacker's actions, odds, view and autopilot reach the scenario only through these ids. */
export const knownFields = {
  nodes: ids,
  /** Nodes whose links the hacker has seen. */
  explored: ids,
  assets: ids,
  /** Assets whose text the hacker has. */
  read: ids,
};

export const hackerStateFields = {
  id: z.string(),
  known: z.object(knownFields),
  preferences: z.record(z.string(), z.string()),
  idea: ideaSchema.optional(),
  /** Set once the hacker is out of the run. `how` follows their name in a sentence. */
  exit: z.object({ byChoice: z.boolean(), how: z.string() }).optional(),
};

/** A modifier for the next roll of an action or, without one, for whatever is rolled next. */
const helpSchema = z.object({
  /** Whose roll. A distraction names a defender here. */
  hacker: z.string(),
  label: z.string(),
  value: z.int(),
  action: z.string().optional(),
  /** An assist is weighed against the next one, and what lasts the run is never spent. */
  kind: z.enum(['assist', 'distraction', 'lasting']).optional(),
});

/** What one player alone knows, until they share it. `file` is the private file that it is the text of. */
const noteSchema = z.object({
  holder: z.string(),
  text: z.string(),
  file: z.string().optional(),
  shared: z.boolean().optional(),
});

export const stateFields = {
  round: count,
  hackers: z.array(z.object(hackerStateFields)),
  devices: z.array(z.object({ id: z.string(), state: z.string() })),
  /** The places of the finished objectives in the scenario's list. */
  done: z.array(count),
  helps: z.array(helpSchema).optional(),
  /** Files that were read in this step, whose finds take effect once it is over. */
  finds: ids.optional(),
  notes: z.array(noteSchema).optional(),
  heist: heistStateSchema.optional(),
  /** The GM has let the debrief tell the secrets. */
  released: z.boolean().optional(),
  /** Set when the run was stopped from outside the fiction. */
  stopped: z.enum(['by-gm', 'unresolved']).optional(),
};

export type State = z.infer<z.ZodObject<typeof stateFields>>;
export type HackerState = State['hackers'][number];
export type Help = z.infer<typeof helpSchema>;
export type Note = z.infer<typeof noteSchema>;
export type Known = HackerState['known'];

/** All that a rule reads: the scenario, which play never changes, and the state, which it does. */
export interface World<Prepared extends Scenario = Scenario, Now extends State = State> {
  readonly scenario: Prepared;
  readonly state: Now;
}

export function freshState({ nodes }: Scenario): Omit<State, 'hackers'> {
  const devices = gather(nodes, (node) => node.devices.map(({ id, state }) => ({ id, state })));
  return { round: 0, devices, done: [] };
}

export function freshHacker({ id }: Hacker): HackerState {
  return { id, known: { nodes: [], explored: [], assets: [], read: [] }, preferences: {} };
}
