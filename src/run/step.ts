import { Random } from '../dice/random.js';
import { isHacker } from '../kit/character.js';
import { isOver } from '../kit/objectives.js';
import { openOffer, perform } from '../kit/offers.js';
import type { RuleSet } from '../kit/rule-set.js';
import { copy } from '../model/copy.js';
import { LIMITS } from '../model/limits.js';
import type { Scenario } from '../model/scenario.js';
import type { State } from '../model/state.js';
import { GM } from '../model/vocabulary.js';
import { LiveReferee } from '../referees/live.js';
import { type Entry, historyOf, isTurn, type Step } from './history.js';
import { type Run, withEntry, withGmModifiers, worldOf } from './run.js';
import { sharedWith } from './sharing.js';

export function startRun(rules: RuleSet, scenario: Scenario, seed: string, realDice: readonly string[] = []): Run {
  const history = historyOf(scenario, [{ state: rules.start(scenario), told: [], decided: false }]);
  return playOn({ rules, scenario, history, random: Random.seeded(seed).state, realDice });
}

/** Plays one step on a copy of `before`, to its end or its next pause. `intercept` puts its next roll to the GM. */
export function playStep(run: Run, before: State, step: Step, decided: boolean, intercept = false): Run {
  const { rules, scenario, realDice, switches = [] } = run;
  const state = copy(before);
  const random = new Random(run.random);
  const gmRolls = intercept ? 'all' : switches.includes('dice') ? 'defenders' : undefined;
  const referee = new LiveReferee({ state, random, realDice, gmRolls, recorded: step.answers });
  const offer = openOffer(rules.actions, withGmModifiers(scenario, state), step.actor, step.move);
  const prompt = referee.conduct(() => perform(offer, referee, step.move.words));
  if (state.helps && !prompt) state.helps = state.helps.filter(({ hacker, label }) => !referee.applied(hacker, label));
  const entry: Entry = {
    state: sharedWith(before, state),
    step: { ...step, answers: referee.answers },
    paused: prompt && { before, prompt },
    told: referee.told,
    decided,
  };
  return withEntry({ ...run, random: random.state }, entry);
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
  return withEntry(run, { state, told: [], decided });
}
