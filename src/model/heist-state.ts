import { z } from 'zod';
import type { HeistEffect } from './heist.js';

const count = z.int().nonnegative();
const ids = z.array(z.string());

/** It was checked as part of a scenario or a form. */
const storedEffect = z.record(z.string(), z.unknown()) as z.ZodType<HeistEffect>;

/** What comes of an idea, besides what the game makes of its roll. */
const stakesSchema = z.object({ success: z.array(storedEffect).optional(), failure: z.array(storedEffect).optional() });

/** What a player has thought of that no list foresaw, with the GM's ruling on it. */
export const ideaSchema = stakesSchema.extend({
  words: z.string(),
  skill: z.string(),
  difficulty: count,
  /** The GM's own, in place of the difficulty. */
  targetNumber: z.int().optional(),
  turnsLeft: count,
  /** It is about to become a task. */
  kept: z.boolean().optional(),
});

const memberSchema = z.object({
  id: z.string(),
  at: z.string().optional(),
  /** The latest round in which they have acted. */
  acted: count,
  /** They wait by themselves until fewer than this many devices are in the way to this place. */
  waiting: z.object({ place: z.string(), obstacles: count }).optional(),
  /** The place that they walk on to by themselves. */
  heading: z.string().optional(),
  /** The task that they go on with by themselves. */
  working: z.string().optional(),
  /** How often they have kept watch and seen something. */
  sightings: count,
  /** The round in which they last voted to call the job off. */
  gaveUp: count.optional(),
  idea: ideaSchema.optional(),
});

const deedSchema = z.object({
  round: count,
  /** The actor, where it was one person's doing. */
  by: z.string().optional(),
  /** A kind of objective, or one of those in `heist/deeds.ts`. */
  do: z.string(),
  target: z.string(),
});

/** Each list but `crew` holds only that to which something has happened. */
export const heistStateSchema = z.object({
  /** The round up to which the clocks have ticked. */
  round: count,
  crew: z.array(memberSchema),
  /** The actors who go on waiting by themselves until they are needed, with the round in which each began. */
  standingBy: z.array(z.object({ id: z.string(), since: count })).optional(),
  /** What has been done or tried, in order, each for the first time. Objectives and the debrief's story are read from it. */
  deeds: z.array(deedSchema),
  reached: ids,
  /** The secret places and clocks that have been made known. */
  revealed: ids,
  /** The rounds that have gone into each unfinished task. */
  progress: z.array(z.object({ id: z.string(), rounds: count })),
  clocks: z.array(z.object({ id: z.string(), filled: count })),
  /** The beats that have happened. One that repeats leaves the list when its condition stops holding. */
  fired: ids,
  held: ids,
  /** Effects that happen as soon as the step that brought them is over. */
  due: z.array(z.object({ effect: storedEffect, by: z.string().optional() })),
  /** Of the idea that the GM is ruling on. */
  stakes: stakesSchema.optional(),
  /** Set by an `end` effect. */
  ending: z.object({ won: z.boolean(), text: z.string().optional() }).optional(),
});

export type HeistState = z.infer<typeof heistStateSchema>;
export type MemberState = HeistState['crew'][number];
export type Idea = z.infer<typeof ideaSchema>;
export type Stakes = z.infer<typeof stakesSchema>;
export type Deed = HeistState['deeds'][number];

interface MaybeHeist {
  readonly round: number;
  heist?: HeistState;
}

/** A run has no such state until it needs one, so a lone hacker's pays nothing for it. */
export function heistStateOf(state: MaybeHeist): HeistState {
  state.heist ??= freshHeist(state.round);
  return state.heist;
}

export function freshHeist(round: number): HeistState {
  return {
    round,
    crew: [],
    deeds: [],
    reached: [],
    revealed: [],
    progress: [],
    clocks: [],
    fired: [],
    held: [],
    due: [],
  };
}

/** An action may yet pause and run again, so its effects happen once it is over. */
export function bringAbout(state: MaybeHeist, effects: readonly HeistEffect[], by?: string): void {
  heistStateOf(state).due.push(...effects.map((effect) => ({ effect, by })));
}

export function hasDone(heist: HeistState | undefined, kind: string, target: string): boolean {
  if (heist) for (const deed of heist.deeds) if (deed.do === kind && deed.target === target) return true;
  return false;
}

export function recordDeed({ deeds }: HeistState, deed: Deed): void {
  if (!deeds.some((old) => old.by === deed.by && old.do === deed.do && old.target === deed.target)) deeds.push(deed);
}
