import { compact, sortBy, takeWhile, uniq } from 'es-toolkit';
import { ledgerOf } from '../campaign/downtime.js';
import { InputError } from '../dice/input-error.js';
import { actionsFor } from '../heist/actions/index.js';
import { gameTurn } from '../heist/turns.js';
import { factsOf } from '../kit/debrief.js';
import { withHelps } from '../kit/helps.js';
import { detailsOf, moveOf, type Offer, offerFor, offersTo } from '../kit/offers.js';
import type { RuleSet } from '../kit/rule-set.js';
import { linesFor } from '../model/log.js';
import { playersIn } from '../model/players.js';
import type { Scenario } from '../model/scenario.js';
import type { World } from '../model/state.js';
import { isCrew, type Move } from '../model/vocabulary.js';
import { type Entry, type History, linksAfter } from '../run/history.js';
import type { PlayCommand } from '../run/playing.js';
import { type Run, worldOf } from '../run/run.js';

// The players' decisions in a finished run, with the snapshot before each. They hold every secret.

/** An action, or an answer to the open prompt. */
export type DecisionCommand = Exclude<PlayCommand, { type: 'roll' }>;

export interface Candidate {
  readonly label: string;
  readonly command: DecisionCommand;
}

export interface Decision {
  readonly round: number;
  readonly actor: string;
  /** Their name. */
  readonly player: string;
  /** The question, if this was an answer to one. */
  readonly asked?: string;
  readonly chosen: Candidate;
  readonly others: readonly Candidate[];
  /** The label of what was chosen names nothing that a player has not found. */
  readonly isPublic: boolean;
  /** A place in the record's `scenarios`. */
  readonly scenario: number;
  readonly from: Entry;
  /** How many decisions it stands for, up to the next one that is listed. */
  readonly span: number;
  /** Dice were thrown before the next one that is listed. */
  readonly rolled: boolean;
  /** The label of the last of those rolls that went the way of the result, whoever made it. */
  readonly decisiveRoll?: string;
}

export interface DecisionRecord {
  /** What the game calls a round. */
  readonly unit: string;
  readonly scenarios: readonly Scenario[];
  readonly decisions: readonly Decision[];
  readonly won: boolean;
  /** The run was ended from outside, so its last decision did not bring the result. */
  readonly wasStopped: boolean;
}

/** These bound what is sent, and the forecasts that follow. */
const MOST_DECISIONS = 40;
const MOST_OTHERS = 24;

type Link = History & { readonly earlier: History };

/** Of a long run, it lists decisions at even intervals. */
export function decisionsOf(run: Run): DecisionRecord {
  if (!ledgerOf(run)) throw new InputError('The chances step by step can be shown once the run is over.');
  const { rules } = run;
  const end = worldOf(run);
  const { won } = factsOf(rules, end);
  const links = latestRun(run.history);
  const all = links.filter((link) => link.earlier.scenario.objectives.length > 0 && isDecision(rules, link));
  const span = Math.ceil(all.length / MOST_DECISIONS);
  const kept = all.filter((_, place) => place % span === 0);
  const scenarios = uniq(kept.map(({ earlier }) => earlier.scenario));
  const decisions = kept.map((link, place): Decision => {
    const { state, step, paused } = link.earlier.entry;
    const until = kept[place + 1]?.length ?? Number.POSITIVE_INFINITY;
    const following = links.filter(({ length }) => length >= link.length && length < until);
    const lines = following.flatMap(({ entry }) => linesFor('gm', entry.told));
    // What is rolled after a fall, such as a save against its shock, decides nothing.
    const deciding = takeWhile(lines, ({ highlight }) => highlight !== 'down');
    const rolls = compact(deciding.map(({ roll, between }) => !between && roll));
    const actor = deciderAt(link);
    const choice = paused ? answersAt(link) : actionsAt(rules, link);
    return {
      round: state.round,
      actor,
      player: playersIn(link.earlier.scenario).find((player) => player.actor === actor)?.name ?? '',
      asked: paused?.prompt.kind === 'choice' ? paused.prompt.question.label : undefined,
      ...choice,
      isPublic: isCrew(actor) || isKnownToAll(end, choice.chosen.command),
      scenario: scenarios.indexOf(link.earlier.scenario),
      from: { state, step, paused, told: [], decided: false },
      span: Math.min(span, all.length - place * span),
      rolled: rolls.length > 0,
      decisiveRoll: rolls.findLast(({ tone }) => tone === (won ? 'good' : 'bad'))?.label,
    };
  });
  return { unit: rules.display.round, scenarios, decisions, won, wasStopped: end.state.stopped !== undefined };
}

/** Every entry of the latest run but its first. */
function latestRun(history: History): Link[] {
  let start = history;
  while (start.earlier && !linesFor('gm', start.entry.told).some(({ opensRun }) => opensRun)) start = start.earlier;
  return linksAfter(history, start.length) as Link[];
}

function worldBefore({ earlier }: Link): World {
  return withHelps({ scenario: earlier.scenario, state: earlier.entry.state });
}

function deciderAt({ entry, earlier }: Link): string {
  const prompt = earlier.entry.paused?.prompt;
  return (prompt?.kind === 'choice' ? prompt.question.actor : entry.step?.actor) ?? '';
}

function isDecision(rules: RuleSet, link: Link): boolean {
  const { entry, earlier } = link;
  const actor = deciderAt(link);
  if (!entry.step || !playersIn(earlier.scenario).some((player) => player.actor === actor)) return false;
  if (earlier.entry.paused) return answerAt(link) !== undefined;
  const world = worldBefore(link);
  // The moves of a quick-resolve are not marked as decided, though each was a choice.
  if (!entry.decided && (isCrew(actor) || gameTurn(rules, world).move)) return false;
  // A later release may no longer offer what an earlier one did.
  const offer = offerFor(actionsFor(rules, world, actor), world, actor, entry.step.move);
  return offer !== undefined && !offer.closed && !offer.action.unlisted && !offer.action.forGm;
}

function optionsAt({ earlier }: Link): Candidate[] {
  const prompt = earlier.entry.paused?.prompt;
  return prompt?.kind === 'choice'
    ? prompt.options.map(({ id, label }) => ({ label, command: { type: 'choose', option: id } }))
    : [];
}

/** Nothing, for an entry that left the prompt open, such as a narration. */
function answerAt(link: Link): Candidate | undefined {
  const given = link.entry.step?.answers[link.earlier.entry.step?.answers.length ?? 0]?.value;
  return optionsAt(link).find(({ command }) => command.type === 'choose' && command.option === given);
}

function answersAt(link: Link): { chosen: Candidate; others: Candidate[] } {
  const chosen = answerAt(link) as Candidate;
  return { chosen, others: optionsAt(link).filter(({ label }) => label !== chosen.label) };
}

function actionsAt(rules: RuleSet, link: Link): { chosen: Candidate; others: Candidate[] } {
  const [world, actor] = [worldBefore(link), deciderAt(link)];
  const actions = actionsFor(rules, world, actor);
  const move = link.entry.step?.move as Move;
  const candidate = (offer: Offer, made = moveOf(offer)): Candidate => ({
    label: compact([offer.action.label, offer.target?.name]).join(' '),
    command: { type: 'act', ...made },
  });
  const others = offersTo(actions, world, actor).filter(
    (offer) => isOption(offer) && !(offer.action.id === move.action && offer.target?.id === move.target),
  );
  return {
    chosen: candidate(offerFor(actions, world, actor, move) as Offer, move),
    others: sortBy(others, [({ action }) => Number(action.group.folded ?? false)])
      .slice(0, MOST_OTHERS)
      .map((offer) => candidate(offer)),
  };
}

/** What needs a player's own words cannot be tried for them. */
function isOption(offer: Offer): boolean {
  if (offer.closed || offer.action.unlisted || offer.action.forGm) return false;
  const { asks, wordsOptional } = detailsOf(offer);
  return !asks || Boolean(wordsOptional);
}

/** The crew hears whatever any hacker does, but one hacker may never have found what another worked on. */
function isKnownToAll({ state: { hackers } }: World, command: DecisionCommand): boolean {
  if (hackers.length === 1) return true;
  if (command.type === 'choose') return false;
  const { target } = command;
  return !target || hackers.every(({ known }) => known.nodes.includes(target) || known.assets.includes(target));
}
