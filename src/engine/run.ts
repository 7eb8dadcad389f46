import { Random, type RandomState } from '../dice/random.js';
import { isHacker } from './character.js';
import { isOver } from './debrief.js';
import { appended, type Entry, entriesOf, type History, historyOf, isTurn, type Step, upTo } from './history.js';
import { LIMITS } from './limits.js';
import { openOffer } from './moves.js';
import type { Proposal } from './proposals.js';
import { LiveReferee, promptedActor } from './referees/live.js';
import type { RuleSet } from './rule-set.js';
import type { Scenario } from './scenario.js';
import type { State, World } from './state.js';
import { GM } from './vocabulary.js';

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
interface Future extends Pick<Run, 'history' | 'scenario'> {
  readonly future?: Future;
}

/** A run as plain JSON. */
export interface SavedRun extends Pick<Run, 'scenario' | 'random' | 'realDice' | 'switches' | 'proposals'> {
  /** Those that have been undone too. */
  readonly entries: readonly Entry[];
  /** The length of the history now, and then after each redo but the last. */
  readonly undone?: readonly number[];
}

export function startRun(rules: RuleSet, scenario: Scenario, seed: string, realDice: readonly string[] = []): Run {
  const history = appended(undefined, { state: rules.start(scenario), told: [], decided: false });
  return playOn({ rules, scenario, history, random: Random.seeded(seed).state, realDice });
}

export function saveRun(run: Run): SavedRun {
  const { scenario, random, realDice, switches, proposals } = run;
  const { whole, undone } = timeline(run);
  return { scenario, random, realDice, switches, proposals, undone, entries: entriesOf(whole) };
}

/** The history as it would be with everything redone, and the places at which undoing has stopped. */
export function timeline(run: Run): { whole: History; undone: number[] } {
  const undone: number[] = [];
  let last: Future = run;
  for (; last.future; last = last.future) undone.push(last.history.length);
  return { whole: last.history, undone };
}

/** Opens from the snapshots and never by replaying, which would drift whenever a rule is corrected. */
export function openRun(rules: RuleSet, saved: SavedRun): Run {
  const { scenario, random, realDice, switches, proposals, entries, undone = [] } = saved;
  const amendments = entries.flatMap(({ amendment }, place) => (amendment ? [{ ...amendment, place }] : []));
  const first = amendments[0]?.before ?? scenario;
  const at = (history: History, future?: Future): Future => ({
    history,
    scenario: amendments.findLast(({ place }) => place < history.length)?.after ?? first,
    ...(future && { future }),
  });
  const now = undone.reduceRight((future, length) => at(upTo(future.history, length), future), at(historyOf(entries)));
  return { rules, random, realDice, switches, proposals, ...now };
}

export function worldOf({ scenario, history }: Run): World {
  return withHelp(scenario, history.entry.state);
}

/** The GM's modifiers reach the rules as standing ones, which every game already knows how to apply. */
function withHelp(scenario: Scenario, state: State): World {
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

/** Plays one step on a copy of `before`, to its end or its next pause. `intercept` puts its next roll to the GM. */
export function playStep(run: Run, before: State, step: Step, decided: boolean, intercept = false): Run {
  const { rules, scenario, realDice, switches = [] } = run;
  const state = structuredClone(before);
  const random = new Random(run.random);
  const gmRolls = intercept ? 'all' : switches.includes('dice') ? 'defenders' : undefined;
  const referee = new LiveReferee({ state, random, realDice, gmRolls, recorded: step.answers });
  const { perform } = openOffer(rules, withHelp(scenario, state), step.actor, step.move);
  const prompt = referee.conduct(() => perform(referee, step.move.words));
  if (state.helps && !prompt) state.helps = state.helps.filter(({ hacker, label }) => !referee.applied(hacker, label));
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
    if (!move || awaitsGm(run, actor)) break;
    // A standing order that can never succeed would otherwise hang the table.
    if (turns >= LIMITS.unattendedTurns) return stoppedRun(run, 'unresolved', false);
    run = playStep(run, run.history.entry.state, { actor, move, answers: [] }, false);
    if (isTurn(run.history.entry)) turns++;
  }
  return run;
}

/** Whether the GM has asked to make this move, which would otherwise make itself. */
function awaitsGm(run: Run, actor: string): boolean {
  const { rules, switches = [] } = run;
  const world = worldOf(run);
  if (actor !== GM) return switches.includes('defenders') && !isHacker(world, actor);
  return switches.includes('rounds') && world.state.round > 0 && (rules.endsPhysicalRound?.(world) ?? true);
}

/** Ends a run from outside the fiction. */
export function stoppedRun(run: Run, stopped: NonNullable<State['stopped']>, decided: boolean): Run {
  const state = { ...run.history.entry.state, stopped };
  return { ...run, history: appended(run.history, { state, told: [], decided }) };
}
