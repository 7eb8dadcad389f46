import { compact, upperFirst } from 'es-toolkit';
import { isAchieved } from '../heist/conditions.js';
import { pressingClocks } from '../heist/pressing-clocks.js';
import { briefing } from '../kit/briefing.js';
import { type Debrief, fallsOf } from '../kit/debrief.js';
import { missedDeadline, undoneObjectives, waysTo } from '../kit/objectives.js';
import { oppositionOf } from '../kit/opposition.js';
import type { RuleSet } from '../kit/rule-set.js';
import { namesIn } from '../model/names.js';
import type { Objective } from '../model/objective.js';
import { playersIn } from '../model/players.js';
import type { HackerState } from '../model/state.js';
import { byId, GM } from '../model/vocabulary.js';
import { counted, inQuotes, listed } from '../model/words.js';
import type { Entry } from '../run/history.js';
import { type EndedRun, entryWhen } from './ended-run.js';
import { nearestMiss } from './nearest-miss.js';

/** More undone objectives than this are counted, and not named. */
const MOST_NAMED = 2;

/** Why a run was won or lost: how it ended, which `brief` says, with what became of the job and how near it was. */
export function reasonFor(rules: RuleSet, run: EndedRun, brief: Debrief): string {
  if (brief.unresolved) return brief.reason;
  const ending = run.state.heist?.ending;
  if (brief.won) return ending ? wonByBeat(rules, run, ending.text) : (wonByPlay(rules, run) ?? brief.reason);
  const cause = ending ? lostByBeat(rules, run, ending.text) : lostByPlay(rules, run, brief.reason);
  return compact([cause, nearestMiss(run)]).join(' ');
}

function wonByPlay(rules: RuleSet, run: EndedRun): string | undefined {
  const finish = finishOf(rules, run);
  if (!finish) return undefined;
  const { doer, deed } = finish;
  if (run.state.stopped) return `${doer} ${deed}, and the GM ended the run there.`;
  const { who, how } = leavingOf(run);
  return `${doer} ${deed}, and ${who === doer ? '' : `${who} `}${how}.`;
}

/** Such an ending wins whatever has become of the hackers and the objectives, so those are told as its price. */
function wonByBeat(rules: RuleSet, run: EndedRun, text = 'The job came off.'): string {
  const undone = undoneOf(rules, run);
  const finish = !undone && finishOf(rules, run);
  const prices = compact([...fallsOf(run), undone && `${undone} went undone`]);
  const price = prices.length > 0 && `It counts as a win, though ${listed(prices)}.`;
  return compact([text, finish && `${finish.doer} ${finish.deed}.`, price]).join(' ');
}

function lostByBeat(rules: RuleSet, run: EndedRun, text: string | undefined): string {
  const isTimeUp = pressingClocks(rules, run).some(({ left }) => left === 0);
  const cause = isTimeUp ? 'Time ran out' : `The run was cut short in ${unitOf(rules)} ${run.state.round}`;
  const falls = fallsOf(run).map((fall) => `${fall}.`);
  return compact([text, `${cause}${jobClause(rules, run)}.`, ...falls]).join(' ');
}

function lostByPlay(rules: RuleSet, run: EndedRun, brief: string): string {
  const { state } = run;
  const falls = listed(fallsOf(run));
  const undone = undoneOf(rules, run);
  const victor = falls && victorOf(rules, run);
  const others = state.hackers.some(({ exit }) => !exit) && missedDeadline(run) ? ' Then time ran out.' : '';
  if (victor) return `${upperFirst(victor)} had the last word${jobClause(rules, run)}: ${falls}.${others}`;
  if (falls && undone) return `With ${undone} still undone, ${falls}.${others}`;
  if (falls) return requiredOf(run).length > 0 ? `The job was done, but ${falls}.` : `${falls}.`;
  const isCalledOff = state.heist?.crew.some(({ gaveUp }) => gaveUp === state.round);
  if (state.stopped || missedDeadline(run) || isCalledOff) return `${brief.slice(0, -1)}${jobClause(rules, run)}.`;
  const { who, how } = leavingOf(run);
  return `${went(run).length > 1 ? upperFirst(who) : who} ${how}, but ${undone} went undone.`;
}

function jobClause(rules: RuleSet, run: EndedRun): string {
  const undone = undoneOf(rules, run);
  if (undone) return `, with ${undone} still undone`;
  return requiredOf(run).length > 0 ? ', though the job was done' : '';
}

function requiredOf({ scenario }: EndedRun): Objective[] {
  return scenario.objectives.filter(({ optional }) => !optional);
}

function undoneOf(rules: RuleSet, run: EndedRun): string {
  const open = undoneObjectives(run);
  if (open.length > MOST_NAMED) return counted(open.length, 'objective');
  return listed(open.map((objective) => inQuotes(objective.text ?? briefing(rules, run.scenario, objective))));
}

/** Who did the last objective that the job needed, and with how much time in hand. */
function finishOf(rules: RuleSet, run: EndedRun): { doer: string; deed: string } | undefined {
  const { scenario, state } = run;
  const index = state.done.findLast((place) => scenario.objectives[place]?.optional === false);
  const entry = index === undefined ? undefined : entryWhen(run, ({ done }) => done.includes(index));
  if (index === undefined || !entry) return undefined;
  const objective = scenario.objectives[index] as Objective;
  const way = waysTo(objective).find((each) => isAchieved(run, each)) ?? objective;
  const { length } = requiredOf(run);
  const what = inQuotes(way.text ?? objective.text ?? briefing(rules, scenario, way));
  const which = length > 1 ? `, the last of ${length} objectives,` : '';
  return { doer: doerOf(run, way, entry), deed: `pulled off ${what}${which} ${marginOf(rules, run, entry)}` };
}

/** Only a heist records its deeds. */
function doerOf({ scenario, state }: EndedRun, way: Objective, { step }: Entry): string {
  if (way.do === 'reach') return 'The crew';
  const players = playersIn(scenario);
  const by = state.heist?.deeds.find((deed) => deed.do === way.do && deed.target === way.target)?.by ?? step?.actor;
  const doer = players.length === 1 ? players[0] : players.find(({ actor }) => actor === by);
  return doer?.name ?? 'The team';
}

function marginOf(rules: RuleSet, run: EndedRun, { state }: Entry): string {
  const { scenario } = run;
  const onClocks = pressingClocks(rules, { scenario, state }).map(({ left }) => left - 1);
  const spare = Math.min(...onClocks, (scenario.deadline ?? Number.POSITIVE_INFINITY) - state.round);
  const unit = unitOf(rules);
  if (spare === Number.POSITIVE_INFINITY) return `in ${unit} ${state.round}`;
  return spare > 0 ? `in ${unit} ${state.round}, with ${spare} to spare` : `in the very last ${unit}`;
}

/** For hackers who are all out by choice. */
function leavingOf(run: EndedRun): { who: string; how: string } {
  const [first, ...others] = went(run);
  if (!first?.exit || others.length > 0) return { who: 'every hacker', how: 'got out' };
  return { who: byId(run.scenario.hackers, first.id).name, how: first.exit.how };
}

/** The hackers, less any who stayed at home. */
function went({ state, entries: [opening] }: EndedRun): HackerState[] {
  return state.hackers.filter(({ id }) => !opening?.state.hackers.some((was) => was.id === id && was.exit));
}

/** The defender in whose move a lone fall came, by name if this seat has heard it. Some falls name their own cause. */
function victorOf(rules: RuleSet, run: EndedRun): string | undefined {
  const [fallen, ...others] = run.state.hackers.filter(({ exit }) => exit && !exit.byChoice);
  if (!fallen || others.length > 0 || fallen.exit?.how.includes(' by ')) return undefined;
  const isDown = ({ id, exit }: HackerState): boolean => id === fallen.id && exit?.byChoice === false;
  const actor = entryWhen(run, ({ hackers }) => hackers.some(isDown))?.step?.actor ?? GM;
  if (actor === GM || playersIn(run.scenario).some((player) => player.actor === actor)) return undefined;
  const name = namesIn(run.scenario).get(actor);
  return name && run.lines.some(({ text }) => text.includes(name)) ? name : oppositionOf(rules, run).name;
}

function unitOf({ display }: RuleSet): string {
  return display.round.toLowerCase();
}
