import { z } from 'zod';
import { checkFaces, type Face, splitFaces, throwDice } from '../dice/die.js';
import { InputError } from '../dice/input-error.js';
import { Random } from '../dice/random.js';
import { amend } from './amending.js';
import { expecting } from './fields.js';
import { appended } from './history.js';
import { override, overrideSchemas } from './overrides.js';
import { type Answer, type Prompt, promptKey } from './referees/live.js';
import { redo, replaceRoll, undo } from './rewinding.js';
import { awaited, playOn, playStep, type Run, SWITCHES, stoppedRun } from './run.js';
import type { State } from './state.js';
import { byId, type Move } from './vocabulary.js';
import { listed } from './words.js';

const word = z.string(expecting('text')).max(400);

export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('act'), action: word, target: word.optional(), words: word.optional() }),
  z.object({ type: z.literal('choose'), option: word }),
  // Without faces, the table rolls this once for a player who has real dice.
  z.object({
    type: z.literal('roll'),
    faces: z.union([word, z.array(z.union([z.number(), word])).max(100)]).optional(),
    figures: z.array(z.number()).max(10).optional(),
  }),
  z.object({ type: z.literal('prefer'), hacker: word, preference: word, option: word }),
  z.object({ type: z.literal('use-dice'), hacker: word, real: z.boolean() }),
  z.object({ type: z.literal('switch'), which: z.enum(SWITCHES), on: z.boolean() }),
  ...overrideSchemas,
  z.object({ type: z.literal('amend'), form: word, values: z.record(word, z.string().max(2000)) }),
  z.object({ type: z.literal('replace'), roll: z.int() }),
  z.object({ type: z.literal('undo') }),
  z.object({ type: z.literal('redo') }),
  z.object({ type: z.literal('end') }),
]);

export type Command = z.infer<typeof commandSchema>;

/** Carries out a command for whoever the run is waiting on. Who may give it is the table's concern. */
export function obey(run: Run, command: Command): Run {
  if (command.type === 'undo') return undo(run);
  if (command.type === 'redo') return redo(run);
  const after = carryOut(run, command);
  return after.future && after.history !== run.history ? { ...after, future: undefined } : after;
}

function carryOut(run: Run, command: Exclude<Command, { type: 'undo' | 'redo' }>): Run {
  switch (command.type) {
    case 'act':
      return act(run, { action: command.action, target: command.target, words: command.words });
    case 'choose':
      return choose(run, command.option);
    case 'roll':
      return command.figures ? enterFigures(run, command.figures) : roll(run, command.faces);
    case 'prefer':
      return prefer(run, command.hacker, command.preference, command.option);
    case 'use-dice':
      return switchDice(run, command.hacker, command.real);
    case 'switch': {
      const others = (run.switches ?? []).filter((which) => which !== command.which);
      return playOn({ ...run, switches: command.on ? [...others, command.which] : others });
    }
    case 'replace':
      return replaceRoll(run, command.roll);
    case 'narrate':
      return override(run, command);
    case 'release':
      if (awaited(run)) throw new InputError('The secrets can be told once the run is over.');
      return override(run, command);
    case 'end':
      return stop(run, 'by-gm');
    default:
      requireUnfinished(run);
      requireNoPrompt(run);
      return playOn(command.type === 'amend' ? amend(run, command.form, command.values) : override(run, command));
  }
}

function act(run: Run, move: Move): Run {
  const actor = requireUnfinished(run);
  requireNoPrompt(run);
  return playOn(playStep(run, run.history.entry.state, { actor, move, answers: [] }, true));
}

function choose(run: Run, option: string): Run {
  const prompt = run.history.entry.paused?.prompt;
  if (prompt?.kind !== 'choice') throw new InputError('There is no question to answer now.');
  const ids = prompt.options.map(({ id }) => id);
  if (!ids.includes(option)) throw new InputError(`Answer with ${listed(ids, 'or')}.`);
  return resume(run, prompt, { value: option });
}

function roll(run: Run, given: string | readonly Face[] | undefined): Run {
  const prompt = run.history.entry.paused?.prompt;
  if (prompt?.kind !== 'dice') throw new InputError('There are no dice to roll now.');
  if (given !== undefined) {
    const value = checkFaces(prompt.dice, typeof given === 'string' ? splitFaces(given) : given);
    return resume(run, prompt, { value, typed: true });
  }
  const random = new Random(run.random);
  const value = throwDice(prompt.dice, random);
  return resume({ ...run, random: random.state }, prompt, { value });
}

function enterFigures(run: Run, values: readonly number[]): Run {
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
  return resume(run, prompt, { value, typed: true, short: true });
}

function resume(run: Run, prompt: Prompt, answer: Omit<Answer, 'to'>): Run {
  const { paused, step } = run.history.entry;
  if (!paused || !step) throw new Error('Only a paused step can resume.');
  const answers = [...step.answers, { ...answer, to: promptKey(prompt) }];
  return playOn(playStep(run, paused.before, { ...step, answers }, true));
}

/** Not during a prompt, since the paused action must run the same way again. */
function prefer(run: Run, hacker: string, preference: string, option: string): Run {
  requireUnfinished(run);
  requireNoPrompt(run);
  requireHacker(run, hacker);
  const options = run.rules.preferences.find(({ id }) => id === preference)?.options;
  if (!options?.some(({ id }) => id === option)) throw new InputError('That is not one of the preferences on offer.');
  const state = structuredClone(run.history.entry.state);
  byId(state.hackers, hacker).preferences[preference] = option;
  return { ...run, history: appended(run.history, { state, told: [], decided: false }) };
}

function switchDice(run: Run, hacker: string, real: boolean): Run {
  requireHacker(run, hacker);
  const others = run.realDice.filter((id) => id !== hacker);
  return { ...run, realDice: real ? [...others, hacker] : others };
}

export function stop(run: Run, stopped: NonNullable<State['stopped']>): Run {
  requireUnfinished(run);
  return stoppedRun(run, stopped, true);
}

function requireUnfinished(run: Run): string {
  const actor = awaited(run);
  if (!actor) throw new InputError('The run is over.');
  return actor;
}

function requireNoPrompt(run: Run): void {
  if (run.history.entry.paused) throw new InputError('The open prompt has to be answered first.');
}

function requireHacker({ scenario }: Run, hacker: string): void {
  const ids = scenario.hackers.map(({ id }) => id);
  if (!ids.includes(hacker)) throw new InputError(`There is no such hacker. Use ${listed(ids, 'or')}.`);
}
