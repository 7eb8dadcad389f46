import { once } from 'es-toolkit';
import { actionsFor } from '../heist/actions/index.js';
import { TASK } from '../heist/actions/tasks.js';
import { isHacker } from '../kit/character.js';
import { attemptOf, detailsOf, moveOf, type Offer, offerFor, offersTo, openOffer } from '../kit/offers.js';
import type { RuleSet } from '../kit/rule-set.js';
import type { Attempt } from '../model/checks.js';
import type { Prompt } from '../model/prompt.js';
import { evaluated } from '../model/referee.js';
import type { World } from '../model/state.js';
import { byId, isCrew, type Seat } from '../model/vocabulary.js';
import { oddsOf } from '../referees/odds.js';
import { hint } from '../run/autoplay.js';
import { promptFor, type Run, storedWorld } from '../run/run.js';
import { gainBy } from './find-view.js';
import { warningIfNeeded } from './heist-view.js';
import { marksAmong } from './leads.js';
import type { ActionView, ChoiceView, PromptView, View } from './view.js';
import { warningOnDestroying } from './warnings.js';

/** What is put to `actor`, for each seat that can answer for them: the GM's, and their player's own. */
export function turnViews(
  run: Run,
  world: World,
  actor: string,
): (seat: Seat) => Pick<View, 'actions' | 'prompt' | 'hint'> {
  const { rules } = run;
  const prompt = promptFor(run, actor);
  const actions = once(() => actionViews(run, world, actor));
  const advice = once(() => (isHacker(world, actor) || isCrew(actor) ? hintView(run, world, actor) : undefined));
  return (seat) => ({
    actions: prompt ? [] : actions()(seat),
    prompt: prompt && promptView(rules, world, actor, seat, prompt),
    hint: advice(),
  });
}

/** The GM and a player are given the same object wherever they see the same. */
function actionViews(run: Run, world: World, actor: string): (seat: Seat) => ActionView[] {
  const offers = offersTo(actionsFor(run.rules, world, actor), world, actor).filter(({ action }) => !action.unlisted);
  const marksOf = marksAmong(run.rules, storedWorld(run), actor, offers);
  const listed = offers.map((offer) => {
    const { label, help, group, forGm } = offer.action;
    const { takes, about, opens, asks, wordsOptional, variant, tick, risk, warning } = detailsOf(offer);
    const move = moveOf(offer);
    const marks = marksOf(offer);
    const attempt = openAttempt(offer);
    const viewWith = (odds: ActionView['odds']): ActionView => ({
      move,
      label,
      target: offer.target?.name,
      help: about ? `${about} ${help}` : help,
      group,
      cost: takes,
      closed: offer.closed,
      odds,
      risk,
      opens,
      asks,
      wordsOptional,
      variant,
      tick,
      forGm,
      warning:
        (run.rules.exits?.includes(move.action) && warningIfNeeded(run)) ||
        warningOnDestroying(run.rules, world, actor, move) ||
        warning,
      purpose: move.action === TASK.id ? about : gainBy(run.rules, world, actor, offer, Boolean(marks.lead)),
      ...marks,
    });
    let whole: ActionView | undefined;
    return (seat: Seat): ActionView | undefined => {
      if (forGm && seat !== 'gm') return undefined;
      if (isSecretFrom(seat, attempt)) return viewWith('unknown');
      whole ??= viewWith(attempt && oddsOf(attempt));
      return whole;
    };
  });
  return (seat) => listed.map((viewFor) => viewFor(seat)).filter((view) => view !== undefined);
}

function openAttempt(offer: Offer): Attempt | undefined {
  return offer.closed ? undefined : attemptOf(offer);
}

function isSecretFrom(seat: Seat, attempt: Attempt | undefined): boolean {
  return seat !== 'gm' && Boolean(evaluated(attempt?.secret));
}

function hintView(run: Run, world: World, actor: string): View['hint'] {
  const command = hint(run, actor);
  if (command.type === 'act') {
    const { action, target } = openOffer(actionsFor(run.rules, world, actor), world, actor, command);
    return { command, label: [action.label, target?.name].join(' ').trim() };
  }
  const prompt = run.history.entry.paused?.prompt;
  if (command.type !== 'choose' || prompt?.kind !== 'choice') return undefined;
  return { command, label: byId(prompt.options, command.option).label };
}

function promptView(rules: RuleSet, world: World, actor: string, seat: Seat, prompt: Prompt): PromptView {
  if (prompt.kind === 'dice')
    return { kind: 'dice', label: prompt.ask.label, help: prompt.ask.help, dice: prompt.dice, figures: prompt.figures };
  const options = prompt.options.map(({ action, ...option }): ChoiceView => {
    const offer = action && offerFor(rules.actions, world, actor, { action });
    const attempt = offer ? openAttempt(offer) : undefined;
    return attempt ? { ...option, odds: isSecretFrom(seat, attempt) ? 'unknown' : oddsOf(attempt) } : option;
  });
  return { kind: 'choice', label: prompt.question.label, help: prompt.question.help, options };
}
