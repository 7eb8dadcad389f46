import { type Die, dieName, type Face } from '../dice/die.js';
import type { Figure } from '../dice/roll.js';
import type { Question, RollRequest } from './referee.js';
import { type Choice, GM } from './vocabulary.js';

/** What a paused action is waiting for. */
export type Prompt =
  | { readonly kind: 'choice'; readonly question: Question; readonly options: readonly Choice[] }
  | {
      readonly kind: 'dice';
      readonly ask: RollRequest;
      readonly dice: readonly Die[];
      readonly figures?: readonly Figure[];
      readonly forGm?: boolean;
    };

export interface Answer {
  /** Identifies what was asked, so that an answer is never replayed to a different question. */
  readonly to: string;
  readonly value: string | readonly Face[];
  /** Of a roll, so that the GM can pick it out to replace. */
  readonly label?: string;
  readonly typed?: boolean;
  /** The value is the roll's shorthand figures, and not its faces. */
  readonly short?: boolean;
}

export function promptKey(prompt: Prompt): string {
  if (prompt.kind === 'dice') return [prompt.ask.actor, ...prompt.dice.map(dieName)].join('|');
  return [prompt.question.actor, prompt.question.topic, ...prompt.options.map(({ id }) => id)].join('|');
}

export function promptedActor(prompt: Prompt): string {
  if (prompt.kind === 'choice') return prompt.question.actor;
  return prompt.forGm ? GM : prompt.ask.actor;
}
