import type { Highlight } from '../../model/events.js';

export type Cue = Highlight | 'move' | 'on';

/** Pitches are semitones from the game's keynote, and times are seconds. A note may slide to a second pitch. */
export type Note = readonly [pitch: number, start: number, length: number, slide?: number];

/** Good news rises and bad news falls or clashes. Highlights wait for the dice, and a call to move waits for both. */
// biome-ignore format: one cue a line
export const CUES: Record<Cue, readonly Note[]> = {
  on: [[12, 0, 0.3]],
  move: [[19, 1.3, 0.15], [24, 1.44, 0.5]],
  in: [[0, 0.3, 0.2], [7, 0.4, 0.2], [14, 0.5, 0.8]],
  door: [[-12, 0.3, 0.12], [-5, 0.45, 0.5, 7], [12, 0.85, 0.5]],
  objective: [[0, 0.3, 1], [4, 0.42, 0.9], [7, 0.54, 0.8], [12, 0.66, 1.1]],
  out: [[7, 0.3, 0.25], [5, 0.48, 0.25], [12, 0.66, 1.1], [0, 0.66, 1.1]],
  alarm: [[6, 0.3, 0.55, 13], [-6, 0.3, 0.55, 1], [6, 0.8, 0.7, 13], [-6, 0.8, 0.7, 1]],
  ice: [[25, 0.3, 0.3, 13], [-11, 0.45, 1], [-12, 0.45, 1]],
  trace: [[18, 0.3, 0.1], [18, 0.62, 0.1], [18, 0.84, 0.1], [18, 0.98, 0.1], [19, 1.08, 0.6]],
  'last-round': [[-12, 0.3, 0.7], [-5, 0.3, 0.7], [-12, 0.85, 1.2], [-6, 0.85, 1.2]],
  down: [[7, 0.3, 1.4, -17], [6, 0.3, 1.4, -24]],
};

/** A wave, and a second one that bends it: how many times as fast, and how deeply. */
export type Timbre = readonly [wave: OscillatorType, ratio: number, depth: number];

/** One for each sixth of the color wheel: a horn, a pluck, a chip, glass, a buzzer and a gong. */
export const TIMBRES = [
  ['sine', 1, 2],
  ['triangle', 2, 1],
  ['square', 1, 0.1],
  ['sine', 4, 0.8],
  ['sawtooth', 0.5, 0.4],
  ['sine', 1.41, 2],
] as const satisfies readonly Timbre[];
