import type { RandomState } from '../dice/random.js';
import { nextTurn } from '../heist/turns.js';
import { withHelps } from '../kit/helps.js';
import { isOver } from '../kit/objectives.js';
import type { RuleSet } from '../kit/rule-set.js';
import { type Prompt, promptedActor } from '../model/prompt.js';
import type { Proposal } from '../model/proposal.js';
import type { Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';
import { appended, type Entry, type History, type Step } from './history.js';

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
  /** The actors who throw their own dice. */
  readonly realDice: readonly string[];
  /** The actors of the crew whom people play. The autopilot plays the rest. */
  readonly seated?: readonly string[];
  /** Moves that were chosen while another step waited on a prompt, the first to be played first. */
  readonly queued?: readonly Pick<Step, 'actor' | 'move'>[];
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

/** The scenario and state as they are stored. */
export function storedWorld({ scenario, history }: Run): World {
  return { scenario, state: history.entry.state };
}

/** As the rules see it, with each hacker's helps on their sheet. */
export function worldOf(run: Run): World {
  return withHelps(storedWorld(run));
}

/** The open prompt, if it is put to this actor. */
export function promptFor({ history }: Run, actor: string): Prompt | undefined {
  const prompt = history.entry.paused?.prompt;
  return prompt && promptedActor(prompt) === actor ? prompt : undefined;
}

/** The actor whose decision or dice the run cannot go on without, unless it is over. */
export function awaited(run: Run): string | undefined {
  const { paused } = run.history.entry;
  if (paused) return promptedActor(paused.prompt);
  const world = worldOf(run);
  return isOver(world) ? undefined : nextTurn(run.rules, world, run.seated).actor;
}
