import { uniq } from 'es-toolkit';
import { z } from 'zod';
import type { Character } from '../../kit/character.js';
import { compiled } from '../../model/compiled.js';
import { count, freshState, hackerStateFields, ids, knownFields, stateFields, type World } from '../../model/state.js';
import { RANGES } from './combat-rolls.js';
import { ICE_KINDS } from './ice.js';
import { publicEntries } from './network.js';
import { CARERS } from './saves.js';
import type { Scenario } from './scenario.js';
import type { Sheet } from './sheet.js';

export const TAMPERINGS = ['obedience', 'personality', 'memories'] as const;

const hackerSchema = z.object({
  ...hackerStateFields,
  known: z.object({ ...knownFields, searched: ids, decrypted: ids, contacts: ids.default([]) }),
  /** The node that they are in. Without one, they are outside. */
  at: z.string().optional(),
  /** The node that they last entered or tried. Its system can act against them, even from outside. */
  facing: z.string().optional(),
  /** What has been lost of each capacity. */
  damage: z.object({ vdc: count, dtc: count, tdc: count }),
  loaded: ids,
  /** One entry for each shot fired since its weapon was last full. */
  shots: ids,
  /** Programs turned into weapons. */
  improvised: ids,
  edited: ids,
  /** The victims whose ghost key has held, and cannot be tried again today. */
  resistedBy: ids,
  /** The contacts on their sheet whom they have called in this run. */
  called: ids.default([]),
  jackingOut: z.boolean(),
  /** The failed try that their next action repeats. */
  retrying: z.object({ action: z.string(), target: z.string() }).optional(),
  noticed: z.boolean(),
  located: z.boolean(),
  /** What the way out did to them, as a sentence. */
  aftereffect: z.string().optional(),
  /** The same, for the campaign's clock. A coma's minutes are those that they can still last. */
  ailment: z
    .object({ kind: z.enum(['dazed', 'unconscious', 'coma', 'dead']), minutes: count, care: z.enum(CARERS).optional() })
    .optional(),
});

/** ICE or an administrator, once it is after someone. Its numbers are fixed when it appears. */
const foeSchema = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(ICE_KINDS),
  /** The node where it appeared, which gives its system and its looks. */
  origin: z.string(),
  quarry: z.string(),
  /** The hackers at close range. */
  close: ids,
  vdc: count,
  /** An administrator's deck. */
  dtc: count.optional(),
  bonus: z.int(),
  actions: count,
  damage: z.string(),
  lethal: z.boolean(),
  range: z.enum(RANGES),
  iq: count,
  gone: z.boolean(),
  /** It was after its quarry when they last made a try, and they have got into no node since. */
  chasing: z.boolean().optional(),
});

const systemSchema = z.object({
  id: z.string(),
  total: count,
  /** The places of the Security Steps that have been taken. */
  taken: z.array(count),
  /** How many colors worse each node has become. */
  worse: count,
  shutDown: z.boolean(),
});

export const stateSchema = z.object({
  ...stateFields,
  hackers: z.array(hackerSchema),
  systems: z.array(systemSchema),
  foes: z.array(foeSchema),
  /** The nodes whose resident ICE has come out. */
  roused: ids,
  openDoors: ids,
  ghosts: z.array(z.object({ victim: z.string(), change: z.enum([...TAMPERINGS, 'damaged']) })),
  /** The actions left in this round, each as its actor's id. */
  queue: ids,
  /** Actions of the next round that dodges and reloads have used up. */
  owed: ids,
});

export type State = z.infer<typeof stateSchema>;
export type HackerState = State['hackers'][number];
export type Foe = State['foes'][number];
export type Capacity = keyof HackerState['damage'];
export type SystemState = State['systems'][number];
export type Game = World<Scenario, State>;
export type Cyberjacker = Character<Game>;

const outlineOf = compiled((nodes: Scenario['nodes']) => ({
  systems: uniq(nodes.map(({ system }) => system)),
  entries: publicEntries(nodes).map(({ id }) => id),
}));

export function start(scenario: Scenario): State {
  const { systems, entries } = outlineOf(scenario.nodes);
  return Object.assign(freshState(scenario), {
    hackers: scenario.hackers.map((sheet) => startHacker(sheet, entries)),
    systems: systems.map(calmSystem),
    foes: [],
    roused: [],
    openDoors: [],
    ghosts: [],
    queue: [],
    owed: [],
  });
}

export function calmSystem(id: string): SystemState {
  return { id, total: 0, taken: [], worse: 0, shutDown: false };
}

function startHacker(sheet: Sheet, entries: readonly string[]): HackerState {
  return {
    id: sheet.id,
    preferences: { defense: sheet.defense },
    known: { nodes: [...entries], explored: [], assets: [], read: [], searched: [], decrypted: [], contacts: [] },
    damage: { vdc: 0, dtc: 0, tdc: 0 },
    loaded: loadedAtFirst(sheet),
    shots: [],
    improvised: [],
    edited: [],
    resistedBy: [],
    called: [],
    jackingOut: false,
    noticed: false,
    located: false,
  };
}

/** A deck runs one program of each kind at a time, and any number of miscellaneous ones. */
export function loadedAtFirst({ programs }: Sheet): string[] {
  const ready = programs.filter(({ loaded }) => loaded);
  return ready
    .filter(
      (program) => program.kind === 'miscellaneous' || ready.find(({ kind }) => kind === program.kind) === program,
    )
    .map(({ id }) => id);
}
