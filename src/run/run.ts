import type { RandomState } from '../dice/random.js';
import { isOver } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { promptedActor } from '../model/prompt.js';
import type { Proposal } from '../model/proposal.js';
import type { Scenario } from '../model/scenario.js';
import type { State, World } from '../model/state.js';
import { appended, type Entry, type History } from './history.js';

/** What the GM can take into their own hands: each physical round, the defenders' moves, and the defenders' dice. */
export const SWITCHES = ['rounds', 'defenders', 'dice'] as const;
export type Switch = (typeof SWITCHES)[number];

/** One play of a scenario, as a value: each command gives a new run, so a refused one changes nothing. */
export interface Run {
  readonly rules: RuleSet;
  /** The history's, which `at` keeps it equal to. */
  readonly scenario: Scenario;
  readonly history: History;
  /** Outside the history, so that undoing does not repeat dice already seen. */
  readonly random: RandomState;
  /** The hackers who throw their own dice. */
  readonly realDice: readonly string[];
  readonly switches?: readonly Switch[];
  /** The sheets that players have sent in, by hacker. */
  readonly proposals?: Readonly<Record<string, Proposal>>;
  /** The history as each redo would leave it, the next one first. */
  readonly future?: readonly History[];
}

/** The run at another point of its history. */
export function at(run: Omit<Run, 'scenario' | 'history'>, history: History, future?: readonly History[]): Run {
  return { ...run, scenario: history.scenario, history, future };
}

/** Something new has happened, so what was undone can no longer be redone. */
export function withEntry(run: Run, entry: Entry): Run {
  return at(run, appended(run.history, entry));
}

export function worldOf({ scenario, history }: Run): World {
  return withGmModifiers(scenario, history.entry.state);
}

/** The GM's modifiers reach the rules as standing ones, which every game already knows how to apply. */
export function withGmModifiers(scenario: Scenario, state: State): World {
  if (!state.helps?.length) return { scenario, state };
  const hackers = scenario.hackers.map((sheet) => {
    const own = (state.helps ?? []).filter(({ hacker }) => hacker === sheet.id);
    return {
      ...sheet,
      modifiers: [
        ...sheet.modifiers,
        ...own.map(({ label, value, action }) => ({ label, value, actions: action ? [action] : [] })),
      ],
    };
  });
  return { scenario: { ...scenario, hackers }, state };
}

/** The actor whose decision or dice the run is waiting for, unless it is over. */
export function awaited(run: Run): string | undefined {
  const { paused } = run.history.entry;
  if (paused) return promptedActor(paused.prompt);
  const world = worldOf(run);
  return isOver(world) ? undefined : run.rules.next(world).actor;
}
