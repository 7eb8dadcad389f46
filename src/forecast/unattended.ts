import { Random } from '../dice/random.js';
import { actionsFor } from '../heist/actions/index.js';
import { plannedOffer } from '../heist/autopilot/index.js';
import { applyFinds } from '../heist/finds.js';
import type { Stage } from '../heist/reshaping.js';
import { settle } from '../heist/settling.js';
import { nextTurn } from '../heist/turns.js';
import { type Facts, factsOf } from '../kit/debrief.js';
import { spendHelps, withHelps } from '../kit/helps.js';
import { isOver, requiredDone } from '../kit/objectives.js';
import { type Offer, openOffer, perform } from '../kit/offers.js';
import type { RuleSet } from '../kit/rule-set.js';
import { copy } from '../model/copy.js';
import { isHeist } from '../model/heist.js';
import { LIMITS } from '../model/limits.js';
import type { Scenario } from '../model/scenario.js';
import { GM, isCrew } from '../model/vocabulary.js';
import { SimulatedReferee } from '../referees/simulated.js';
import { hint } from '../run/autoplay.js';
import { type Entry, historyOf } from '../run/history.js';
import { play } from '../run/playing.js';
import { awaited, type Run } from '../run/run.js';
import { playOn } from '../run/step.js';
import type { Pilot } from './pilot.js';

export interface Ending extends Facts {
  /** How many times a hacker had to pick an action or answer a prompt. */
  readonly decisions: number;
}

/** One whole run by the autopilot. */
export function playUnattended(rules: RuleSet, scenario: Scenario, seed: string): Ending {
  return playOut(rules, { scenario, state: rules.start(scenario) }, Random.seeded(seed));
}

/** Hears how a run goes, without the cost of a log. */
export interface RunObserver {
  /** Anyone took a step, whether or not it took a tap. */
  stepped(): void;
  /** A hacker or a crew member picked an action or answered a prompt. A crew member's plain wait is not counted. */
  decided(actor: string): void;
  /** A hacker picked this target. */
  aimed(target: string): void;
  /** The last required objective was done, in a turn that began in this round. */
  finished(round: number): void;
}

/** Tells an observer of a move that a player picked. */
export function reportMove(observer: RunObserver, actor: string, action: string, target: string | undefined): void {
  if (!isCrew(actor) || action !== 'wait') observer.decided(actor);
  if (target !== undefined && !isCrew(actor)) observer.aimed(target);
}

/** Plays `stage` to its end, in place and with no history. */
export function playOut(rules: RuleSet, stage: Stage, random: Random, observer?: RunObserver, pilot?: Pilot): Ending {
  const { state } = stage;
  let decisions = 0;
  const referee = new SimulatedReferee(random, rules.autopilot, stage, (question, options) => {
    observer?.decided(question.actor);
    if (isCrew(question.actor)) return undefined;
    decisions++;
    return pilot?.answer(question, options);
  });
  const chosenFor = (actor: string): Offer =>
    pilot && !isCrew(actor) ? pilot.offer(stage, actor) : plannedOffer(rules, stage, actor);
  let turns = 0;
  let isDone = requiredDone(stage);
  if (isHeist(stage.scenario)) settle(rules, stage, referee);
  while (!isOver(stage)) {
    if (turns >= LIMITS.unattendedTurns) {
      state.stopped = 'unresolved';
      break;
    }
    const world = withHelps(stage);
    const turn = nextTurn(rules, world);
    const { actor, move } = turn;
    const offer =
      turn.offer ?? (move ? openOffer(actionsFor(rules, world, actor), world, actor, move) : chosenFor(actor));
    if (actor !== GM) turns++;
    if (actor !== GM && !move) {
      if (!isCrew(actor)) decisions++;
      if (observer) reportMove(observer, actor, offer.action.id, offer.target?.id);
    }
    const { round } = state;
    const doneBefore = state.done.length;
    perform(offer, referee);
    observer?.stepped();
    if (referee.rolls.length > 0) spendHelps(state, referee.rolls.splice(0));
    if (state.finds) applyFinds({ rules, stage, referee });
    if (state.heist) settle(rules, stage, referee);
    if (isDone || state.done.length === doneBefore || !requiredDone(stage)) continue;
    isDone = true;
    observer?.finished(round);
  }
  return Object.assign(factsOf(rules, stage), { decisions });
}

/** Only the live referee can finish a paused action, so it plays until none is. */
export function stageForSimulation(rules: RuleSet, scenario: Scenario, from: Entry, seed: string): Stage {
  let run: Run = playOn({
    rules,
    scenario,
    history: historyOf(scenario, [from]),
    random: Random.seeded(seed).state,
    realDice: [],
  });
  while (run.history.entry.paused) run = play(run, hint(run, awaited(run) as string));
  return { scenario: run.scenario, state: copy(run.history.entry.state) };
}
