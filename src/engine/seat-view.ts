import { formsOf } from './amending.js';
import { hint } from './autoplay.js';
import { campaignView } from './campaign/campaign-view.js';
import { hasJustEnded, ledgerOf, presentWorld } from './campaign/downtime.js';
import { isHacker } from './character.js';
import { debriefOf } from './debrief.js';
import { beforeLastDecision, logOf } from './history.js';
import { latestChapter } from './log.js';
import { mapView } from './map-view.js';
import { listings, offerFor, openOffer, preferred } from './moves.js';
import { briefedNode, briefing, openObjectives, requiredDone } from './objectives.js';
import { headlineOdds } from './odds.js';
import { modifiableRolls } from './overrides.js';
import { sheetView } from './proposals.js';
import type { Prompt } from './referees/live.js';
import { recentRolls } from './rewinding.js';
import type { Offer, RuleSet, Viewer } from './rule-set.js';
import { awaited, type Run, startRun, worldOf } from './run.js';
import { type Hacker, nodeOf, type Objective, type Scenario } from './scenario.js';
import type { World } from './state.js';
import type {
  ActionView,
  ChoiceView,
  HackerView,
  ObjectiveView,
  Odds,
  Panel,
  PromptView,
  Tools,
  View,
} from './view.js';
import { byId, GM, hackerAt, type Move, type Seat, seatOf } from './vocabulary.js';
import { workingsOf } from './workings.js';

/** With the log, this is all that a seat ever receives of a run. */
export function viewOf(run: Run, seat: Seat): View {
  const { rules, scenario, history } = run;
  const world = worldOf(run);
  const viewer = viewerAt(run, seat);
  const due = awaited(run);
  // That the GM has dice to throw between runs would tell a player that something of theirs is still at stake.
  const actor = history.entry.errand && seat !== 'gm' && due === GM ? undefined : due;
  const inControl = actor !== undefined && controls(seat, actor);
  const prompt = history.entry.paused?.prompt;
  const ledger = ledgerOf(run);
  const present = ledger ? presentWorld(run) : world;
  return {
    seat,
    title: scenario.title,
    hook: scenario.hook,
    notes: seat === 'gm' ? scenario.notes : undefined,
    ruleset: { id: rules.id, name: rules.name, hue: rules.hue },
    clock: {
      unit: rules.portrayal.round,
      now: world.state.round,
      deadline: scenario.deadline,
      note: rules.portrayal.clockNote?.(world),
    },
    awaiting: actor
      ? { name: present.scenario.hackers.find(({ id }) => id === actor)?.name ?? 'the GM', you: inControl }
      : undefined,
    objectives: objectiveViews(rules, world),
    ...mapView(rules, world, viewer),
    hackers: present.scenario.hackers.map((hacker) => hackerView(run, present, hacker, seat, viewer)),
    actions: inControl && !prompt ? actionViews(run, actor, seat) : [],
    prompt: inControl && prompt ? promptView(run, actor, seat, prompt) : undefined,
    hint: inControl && isHacker(world, actor) ? hintView(run, actor) : undefined,
    canUndo: seat === 'gm' && beforeLastDecision(history) !== undefined,
    tools: seat === 'gm' ? toolsOf(run) : undefined,
    debrief: actor ? undefined : debriefOf(rules, world, hackerAt(seat)),
    campaign: ledger && campaignView(rules, ledger, seat, viewer),
    secrets:
      world.state.released && !actor
        ? latestChapter(logOf(history, 'gm')).filter(({ secret, between }) => secret && !between)
        : undefined,
  };
}

/** What a seat sees once a run has been set going. */
export function openingView(rules: RuleSet, scenario: Scenario, seat: Seat): View {
  return viewOf(startRun(rules, scenario, 'opening'), seat);
}

function toolsOf(run: Run): Tools {
  const { scenario, history, future, switches = [] } = run;
  return {
    canRedo: future !== undefined,
    switches,
    rolls: recentRolls(history).map(({ label }) => label),
    modifiable: modifiableRolls(run.rules),
    workings: workingsOf(run.rules, { scenario, state: history.entry.state }),
    forms: !ledgerOf(run) ? formsOf(run) : [],
  };
}

/** The GM can act for anyone. */
export function controls(seat: Seat, actor: string): boolean {
  return seat === 'gm' || seat === seatOf(actor);
}

function viewerAt({ scenario }: Run, seat: Seat): Viewer {
  if (seat === 'gm') return 'gm';
  return scenario.hackers.map(({ id }) => id).filter((id) => seat === 'crew' || seat === seatOf(id));
}

export function objectiveViews(rules: RuleSet, { scenario, state }: World): ObjectiveView[] {
  return scenario.objectives.map((objective, index) => {
    const detail = briefing(rules, scenario, objective);
    return {
      ...(objective.text ? { text: objective.text, detail } : { text: detail }),
      optional: objective.optional,
      done: state.done.includes(index),
    };
  });
}

function hackerView(run: Run, world: World, sheet: Hacker, seat: Seat, viewer: Viewer): HackerView {
  const { id, name } = sheet;
  const state = byId(world.state.hackers, id);
  const teammate = { id, name, exit: state.exit?.how, meters: [], effects: [], sheet: [] };
  if (viewer !== 'gm' && !viewer.includes(id)) return teammate;
  const panelIn = (shown: World): Panel => run.rules.portrayal.hacker(shown, id, viewer);
  const view = { ...teammate, ...panelIn(world) };
  // Until downtime begins, the meters agree with the debrief, and show even the damage that mends by itself.
  if (hasJustEnded(run)) view.meters = panelIn(worldOf(run)).meters;
  if (!controls(seat, id)) return view;
  const preferences = run.rules.preferences.map((preference) => ({
    ...preference,
    chosen: preferred(state, preference),
  }));
  return { ...view, controls: { realDice: run.realDice.includes(id), ...sheetView(run, id), preferences } };
}

function actionViews(run: Run, actor: string, seat: Seat): ActionView[] {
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

function hintView(run: Run, hacker: string): View['hint'] {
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

function promptView(run: Run, actor: string, seat: Seat, prompt: Prompt): PromptView {
  if (prompt.kind === 'dice')
    return { kind: 'dice', label: prompt.ask.label, help: prompt.ask.help, dice: prompt.dice, figures: prompt.figures };
  const options = prompt.options.map(({ action, ...option }): ChoiceView => {
    const offer = action && offerFor(run.rules.actions, worldOf(run), actor, { action });
    return offer ? { ...option, odds: oddsShown(run, seat, offer, `${actor} ${action}`) } : option;
  });
  return { kind: 'choice', label: prompt.question.label, help: prompt.question.help, options };
}
