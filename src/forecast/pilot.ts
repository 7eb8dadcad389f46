import type { Offer } from '../kit/offers.js';
import type { Question } from '../model/referee.js';
import type { World } from '../model/state.js';
import type { Option } from '../model/vocabulary.js';

/** Plays the hackers of a simulated run in the autopilot's place. The crew and the GM stay with the autopilot. */
export interface Pilot {
  /** `stage` is the world without its helps. */
  offer(stage: World, hacker: string): Offer;
  answer(question: Question, options: readonly Option[]): string;
}
