import { memoize, range, sumBy } from 'es-toolkit';
import { Random } from '../dice/random.js';
import { actionsFor } from '../heist/actions/index.js';
import { applyFinds } from '../heist/finds.js';
import type { Stage } from '../heist/reshaping.js';
import { settle } from '../heist/settling.js';
import { spendHelps, withHelps } from '../kit/helps.js';
import { firstOpen, moveOf, offersTo, perform } from '../kit/offers.js';
import type { RuleSet } from '../kit/rule-set.js';
import { copy } from '../model/copy.js';
import { promptKey } from '../model/prompt.js';
import type { World } from '../model/state.js';
import { seatOf } from '../model/vocabulary.js';
import { ReplayingReferee } from '../referees/replaying.js';
import { SimulatedReferee } from '../referees/simulated.js';
import type { Step } from '../run/history.js';
import type { PlayCommand } from '../run/playing.js';
import { promptFor, type Run, storedWorld, worldOf } from '../run/run.js';
import { imaginedScenario } from './imagine.js';
import { playOut } from './unattended.js';

/** An action, or an answer to a prompt. */
export type Decision = Exclude<PlayCommand, { type: 'roll' }>;

/**
 * Whether the run is won if the hacker decides so and the autopilot plays on. Trials of one number share their world and
 * their dice. One in which the decision never comes up says nothing.
 */
export type Trial = (decision: Decision, number: number) => boolean | undefined;

/** Each new world costs the rules their tables, so trials take turns among a few. */
const WORLDS = 8;

/** All that a hacker whom the run is waiting for may decide now. */
export function openDecisions(run: Run, hacker: string): Decision[] {
  const prompt = promptFor(run, hacker);
  if (prompt) return prompt.kind === 'choice' ? prompt.options.map(({ id }) => ({ type: 'choose', option: id })) : [];
  const world = worldOf(run);
  return offersTo(actionsFor(run.rules, world, hacker), world, hacker)
    .filter(({ action, closed }) => !closed && !action.forGm)
    .map((offer) => ({ type: 'act', ...moveOf(offer) }));
}

/** Of winning, if the autopilot plays on from the decision. */
export function chanceOf(trial: Trial, decision: Decision, trials: number): number {
  const results = range(trials).flatMap((number) => trial(decision, number) ?? []);
  return sumBy(results, Number) / Math.max(1, results.length);
}

/** In worlds that the hacker imagines from what they know. */
export function imaginedTrials(run: Run, hacker: string, seed: string): Trial {
  const { rules } = run;
  const imagined = memoize((draw: number): World => {
    const world = { ...beforeStep(run), scenario: imaginedScenario(rules, storedWorld(run), hacker, draw) };
    return rules.autopilot.imagine?.(world, hacker, Random.seeded(`${seed}/world/${draw}`)) ?? world;
  });
  return trialsIn((number) => imagined(number % WORLDS), run, hacker, seed);
}

/** In the world as it is, which shows what a decision was really worth. */
export function realTrials(run: Run, hacker: string, seed: string): Trial {
  return trialsIn(() => beforeStep(run), run, hacker, seed);
}

function beforeStep({ scenario, history: { entry } }: Run): World {
  return { scenario, state: entry.paused?.before ?? entry.state };
}

function trialsIn(worldFor: (number: number) => World, run: Run, hacker: string, seed: string): Trial {
  return (decision, number) => {
    const { scenario, state } = worldFor(number);
    const stage = { scenario, state: copy(state) };
    const random = Random.seeded(`${seed}/${number}`);
    if (!tryStep(run.rules, stage, stepWith(run, hacker, decision), hacker, random)) return undefined;
    return playOut(run.rules, stage, random).won;
  };
}

function stepWith({ history: { entry } }: Run, hacker: string, decision: Decision): Step {
  if (decision.type === 'act') return { actor: hacker, move: decision, answers: [] };
  const { step, paused } = entry;
  if (!step || !paused) throw new Error('Only a paused step takes an answer.');
  return { ...step, answers: [...step.answers, { to: promptKey(paused.prompt), value: decision.option }] };
}

/** Plays a step in place, and says whether it went as the hacker has seen it go. */
function tryStep(
  rules: RuleSet,
  stage: Stage,
  { actor, move, answers }: Step,
  hacker: string,
  random: Random,
): boolean {
  const world = withHelps(stage);
  const offer = firstOpen(actionsFor(rules, world, actor), world, actor, [move]);
  if (!offer) return false;
  const onward = new SimulatedReferee(random, rules.autopilot, stage);
  const referee = new ReplayingReferee(answers, seatOf(hacker), onward);
  perform(offer, answers.length > 0 ? referee : onward, move.words);
  spendHelps(stage.state, onward.rolls);
  if (stage.state.finds) applyFinds({ rules, stage, referee: onward });
  if (stage.state.heist) settle(rules, stage, onward);
  return referee.isComplete;
}
