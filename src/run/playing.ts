import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { word } from '../model/fields.js';
import type { State } from '../model/state.js';
import { answered, answerSchemas } from './answers.js';
import { awaited, type Run } from './run.js';
import { playOn, playStep, stoppedRun } from './step.js';

// What whoever the run is waiting for can do: take an action, answer a question, or throw dice.

export const playSchemas = [
  z.object({ type: z.literal('act'), action: word, target: word.optional(), words: word.optional() }),
  ...answerSchemas,
] as const;

export type PlayCommand = z.infer<(typeof playSchemas)[number]>;

export function isPlayCommand({ type }: { readonly type: string }): boolean {
  return playSchemas.some(({ shape }) => shape.type.value === type);
}

export function play(run: Run, command: PlayCommand): Run {
  const { state, paused, step } = run.history.entry;
  if (command.type === 'act') {
    const actor = requireUnfinished(run);
    requireNoPrompt(run);
    const move = { action: command.action, target: command.target, words: command.words };
    return playOn(playStep(run, state, { actor, move, answers: [] }, true));
  }
  const [resumed, answers] = answered(run, command);
  if (!paused || !step) throw new Error('Only a paused step can resume.');
  return playOn(playStep(resumed, paused.before, { ...step, answers }, true));
}

export function stop(run: Run, stopped: NonNullable<State['stopped']>): Run {
  requireUnfinished(run);
  return stoppedRun(run, stopped, true);
}

export function requireUnfinished(run: Run): string {
  const actor = awaited(run);
  if (!actor || run.history.entry.errand) throw new InputError('The run is over.');
  return actor;
}

export function requireNoPrompt(run: Run): void {
  if (run.history.entry.paused) throw new InputError('The open prompt has to be answered first.');
}
