import { compact, mapValues, uniq } from 'es-toolkit';
import type { Details } from '../../../kit/action.js';
import { compiled } from '../../../model/compiled.js';
import type { Named } from '../../../model/vocabulary.js';
import { titled } from '../../../model/words.js';
import type { Runner } from '../runner.js';
import { isJackedIn } from '../runner.js';
import { isHindered, UNPLUGGED } from '../sheet.js';
import type { Plan } from '../state.js';
import { GROUPS, ONE_ACTION, runnerAction, whyNoAction } from '../turns.js';
import { said } from './asking.js';
import { candidates, stillTicked, takesSeveral } from './candidates.js';
import { CAST, castingAttempt, costOf, IMPROVISE, runProgram } from './casting.js';
import { isDecker, pointsLeft, whyJackedIn } from './decker.js';
import { baseCost, PROGRAMS, type ProgramId } from './programs.js';

// Running a program is two taps: the program, and then its target. Nothing is spent before the second.

interface ProgramTarget extends Named {
  readonly program?: ProgramId;
}

const PROGRAM_TARGETS = mapValues(PROGRAMS, ({ label, starred }, program) => ({
  id: program,
  name: starred ? `${label}*` : label,
  program,
}));

const EVERY_PROGRAM: readonly ProgramTarget[] = Object.values(PROGRAM_TARGETS);

/** One closed line says it as well as 26. */
const ANY_PROGRAM: readonly ProgramTarget[] = [{ id: 'any', name: 'any program' }];

const knownPrograms = compiled((programs: readonly ProgramId[]) => uniq(programs).map((id) => PROGRAM_TARGETS[id]));

/** Asked again at the second tap, since much can happen while a program is picked. */
export function whyUnable(runner: Runner, onTheFly: boolean): string | undefined {
  const { state, sheet, now } = runner;
  if (isHindered(sheet, UNPLUGGED)) return 'You are Unplugged, so you have nothing to run a program on.';
  if (!onTheFly || isJackedIn(runner)) return whyJackedIn(runner);
  if (state.turn.used.includes(IMPROVISE.id)) return 'Only once a turn.';
  return now.bennies === 0 ? 'The ante is a Benny, and you have none.' : undefined;
}

export function whyTooDear(runner: Runner, cost: number): string | undefined {
  const left = pointsLeft(runner);
  return cost > left ? `It costs ${cost} PP, and you have ${left}.` : undefined;
}

function programDetails(program: ProgramId, onTheFly: boolean): Details {
  const { rank, touch, gives } = PROGRAMS[program];
  const terms = [`${baseCost(PROGRAMS[program])} PP`, onTheFly && titled(rank), touch && 'by touch', gives[0]];
  return { takes: compact(terms).join(' · '), opens: true };
}

export const prepare = runnerAction({
  id: 'prepare',
  label: 'Run',
  help: 'Picks one of your programs. You then choose its modifiers and target, and see the odds, before anything is spent. A starred program works only against drones and synths.',
  group: GROUPS.programs,
  targets: ({ sheet, now }) => (now.plan ? [] : knownPrograms(sheet.programs)),
  closed: (runner, { program }) =>
    whyNoAction(runner) ?? whyUnable(runner, false) ?? whyTooDear(runner, baseCost(PROGRAMS[program])),
  perform({ now }, { target: { program } }): void {
    now.plan = { program, onTheFly: false, modifiers: [], targets: [] };
  },
  describe: (_, { program }) => programDetails(program, false),
});

function whyNotOnTheFly(runner: Runner): string | undefined {
  return whyNoAction(runner) ?? whyUnable(runner, true);
}

export const improvise = runnerAction({
  ...IMPROVISE,
  group: GROUPS.onTheFly,
  targets(runner) {
    if (runner.now.plan || !isDecker(runner.sheet)) return [];
    return whyNotOnTheFly(runner) ? ANY_PROGRAM : EVERY_PROGRAM;
  },
  closed: whyNotOnTheFly,
  perform({ now }, { target: { program } }): void {
    now.plan = program && { program, onTheFly: true, modifiers: [], targets: [] };
  },
  describe: (_, { program }) => (program ? programDetails(program, true) : { opens: true }),
});

/** For the actions that have targets only while a program is picked. */
function planOf({ now }: Runner): Plan {
  return now.plan as Plan;
}

/** Taking a target also takes any that are ticked. */
export const cast = runnerAction({
  ...CAST,
  group: GROUPS.running,
  targets(runner: Runner) {
    const { plan } = runner.now;
    if (!plan) return [];
    const chosen = stillTicked(runner, plan);
    return candidates(runner, plan).map(({ id, name, closed }) => {
      const ticked = chosen.includes(id);
      return { id, name, closed, ticked, plan, targets: ticked ? chosen : [...chosen, id] };
    });
  },
  closed(runner, casting) {
    const { onTheFly } = casting.plan;
    return (
      whyUnable(runner, onTheFly) ?? casting.closed ?? (onTheFly ? undefined : whyTooDear(runner, costOf(casting)))
    );
  },
  cost: ONE_ACTION,
  roll: castingAttempt,
  perform(runner, { referee, target: { plan, targets }, attempt, words }): void {
    const given = (wordsFor(plan) && said(words, '')) || undefined;
    if (!plan.onTheFly && plan.program === 'bolt') runner.now.lastBolt = plan.modifiers;
    runProgram(runner, referee, { plan, targets, words: given }, attempt);
  },
  describe(_, casting) {
    const { id, name, closed, ticked, plan, targets } = casting;
    const { label, touch } = PROGRAMS[plan.program];
    const cost = `${plan.onTheFly ? 'a Benny, and a hand worth ' : ''}${costOf(casting)} PP`;
    return {
      takes: compact([label, cost, targets.length > 1 && `with the ${targets.length - 1} ticked`]).join(' · '),
      risk: `A Critical Failure brings ${plan.onTheFly ? 'a Backfire' : 'Backlash'}`,
      warning: touch ? `It takes a touch, so the GM has to agree that ${name} is within reach.` : undefined,
      asks: wordsFor(plan),
      tick: takesSeveral(plan) && !closed ? { move: { action: 'tick-target', target: id }, ticked } : undefined,
    };
  },
});

/** The question that the player answers in their own words, if the program has one. */
function wordsFor({ program, modifiers }: Plan): string | undefined {
  if (program === 'sound') return 'What is the noise?';
  return program === 'mind-wipe' && modifiers.includes('rewrite') ? 'What does it remember instead?' : undefined;
}

function toggled(ids: readonly string[], id: string): string[] {
  return ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
}

export const tickTarget = runnerAction({
  id: 'tick-target',
  label: 'Include',
  help: 'Adds a target, or takes one out. The GM says who is in an area.',
  group: GROUPS.running,
  unlisted: true,
  targets(runner) {
    const { plan } = runner.now;
    return plan && takesSeveral(plan) ? candidates(runner, plan) : [];
  },
  closed: (_, { closed }) => closed,
  perform(runner, { target: { id } }): void {
    const plan = planOf(runner);
    plan.targets = toggled(plan.targets, id);
    plan.targets = stillTicked(runner, plan);
  },
});

const AREAS = ['medium', 'large'];

export const modify = runnerAction({
  id: 'modify',
  label: 'Modifier:',
  help: 'Adds a modifier to the program, or takes it off again.',
  group: GROUPS.running,
  targets: ({ now: { plan } }) =>
    (plan && PROGRAMS[plan.program].modifiers?.map(({ id, label, cost }) => ({ id, name: label, cost }))) ?? [],
  perform(runner, { target: { id } }): void {
    const plan = planOf(runner);
    const rest = plan.modifiers.filter((other) => other === id || !AREAS.includes(id) || !AREAS.includes(other));
    plan.modifiers = toggled(rest, id);
    plan.targets = stillTicked(runner, plan);
  },
  describe: (runner, { id, cost }) => ({
    takes: `+${cost} PP`,
    tick: { move: { action: 'modify', target: id }, ticked: planOf(runner).modifiers.includes(id) },
  }),
});

export const cancel = runnerAction({
  id: 'cancel',
  label: 'Cancel',
  help: 'Puts the program away. Nothing has been spent.',
  group: GROUPS.running,
  targets: ({ now: { plan } }) => (plan ? [{ id: plan.program, name: PROGRAMS[plan.program].label }] : []),
  perform({ now }): void {
    now.plan = undefined;
  },
});
