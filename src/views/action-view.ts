import type { Offer } from '../kit/action.js';
import { listings, offerFor, openOffer } from '../kit/moves.js';
import { briefedNode, openObjectives, requiredDone } from '../kit/objectives.js';
import { nodeOf } from '../model/network.js';
import type { Prompt } from '../model/prompt.js';
import type { Objective } from '../model/scenario.js';
import type { Odds } from '../model/view-parts.js';
import { byId, type Move, type Seat } from '../model/vocabulary.js';
import { headlineOdds } from '../referees/odds.js';
import { hint } from '../run/autoplay.js';
import { type Run, worldOf } from '../run/run.js';
import type { ActionView, ChoiceView, PromptView, View } from './view.js';

export function actionViews(run: Run, actor: string, seat: Seat): ActionView[] {
  const world = worldOf(run);
  const all = listings(run.rules, world, actor).filter(
    ({ action }) => !action.unlisted && (seat === 'gm' || !action.forGm),
  );
  const wanted = openObjectives(world);
  const finishes = ({ action, target }: Move, goal: Objective): boolean => goal.do === action && goal.target === target;
  const sought = wanted
    .filter((goal) => !goal.optional && !all.some(({ move, offer }) => !offer.closed && finishes(move, goal)))
    .flatMap((goal) => briefedNode(world.scenario.nodes, goal)?.id ?? []);
  const { move: usual } = run.rules.next(world);
  const finished = world.scenario.objectives.length > 0 && requiredDone(world);
  const homeOf = (target = ''): string | undefined => nodeOf(world.scenario.nodes, target)?.id;
  return all.map(({ action, offer, move }) => ({
    move,
    label: action.label,
    target: offer.target?.name,
    help: action.help,
    group: action.group,
    cost: offer.cost,
    closed: offer.closed,
    odds: oddsShown(run, seat, offer, `${actor} ${move.action} ${move.target}`),
    opens: offer.opens,
    asks: offer.asks,
    tick: offer.tick,
    forGm: action.forGm,
    warning: offer.warning,
    objective: wanted.some((goal) => finishes(move, goal)),
    lead: usual
      ? usual.action === move.action && usual.target === move.target
      : finished
        ? Boolean(run.rules.exits?.includes(action.id))
        : run.rules.approaches.includes(action.id) && sought.some((node) => node === homeOf(move.target)),
  }));
}

/** Odds are the dearest part of a view, and the GM's screen shows the same ones as the hacker's. */
const oddsOfRun = new WeakMap<Run, Map<string, Odds>>();

function oddsShown(run: Run, seat: Seat, { headline, closed }: Offer, key: string): ActionView['odds'] {
  if (!headline || closed) return undefined;
  if (headline.secret && seat !== 'gm') return 'unknown';
  const known = oddsOfRun.get(run) ?? new Map<string, Odds>();
  const odds = known.get(key) ?? headlineOdds(headline);
  oddsOfRun.set(run, known.set(key, odds));
  return odds;
}

export function hintView(run: Run, hacker: string): View['hint'] {
  const command = hint(run, hacker);
  if (command.type === 'act') {
    const { target } = openOffer(run.rules, worldOf(run), hacker, command);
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
    return offer ? { ...option, odds: oddsShown(run, seat, offer, `${actor} ${action}`) } : option;
  });
  return { kind: 'choice', label: prompt.question.label, help: prompt.question.help, options };
}
