import { z } from 'zod';
import { checkFaces, type Face, splitFaces, throwDice } from '../dice/die.js';
import { InputError } from '../dice/input-error.js';
import { Random } from '../dice/random.js';
import { word } from '../model/fields.js';
import { type Answer, type Prompt, promptKey } from '../model/prompt.js';
import { byId } from '../model/vocabulary.js';
import { listed } from '../model/words.js';
import { narrate } from './narration.js';
import type { Run } from './run.js';

export const answerSchemas = [
  z.object({ type: z.literal('choose'), option: word, words: word.optional() }),
  // Without faces, the table rolls this once for a player who has real dice.
  z.object({
    type: z.literal('roll'),
    faces: z.union([word, z.array(z.union([z.number(), word])).max(100)]).optional(),
    figures: z.array(z.number()).max(10).optional(),
  }),
] as const;

type AnswerCommand = z.infer<(typeof answerSchemas)[number]>;

type PromptOf<Kind> = Extract<Prompt, { kind: Kind }>;

/** Checks an answer to the open prompt. Gives the run as answering leaves it, and all that the paused action now has. */
export function answered(run: Run, command: AnswerCommand): [run: Run, answers: Answer[]] {
  const { paused, step, errand } = run.history.entry;
  const prompt = paused?.prompt;
  const earlier = (errand ?? step)?.answers ?? [];
  if (command.type === 'choose') {
    if (prompt?.kind !== 'choice') throw new InputError('There is no question to answer now.');
    const { id, asks } = checkedOption(prompt, command.option);
    const narrated = command.words && asks ? narrate(run, command.words) : run;
    return [narrated, [...earlier, { value: id, to: promptKey(prompt) }]];
  }
  if (prompt?.kind !== 'dice') throw new InputError('There are no dice to roll now.');
  const random = new Random(run.random);
  const dice = command.figures ? checkedFigures(prompt, command.figures) : facesFor(prompt, command.faces, random);
  return [{ ...run, random: random.state }, [...earlier, { ...dice, to: promptKey(prompt) }]];
}

function checkedOption({ options }: PromptOf<'choice'>, option: string): PromptOf<'choice'>['options'][number] {
  const ids = options.map(({ id }) => id);
  if (!ids.includes(option)) throw new InputError(`Answer with ${listed(ids, 'or')}.`);
  return byId(options, option);
}

function facesFor(
  { dice }: PromptOf<'dice'>,
  typed: string | readonly Face[] | undefined,
  random: Random,
): Omit<Answer, 'to'> {
  if (typed === undefined) return { value: throwDice(dice, random) };
  return { value: checkFaces(dice, typeof typed === 'string' ? splitFaces(typed) : typed), typed: true };
}

function checkedFigures({ figures }: PromptOf<'dice'>, values: readonly number[]): Omit<Answer, 'to'> {
  if (!figures) throw new InputError('This roll has to be entered face by face.');
  if (values.length > figures.length) throw new InputError(`Enter only: ${listed(figures.map(({ label }) => label))}.`);
  const value = figures.map(({ label, least, most }, place) => {
    const figure = values[place] ?? 0;
    if (Number.isInteger(figure) && figure >= least && figure <= most) return figure;
    throw new InputError(`${label} cannot be ${figure} with these dice. It runs from ${least} to ${most}.`);
  });
  return { value, typed: true, short: true };
}
