import { InputError } from '../dice/input-error.js';
import type { Scenario } from '../model/scenario.js';
import type { State } from '../model/state.js';
import type { Entry, History, Step } from './history.js';
import { type Run, withEntry } from './run.js';
import { playStep } from './step.js';
import { whisperIn } from './whispers.js';

export interface PastRoll {
  readonly label: string;
  /** The step that made it, with only the answers before it. */
  readonly step: Step;
  readonly before: State;
  /** As it was then, since what followed from the step may have changed it. */
  readonly scenario: Scenario;
}

const MOST_ROLLS = 8;
const MOST_ENTRIES = 40;

/** The rolls of the latest decision's action and of all that followed, the newest first. */
export function recentRolls(history: History): PastRoll[] {
  const rolls: PastRoll[] = [];
  let link = pastWhispers(history);
  for (let left = MOST_ENTRIES; left > 0 && link?.entry.step; left--) {
    const { step, decided }: Entry = link.entry;
    // An action that paused has several entries, and each pause holds the snapshot that it started from.
    const before = (link.entry.paused ?? link.earlier?.entry.paused)?.before ?? link.earlier?.entry.state;
    if (!step || !before) break;
    const { scenario } = link;
    for (const [place, { label }] of [...step.answers.entries()].reverse())
      if (label) rolls.push({ label, step: { ...step, answers: step.answers.slice(0, place) }, before, scenario });
    link = decided ? undefined : pastWhispers(link.earlier);
  }
  return rolls.slice(0, MOST_ROLLS);
}

function pastWhispers(history: History | undefined): History | undefined {
  let link = history;
  while (link && whisperIn(link.entry)) link = link.earlier;
  return link;
}

/** Goes back to just before a roll, and asks the GM for its dice. The log keeps what was first rolled. */
export function replaceRoll(run: Run, place: number): Run {
  const roll = recentRolls(run.history)[place];
  if (!roll) throw new InputError('That roll is too far back to replace. Undo to it instead.');
  const { scenario } = roll;
  const { entry } = playStep({ ...run, scenario }, roll.before, roll.step, true, true).history;
  const line = { round: entry.state.round, text: 'The GM replaces a result, and play goes on from there.' };
  const replaced: Entry = {
    ...entry,
    scenario: scenario === run.scenario ? undefined : scenario,
    told: [[{ audience: 'everyone', line }]],
  };
  return withEntry(run, replaced);
}
