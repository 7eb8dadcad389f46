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
import { PENALTIES } from './difficulty.js';
import { assetsInSight } from './discovery.js';
import { type Scenario, type Sheet, seatOf } from './scenario.js';

const penalties = z.array(z.object({ step: z.string(), penalty: z.enum(PENALTIES) }));

const hackerSchema = z.object({
  ...hackerStateFields,
  /** The explored terminals are those that they hold. */
  known: z.object({ ...knownFields, searched: ids, decrypted: ids }),
  /** What they have written or wiped, each as `action/target`. */
  changes: ids,
  /** The actions ticked for their next check, each as `action/target`. */
  ticked: ids,
  /** The GM's picks for that check's extra actions, each kept with its action. */
  penalties,
  /** The Destiny Points staked on it. */
  light: z.boolean(),
  dark: z.boolean(),
  /** Their last check of the protocol, if it failed. An `order` repeats it in that round, while the points are under `until`. */
  failed: z.object({ steps: ids, penalties, order: z.object({ round: count, until: count }).optional() }).optional(),
  boosts: count,
  /** Advantage from the last check, which lapses with the next. */
  spare: count,
  strain: count,
  wounds: count,
  /** They have made a check, so the VI has something to look for. */
  connected: z.boolean(),
  /** The VI's passed checks toward locating them. */
  trace: count,
  guardsAt: count.optional(),
  pursued: z.boolean(),
});

export const stateSchema = z.object({
  ...stateFields,
  hackers: z.array(hackerSchema),
  points: count,
  /** It ends with its slicer's turn in round `until`. */
  spoof: z.object({ points: count, by: z.string(), until: count }).optional(),
  /** The highest alert so far, whose measures stay in force. */
  peak: count,
  /** The turns that the VI has still to lose. */
  seized: count,
  erased: ids,
  destiny: z.object({ light: count, dark: count }),
  /** Those still to act this round. */
  order: ids,
});

export type State = z.infer<typeof stateSchema>;
export type HackerState = State['hackers'][number];
export type Game = World<Scenario, State>;
export type Slicer = Character<Game>;

export function start(scenario: Scenario): State {
  const { round, devices, done } = freshState(scenario);
  return {
    round,
    devices,
    done,
    hackers: scenario.hackers.map((sheet) => startSlicer(sheet, scenario)),
    points: 0,
    peak: 0,
    seized: 0,
    erased: [],
    destiny: { light: scenario.destiny.light, dark: scenario.destiny.dark },
    order: [],
  };
}

/** Anyone who stands at a terminal can see what it is for, and so can anyone with a way in to it. */
function startSlicer(sheet: Sheet, scenario: Scenario): HackerState {
  const { id, preferences } = freshHacker(sheet);
  const seat = seatOf(scenario, sheet);
  const inSight = [seat];
  for (const terminal of scenario.nodes) if (terminal.entry && terminal !== seat) inSight.push(terminal);
  const nodes = inSight.map((terminal) => terminal.id);
  const assets = assetsInSight(inSight).map((asset) => asset.id);
  return {
    id,
    preferences,
    known: { nodes, explored: [], assets, read: [], searched: [], decrypted: [] },
    changes: [],
    ticked: [],
    penalties: [],
    light: false,
    dark: false,
    failed: undefined,
    boosts: 0,
    spare: 0,
    strain: 0,
    wounds: 0,
    connected: false,
    trace: 0,
    pursued: false,
  };
}
