import { z } from 'zod';
import { InputError } from '../dice/input-error.js';
import { actionsFor } from '../heist/actions/index.js';
import { crewTurns } from '../heist/turns.js';
import { openOffer } from '../kit/offers.js';
import type { Turn } from '../kit/turns.js';
import { word } from '../model/fields.js';
import type { State } from '../model/state.js';
import { isCrew, type Move } from '../model/vocabulary.js';
import { answered, answerSchemas } from './answers.js';
import { choosers } from './choosing.js';
import { awaited, type Run, worldOf } from './run.js';
import { playOn, playStep, stoppedRun } from './step.js';

// What whoever the run is waiting for can do: take an action, answer a question, or throw dice.

export const playSchemas = [
  // Without an actor, it is for whomever the run cannot go on without.
  z.object({
    type: z.literal('act'),
    action: word,
    target: word.optional(),
    words: word.optional(),
    actor: word.optional(),
  }),
  ...answerSchemas,
] as const;

export type PlayCommand = z.infer<(typeof playSchemas)[number]>;

export function isPlayCommand({ type }: { readonly type: string }): boolean {
  return playSchemas.some(({ shape }) => shape.type.value === type);
}

export function play(run: Run, command: PlayCommand): Run {
  const { paused, step } = run.history.entry;
  if (command.type === 'act')
    return act(run, command.actor, { action: command.action, target: command.target, words: command.words });
  const [resumed, answers] = answered(run, command);
  if (!paused || !step) throw new Error('Only a paused step can resume.');
  return playOn(playStep(resumed, paused.before, { ...step, answers }, true));
}

function act(run: Run, given: string | undefined, move: Move): Run {
  const due = requireUnfinished(run);
  const actor = given ?? due;
  const { state, paused } = run.history.entry;
  if (actor === due) requireNoPrompt(run);
  else if (!choosers(run).includes(actor)) throw new InputError(whyNot(run, actor));
  if (!paused) return playOn(playStep(run, state, { actor, move, answers: [] }, true));
  const world = worldOf(run);
  openOffer(actionsFor(run.rules, world, actor), world, actor, move);
  return { ...run, queued: [...(run.queued ?? []), { actor, move }] };
}

function whyNot({ queued, seated }: Run, actor: string): string {
  if (queued?.some((waiting) => waiting.actor === actor)) return 'You have chosen already.';
  if (!isCrew(actor)) return 'It is not your turn.';
  return seated?.includes(actor) ? 'You have acted this round.' : 'The autopilot plays this crew member.';
}

/** Lets the round pass for those of the crew whom it waits for, as one decision. */
export function skipCrew(run: Run): Run {
  requireUnfinished(run);
  requireNoPrompt(run);
  const late = crewTurns(run.rules, worldOf(run)).filter(({ actor, move }) => !move && run.seated?.includes(actor));
  if (late.length === 0) throw new InputError('The round is waiting for none of the crew.');
  const skip = (before: Run, { actor }: Turn, place: number): Run =>
    playStep(before, before.history.entry.state, { actor, move: { action: 'wait' }, answers: [] }, place === 0);
  return playOn(late.reduce(skip, run));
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
