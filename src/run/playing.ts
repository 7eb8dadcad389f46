import { z } from 'zod';
import { checkFaces, type Face, splitFaces, throwDice } from '../dice/die.js';
import { InputError } from '../dice/input-error.js';
import { Random } from '../dice/random.js';
import { word } from '../model/fields.js';
import { type Answer, type Prompt, promptKey } from '../model/prompt.js';
import type { State } from '../model/state.js';
import { byId, type Move } from '../model/vocabulary.js';
import { listed } from '../model/words.js';
import { narrate } from './narration.js';
import { awaited, type Run } from './run.js';
import { playOn, playStep, stoppedRun } from './step.js';

// What whoever the run is waiting for can do: take an action, answer a question, or throw dice.

export const playSchemas = [
  z.object({ type: z.literal('act'), action: word, target: word.optional(), words: word.optional() }),
  z.object({ type: z.literal('choose'), option: word, words: word.optional() }),
  // Without faces, the table rolls this once for a player who has real dice.
  z.object({
    type: z.literal('roll'),
    faces: z.union([word, z.array(z.union([z.number(), word])).max(100)]).optional(),
    figures: z.array(z.number()).max(10).optional(),
  }),
] as const;

export type PlayCommand = z.infer<(typeof playSchemas)[number]>;

export function isPlayCommand({ type }: { readonly type: string }): boolean {
  return playSchemas.some(({ shape }) => shape.type.value === type);
}

/** Runs whatever is paused again from its start, with these answers. */
export type Resume = (run: Run, answers: readonly Answer[]) => Run;

export function play(run: Run, command: PlayCommand, resume: Resume = resumeStep): Run {
  if (command.type === 'act') return act(run, { action: command.action, target: command.target, words: command.words });
  const { paused, step, errand } = run.history.entry;
  const [answered, answer] = answerTo(run, command);
  const earlier = (errand ?? step)?.answers ?? [];
  return resume(answered, [...earlier, { ...answer, to: promptKey(paused?.prompt as Prompt) }]);
}

/** A checked answer to the open prompt, and the run as giving it leaves it. */
type Answered = [run: Run, answer: Omit<Answer, 'to'>];

function answerTo(run: Run, command: Exclude<PlayCommand, { type: 'act' }>): Answered {
  if (command.type === 'choose') return choose(run, command.option, command.words);
  return command.figures ? enterFigures(run, command.figures) : roll(run, command.faces);
}

function act(run: Run, move: Move): Run {
  const actor = requireUnfinished(run);
  requireNoPrompt(run);
  return playOn(playStep(run, run.history.entry.state, { actor, move, answers: [] }, true));
}

function choose(run: Run, option: string, words?: string): Answered {
  const prompt = run.history.entry.paused?.prompt;
  if (prompt?.kind !== 'choice') throw new InputError('There is no question to answer now.');
  const ids = prompt.options.map(({ id }) => id);
  if (!ids.includes(option)) throw new InputError(`Answer with ${listed(ids, 'or')}.`);
  const narrated = words && byId(prompt.options, option).asks ? narrate(run, words) : run;
  return [narrated, { value: option }];
}

function roll(run: Run, given: string | readonly Face[] | undefined): Answered {
  const prompt = run.history.entry.paused?.prompt;
  if (prompt?.kind !== 'dice') throw new InputError('There are no dice to roll now.');
  if (given !== undefined) {
    const value = checkFaces(prompt.dice, typeof given === 'string' ? splitFaces(given) : given);
    return [run, { value, typed: true }];
  }
  const random = new Random(run.random);
  const value = throwDice(prompt.dice, random);
  return [{ ...run, random: random.state }, { value }];
}

function enterFigures(run: Run, values: readonly number[]): Answered {
  const prompt = run.history.entry.paused?.prompt;
  if (prompt?.kind !== 'dice') throw new InputError('There are no dice to roll now.');
  const { figures } = prompt;
  if (!figures) throw new InputError('This roll has to be entered face by face.');
  if (values.length > figures.length) throw new InputError(`Enter only: ${listed(figures.map(({ label }) => label))}.`);
  const value = figures.map(({ label, least, most }, place) => {
    const figure = values[place] ?? 0;
    if (Number.isInteger(figure) && figure >= least && figure <= most) return figure;
    throw new InputError(`${label} cannot be ${figure} with these dice. It runs from ${least} to ${most}.`);
  });
  return [run, { value, typed: true, short: true }];
}

function resumeStep(run: Run, answers: readonly Answer[]): Run {
  const { paused, step } = run.history.entry;
  if (!paused || !step) throw new Error('Only a paused step can resume.');
  return playOn(playStep(run, paused.before, { ...step, answers }, true));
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
