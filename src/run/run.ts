import type { RandomState } from '../dice/random.js';
import { isOver } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { promptedActor } from '../model/prompt.js';
import type { Proposal } from '../model/proposal.js';
import type { Scenario } from '../model/scenario.js';
import type { State, World } from '../model/state.js';
import type { History } from './history.js';

/** What the GM can take into their own hands: each physical round, the defenders' moves, and the defenders' dice. */
export const SWITCHES = ['rounds', 'defenders', 'dice'] as const;
export type Switch = (typeof SWITCHES)[number];

/** One play of a scenario, as a value: each command gives a new run, so a refused one changes nothing. */
export interface Run {
  readonly rules: RuleSet;
  readonly scenario: Scenario;
  readonly history: History;
  /** Outside the history, so that undoing does not repeat dice already seen. */
  readonly random: RandomState;
  /** The hackers who throw their own dice. */
  readonly realDice: readonly string[];
  readonly switches?: readonly Switch[];
  /** The sheets that players have sent in, by hacker. */
  readonly proposals?: Readonly<Record<string, Proposal>>;
  readonly future?: Future;
}

/** What has been undone, the latest first. Each history here continues the one before. */
export interface Future extends Pick<Run, 'history' | 'scenario'> {
  readonly future?: Future;
}

export function worldOf({ scenario, history }: Run): World {
  return withGmModifiers(scenario, history.entry.state);
}

/** The GM's modifiers reach the rules as standing ones, which every game already knows how to apply. */
export function withGmModifiers(scenario: Scenario, state: State): World {
  if (!state.helps?.length) return { scenario, state };
  const hackers = scenario.hackers.map((sheet) => {
    const helps = (state.helps ?? []).filter(({ hacker }) => hacker === sheet.id);
    return {
      ...sheet,
      modifiers: [
        ...sheet.modifiers,
        ...helps.map(({ label, value, action }) => ({ label, value, actions: action ? [action] : [] })),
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
