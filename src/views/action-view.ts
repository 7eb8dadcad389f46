import { briefedNode, openObjectives, requiredDone } from '../kit/objectives.js';
import { attemptOf, detailsOf, moveOf, type Offer, offerFor, offersTo, openOffer } from '../kit/offers.js';
import { nodeOf } from '../model/network.js';
import type { Prompt } from '../model/prompt.js';
import { evaluated } from '../model/referee.js';
import type { Objective } from '../model/scenario.js';
import { byId, type Move, type Seat } from '../model/vocabulary.js';
import { oddsOf } from '../referees/odds.js';
import { hint } from '../run/autoplay.js';
import { type Run, worldOf } from '../run/run.js';
import type { ActionView, ChoiceView, PromptView, View } from './view.js';

export function actionViews(run: Run, actor: string, seat: Seat): ActionView[] {
  const world = worldOf(run);
  const all = offersTo(run.rules.actions, world, actor).filter(
    ({ action }) => !action.unlisted && (seat === 'gm' || !action.forGm),
  );
  const wanted = openObjectives(world);
  const finishes = ({ action, target }: Offer, goal: Objective): boolean =>
    goal.do === action.id && goal.target === target?.id;
  const sought = wanted
    .filter((goal) => !goal.optional && !all.some((offer) => !offer.closed && finishes(offer, goal)))
    .flatMap((goal) => briefedNode(world.scenario.nodes, goal)?.id ?? []);
  const { move: usual } = run.rules.next(world);
  const finished = world.scenario.objectives.length > 0 && requiredDone(world);
  const homeOf = (target = ''): string | undefined => nodeOf(world.scenario.nodes, target)?.id;
  const isNextStep = ({ action, target }: Move): boolean => {
    if (usual) return usual.action === action && usual.target === target;
    if (finished) return Boolean(run.rules.exits?.includes(action));
    return run.rules.approaches.includes(action) && sought.some((node) => node === homeOf(target));
  };
  return all.map((offer) => {
    const { label, help, group, forGm } = offer.action;
    const { takes, opens, asks, tick, warning } = detailsOf(offer);
    const move = moveOf(offer);
    return {
      move,
      label,
      target: offer.target?.name,
      help,
      group,
      cost: takes,
      closed: offer.closed,
      odds: oddsShown(seat, offer),
      opens,
      asks,
      tick,
      forGm,
      warning,
      objective: wanted.some((goal) => finishes(offer, goal)),
      lead: isNextStep(move),
    };
  });
}

function oddsShown(seat: Seat, offer: Offer): ActionView['odds'] {
  const attempt = offer.closed ? undefined : attemptOf(offer);
  if (!attempt) return undefined;
  return seat !== 'gm' && evaluated(attempt.secret) ? 'unknown' : oddsOf(attempt);
}

export function hintView(run: Run, hacker: string): View['hint'] {
  const command = hint(run, hacker);
  if (command.type === 'act') {
    const { target } = openOffer(run.rules.actions, worldOf(run), hacker, command);
    return { command, label: [byId(run.rules.actions, command.action).label, target?.name].join(' ').trim() };
  }
  const prompt = run.history.entry.paused?.prompt;
  if (command.type !== 'choose' || prompt?.kind !== 'choice') return undefined;
  const option = prompt.question.advice ?? command.option;
  return { command: { ...command, option }, label: byId(prompt.options, option).label };
}

export function promptView(run: Run, actor: string, seat: Seat, prompt: Prompt): PromptView {
  if (prompt.kind === 'dice')
    return { kind: 'dice', label: prompt.ask.label, help: prompt.ask.help, dice: prompt.dice, figures: prompt.figures };
  const options = prompt.options.map(({ action, ...option }): ChoiceView => {
    const offer = action && offerFor(run.rules.actions, worldOf(run), actor, { action });
    return offer ? { ...option, odds: oddsShown(seat, offer) } : option;
  });
  return { kind: 'choice', label: prompt.question.label, help: prompt.question.help, options };
}
