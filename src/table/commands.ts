import { z } from 'zod';
import { doDowntimeTask } from '../campaign/downtime.js';
import {
  accept,
  decline,
  proposalSchemas,
  propose,
  withdraw,
  withProposalsClosed,
  withProposalsReopened,
} from '../campaign/proposals.js';
import { upkeepOf } from '../campaign/tasks.js';
import { InputError } from '../dice/input-error.js';
import { amend, releaseSecrets, worksInPrompts } from '../edits/amend.js';
import { changeSetting } from '../edits/change-setting.js';
import { copy } from '../model/copy.js';
import { word } from '../model/fields.js';
import { LIMITS } from '../model/limits.js';
import { playersIn } from '../model/players.js';
import type { State } from '../model/state.js';
import { byId, isCrew } from '../model/vocabulary.js';
import { listed } from '../model/words.js';
import { answered } from '../run/answers.js';
import { quickResolve } from '../run/autoplay.js';
import { narrate } from '../run/narration.js';
import { shareNote } from '../run/notes.js';
import { replaceRoll } from '../run/past-rolls.js';
import { play, playSchemas, requireNoPrompt, requireUnfinished, skipCrew, stop } from '../run/playing.js';
import { awaited, type Run, SWITCHES, withEntry } from '../run/run.js';
import { withoutAbsent } from '../run/seated.js';
import { playOn } from '../run/step.js';
import { redo, undo } from '../run/undo.js';
import { whisper } from '../run/whispers.js';
import { applyCrewSeatCommand, crewSeatSchemas } from './crew-seats.js';

/** An amendment or a downtime task. Only a hacker's own downtime task names the `hacker`. */
const formSchema = z.object({
  type: z.literal('form'),
  form: word,
  hacker: word.optional(),
  values: z.record(word, z.string().max(2000)),
});

export const commandSchema = z.discriminatedUnion('type', [
  ...playSchemas,
  z.object({ type: z.literal('quick-resolve') }),
  z.object({ type: z.literal('prefer'), hacker: word, preference: word, option: word }),
  z.object({ type: z.literal('skip') }),
  // `hacker` may be a crew member's actor too.
  z.object({ type: z.literal('use-dice'), hacker: word, real: z.boolean() }),
  z.object({ type: z.literal('switch'), which: z.enum(SWITCHES), on: z.boolean() }),
  z.object({ type: z.literal('narrate'), text: z.string().max(2000), voice: z.literal('opposition').optional() }),
  // `player` and `holder` are actors. The table fills `fromGm` in from the seat.
  z.object({
    type: z.literal('whisper'),
    player: word,
    fromGm: z.boolean().optional(),
    text: z.string().max(LIMITS.whisper),
  }),
  z.object({ type: z.literal('share'), holder: word, note: z.int() }),
  z.object({ type: z.literal('set'), path: word, value: word }),
  z.object({ type: z.literal('release') }),
  ...proposalSchemas,
  ...crewSeatSchemas,
  formSchema,
  z.object({ type: z.literal('replace'), roll: z.int() }),
  z.object({ type: z.literal('undo') }),
  z.object({ type: z.literal('redo') }),
  z.object({ type: z.literal('end') }),
]);

export type Command = z.infer<typeof commandSchema>;

/** Carries out a command for whoever the run is waiting on. Who may give it is the table's concern. */
export function applyCommand(run: Run, command: Command): Run {
  switch (command.type) {
    case 'act':
      return play(run, command);
    case 'choose':
    case 'roll': {
      const { errand: task } = run.history.entry;
      if (!task) return play(run, command);
      const [resumed, answers] = answered(run, command);
      return doDowntimeTask(resumed, task, answers);
    }
    case 'undo':
      return withProposalsReopened(undo(run));
    case 'redo':
      return withProposalsClosed(redo(run), run.history);
    case 'quick-resolve':
      return quickResolve(run);
    case 'skip':
      return skipCrew(run);
    case 'prefer':
      return prefer(run, command.hacker, command.preference, command.option);
    case 'use-dice':
      return switchDice(run, command.hacker, command.real);
    case 'seat':
    case 'set-skills':
      return applyCrewSeatCommand(run, command);
    case 'switch': {
      const others = (run.switches ?? []).filter((which) => which !== command.which);
      return playOn({ ...run, switches: command.on ? [...others, command.which] : others });
    }
    case 'propose':
      requireHacker(run, command.hacker);
      return propose(run, command.hacker, command.sheet);
    case 'withdraw':
      return withdraw(run, command.hacker);
    case 'decline':
      return decline(run, command.hacker);
    case 'accept':
      requireHacker(run, command.hacker);
      requireNoPrompt(run);
      return playOn(accept(run, command.hacker, command.sheet, command.unasked));
    case 'form':
      return submitForm(run, command);
    case 'set':
      requireUnfinished(run);
      requireNoPrompt(run);
      return playOn(changeSetting(run, command.path, command.value));
    case 'replace':
      return replaceRoll(run, command.roll);
    case 'narrate':
      return narrate(run, command.text, command.voice);
    case 'whisper':
      return whisper(run, command.player, command.fromGm ?? true, command.text);
    case 'share':
      return shareNote(run, command.holder, command.note);
    case 'release':
      if (awaited(run)) throw new InputError('The secrets can be told once the run is over.');
      return releaseSecrets(run);
    case 'end':
      return stop(run, 'by-gm');
  }
}

function submitForm(run: Run, { form, hacker, values }: z.infer<typeof formSchema>): Run {
  const isAmendment = hacker === undefined && !upkeepOf(run.rules).some(({ id }) => id === form);
  if (isAmendment) requireUnfinished(run);
  if (!(isAmendment && worksInPrompts(run, form))) requireNoPrompt(run);
  if (hacker !== undefined) requireHacker(run, hacker);
  return isAmendment
    ? playOn(amend(withoutAbsent(run), form, values))
    : doDowntimeTask(run, { chore: form, hacker, values });
}

/** A paused action must run the same way again, and only a crew member's is sure to. */
function prefer(run: Run, hacker: string, preference: string, option: string): Run {
  requireUnfinished(run);
  const { state, step, paused } = run.history.entry;
  if (!step || !isCrew(step.actor)) requireNoPrompt(run);
  requireHacker(run, hacker);
  const options = run.rules.preferences.find(({ id }) => id === preference)?.options;
  if (!options?.some(({ id }) => id === option)) throw new InputError('That is not one of the preferences on offer.');
  const preferring = (before: State): State => {
    const after = copy(before);
    byId(after.hackers, hacker).preferences[preference] = option;
    return after;
  };
  const prompt = paused && { step, paused: { ...paused, before: preferring(paused.before) } };
  return withEntry(run, { state: preferring(state), ...prompt, told: [], decided: false });
}

function switchDice(run: Run, hacker: string, real: boolean): Run {
  if (!playersIn(run.scenario).some(({ actor }) => actor === hacker)) requireHacker(run, hacker);
  const others = run.realDice.filter((id) => id !== hacker);
  return { ...run, realDice: real ? [...others, hacker] : others };
}

function requireHacker({ scenario }: Run, hacker: string): void {
  const ids = scenario.hackers.map(({ id }) => id);
  if (!ids.includes(hacker)) throw new InputError(`There is no such hacker. Use ${listed(ids, 'or')}.`);
}
