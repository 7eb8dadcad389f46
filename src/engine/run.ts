import { Random, type RandomState } from '../dice/random.js';
import { isOver } from './debrief.js';
import { appended, type Entry, entriesOf, type History, historyOf, isTurn, type Step } from './history.js';
import { LIMITS } from './limits.js';
import { openOffer } from './moves.js';
import { LiveReferee, promptedActor } from './referees/live.js';
import type { RuleSet } from './rule-set.js';
import type { Scenario } from './scenario.js';
import type { State, World } from './state.js';

/** One play of a scenario, as a value: each command gives a new run, so a refused one changes nothing. */
export interface Run {
  readonly rules: RuleSet;
  readonly scenario: Scenario;
  readonly history: History;
  /** Outside the history, so that undoing does not repeat dice already seen. */
  readonly random: RandomState;
  /** The hackers who throw their own dice. */
  readonly realDice: readonly string[];
}

/** A run as plain JSON. */
export interface SavedRun extends Pick<Run, 'scenario' | 'random' | 'realDice'> {
  readonly entries: readonly Entry[];
}

export function startRun(rules: RuleSet, scenario: Scenario, seed: string, realDice: readonly string[] = []): Run {
  const history = appended(undefined, { state: rules.start(scenario), told: [], decided: false });
  return playOn({ rules, scenario, history, random: Random.seeded(seed).state, realDice });
}

export function saveRun({ scenario, random, realDice, history }: Run): SavedRun {
  return { scenario, random, realDice, entries: entriesOf(history) };
}

/**
 * Opens from the snapshots and never by replaying, which would drift whenever a rule is corrected.
 * The schemas fill in whatever an earlier release did not store.
 */
export function openRun(rules: RuleSet, { scenario, random, realDice, entries }: SavedRun): Run {
  const { stateSchema, scenarioSchema } = rules;
  const current = entries.map(
    ({ state, paused, amendment, ...entry }): Entry => ({
      ...entry,
      state: stateSchema.parse(state),
      ...(paused && { paused: { ...paused, before: stateSchema.parse(paused.before) } }),
      ...(amendment && {
        amendment: { before: scenarioSchema.parse(amendment.before), after: scenarioSchema.parse(amendment.after) },
      }),
    }),
  );
  const latest = current.findLast(({ amendment }) => amendment)?.amendment?.after ?? scenarioSchema.parse(scenario);
  return { rules, scenario: latest, history: historyOf(current), random, realDice };
}

export function worldOf({ scenario, history }: Run): World {
  return { scenario, state: history.entry.state };
}

/** The actor whose decision or dice the run is waiting for, unless it is over. */
export function awaited(run: Run): string | undefined {
  const { paused } = run.history.entry;
  if (paused) return promptedActor(paused.prompt);
  const world = worldOf(run);
  return isOver(world) ? undefined : run.rules.next(world).actor;
}

/** Plays one step on a copy of `before`, to its end or its next pause. */
export function playStep(run: Run, before: State, step: Step, decided: boolean): Run {
  const { rules, scenario, realDice } = run;
  const state = structuredClone(before);
  const random = new Random(run.random);
  const referee = new LiveReferee({ state, random, realDice, recorded: step.answers });
  const prompt = referee.conduct(openOffer(rules, { scenario, state }, step.actor, step.move).perform);
  const entry: Entry = {
    state,
    step: { ...step, answers: referee.answers },
    paused: prompt && { before, prompt },
    told: referee.told,
    decided,
  };
  return { ...run, random: random.state, history: appended(run.history, entry) };
}

/** Plays the defenders, standing orders and the clock, until a person is needed or the run is over. */
export function playOn(from: Run): Run {
  let run = from;
  let turns = 0;
  while (!run.history.entry.paused && !isOver(worldOf(run))) {
    const { actor, move } = run.rules.next(worldOf(run));
    if (!move) break;
    // A standing order that can never succeed would otherwise hang the table.
    if (turns >= LIMITS.unattendedTurns) return stoppedRun(run, 'unresolved', false);
    run = playStep(run, run.history.entry.state, { actor, move, answers: [] }, false);
    if (isTurn(run.history.entry)) turns++;
  }
  return run;
}

/** Ends a run from outside the fiction. */
export function stoppedRun(run: Run, stopped: NonNullable<State['stopped']>, decided: boolean): Run {
  const state = { ...run.history.entry.state, stopped };
  return { ...run, history: appended(run.history, { state, told: [], decided }) };
}
