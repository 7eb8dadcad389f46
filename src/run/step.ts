import { Random } from '../dice/random.js';
import { actionsFor } from '../heist/actions/index.js';
import { plannedOffer } from '../heist/autopilot/index.js';
import { applyFinds } from '../heist/finds.js';
import { settle } from '../heist/settling.js';
import { gameTurn, nextTurn } from '../heist/turns.js';
import { isHacker } from '../kit/character.js';
import { spendHelps, withHelps } from '../kit/helps.js';
import { hackersAreOut, isOver } from '../kit/objectives.js';
import { moveOf, offerFor, openOffer, perform } from '../kit/offers.js';
import { oppositionOf } from '../kit/opposition.js';
import type { RuleSet } from '../kit/rule-set.js';
import { stopStandingBy } from '../kit/waiting.js';
import { copy } from '../model/copy.js';
import { isHeist } from '../model/heist.js';
import { LIMITS } from '../model/limits.js';
import type { Opposition } from '../model/opposition.js';
import type { Scenario } from '../model/scenario.js';
import type { State } from '../model/state.js';
import { GM, isCrew, only } from '../model/vocabulary.js';
import { LiveReferee, unpausingReferee } from '../referees/live.js';
import { type Entry, historyOf, isTurn, type Step } from './history.js';
import { tellLastRound } from './last-round.js';
import { type Run, storedWorld, withEntry, worldOf } from './run.js';
import { sharedWith } from './sharing.js';

export function startRun(
  rules: RuleSet,
  scenario: Scenario,
  seed: string,
  realDice: readonly string[] = [],
  seated?: readonly string[],
): Run {
  const history = historyOf(scenario, [{ state: rules.start(scenario), told: [], decided: false }]);
  return playOn({ rules, scenario, history, random: Random.seeded(seed).state, realDice, ...(seated && { seated }) });
}

/** Plays one step on a copy of `before`, to its end or its next pause. `intercept` puts its next roll to the GM. */
export function playStep(run: Run, before: State, step: Step, decided: boolean, intercept = false): Run {
  const { rules, scenario, realDice, switches = [] } = run;
  const state = copy(before);
  const random = new Random(run.random);
  const gmRolls = intercept ? 'all' : switches.includes('dice') ? 'defenders' : undefined;
  const world = withHelps({ scenario, state });
  const opposition = (): Opposition => oppositionOf(rules, world);
  const referee = new LiveReferee({ state, random, realDice, gmRolls, recorded: step.answers, opposition });
  const offer = openOffer(actionsFor(rules, world, step.actor), world, step.actor, step.move);
  if (decided) stopStandingBy(world, step.actor);
  const prompt = referee.conduct(() => {
    perform(offer, referee, step.move.words);
    tellLastRound(rules, { scenario, state: before }, world, referee);
  });
  if (!prompt) spendHelps(state, referee.rolls);
  const entry: Entry = {
    state: sharedWith(before, state),
    step: { ...step, answers: referee.answers },
    paused: prompt && { before, prompt },
    told: referee.told,
    decided,
  };
  return withEntry({ ...run, random: random.state }, entry);
}

/** Plays queued moves, the defenders, standing orders and the clock, until a person is needed or the run is over. */
export function playOn(from: Run): Run {
  let run = settled(from);
  let turns = 0;
  while (!run.history.entry.paused && !isOver(worldOf(run))) {
    if (run.queued?.length) {
      run = settled(playQueued(run));
      continue;
    }
    const step = unattendedStep(run);
    if (!step) break;
    // A standing order that can never succeed would otherwise hang the table.
    if (turns >= LIMITS.unattendedTurns) return stoppedRun(run, 'unresolved', false);
    run = playStep(run, run.history.entry.state, step, false);
    if (isTurn(run.history.entry)) turns++;
    run = settled(run);
  }
  return run.queued && !run.history.entry.paused ? { ...run, queued: undefined } : run;
}

/** The next step, if no person has to decide on it. */
function unattendedStep(run: Run): Step | undefined {
  const { rules, seated = [] } = run;
  const { actor, move } = nextTurn(rules, worldOf(run), seated);
  if (move) return awaitsGm(run, actor) ? undefined : { actor, move, answers: [] };
  if (!isCrew(actor) || seated.includes(actor)) return undefined;
  return { actor, move: moveOf(plannedOffer(rules, storedWorld(run), actor)), answers: [] };
}

/** Whether the GM has asked to make this move, which would otherwise make itself. */
function awaitsGm(run: Run, actor: string): boolean {
  const { rules, switches = [] } = run;
  const world = worldOf(run);
  if (actor !== GM) return switches.includes('defenders') && !isHacker(world, actor) && !isCrew(actor);
  const endsPhysicalRound = hackersAreOut(world) || (rules.endsPhysicalRound?.(world) ?? true);
  return switches.includes('rounds') && world.state.round > 0 && endsPhysicalRound;
}

/** What was legal when it was chosen may no longer be, and then its player is told so and chooses again. */
function playQueued(from: Run): Run {
  const [first, ...queued] = from.queued ?? [];
  const { actor, move } = first as Omit<Step, 'answers'>;
  const run = { ...from, queued };
  const { state } = run.history.entry;
  const world = worldOf(run);
  const isTheirTurn = isCrew(actor) || gameTurn(run.rules, world).actor === actor;
  const offer = isTheirTurn ? offerFor(actionsFor(run.rules, world, actor), world, actor, move) : undefined;
  if (offer && !offer.closed) return playStep(run, state, { actor, move, answers: [] }, true);
  const line = {
    round: state.round,
    text: `What you chose can no longer be done. ${offer?.closed ?? 'Choose again.'}`,
  };
  return withEntry(run, { state, told: [[{ audience: only(actor), line }]], decided: false });
}

const SETTLE = 'settle';

export function isSettling({ step }: Entry): boolean {
  return step?.actor === GM && step.move.action === SETTLE;
}

/** With an entry for whatever follows from the latest step by a find or in a heist, if anything does. */
function settled(run: Run): Run {
  const { state: before, paused } = run.history.entry;
  if (paused || !(before.finds || before.heist || isHeist(run.scenario))) return run;
  const stage = { scenario: run.scenario, state: copy(before) };
  const random = new Random(run.random);
  const referee = unpausingReferee(run.rules, stage, random);
  if (before.finds) applyFinds({ rules: run.rules, stage, referee });
  if (stage.state.heist || isHeist(run.scenario)) settle(run.rules, stage, referee);
  tellLastRound(run.rules, { scenario: run.scenario, state: before }, stage, referee);
  const state = sharedWith(before, stage.state);
  if (state === before) return run;
  const scenario = stage.scenario === run.scenario ? undefined : stage.scenario;
  const step = { actor: GM, move: { action: SETTLE }, answers: [] };
  return withEntry({ ...run, random: random.state }, { state, step, scenario, told: referee.told, decided: false });
}

/** Ends a run from outside the fiction. */
export function stoppedRun(run: Run, stopped: NonNullable<State['stopped']>, decided: boolean): Run {
  const state = { ...run.history.entry.state, stopped };
  return withEntry({ ...run, queued: undefined }, { state, told: [], decided });
}
