import type { Rule } from '../../../kit/action.js';
import { charactersOf } from '../../../kit/character.js';
import type { OldAction, OldOffer } from '../../../kit/old-actions.js';
import type { Named } from '../../../model/vocabulary.js';
import { titled } from '../../../model/words.js';
import type { Runner } from '../runner.js';
import type { Game } from '../state.js';
import { GROUPS, regular, runnerAction, whyBusy, whyShaken } from '../turns.js';
import { CAST, Casting, IMPROVISE, type Plan } from './casting.js';
import { isDecker, pointsLeft, whyJackedIn } from './decker.js';
import { dispellable } from './dispel.js';
import { isWilling } from './effects.js';
import { isInfected } from './malware.js';
import { baseCost, coversArea, PROGRAM_IDS, PROGRAMS, type ProgramId } from './programs.js';
import { standingOf, targetOf } from './scene.js';
import type { Target } from './targets.js';

// Running a program is two taps: the program, and then its target. Nothing is spent before the second.

const RUN: Rule = {
  id: 'prepare',
  label: 'Run',
  help: 'Picks one of your programs. You then choose its modifiers and target, and see the odds, before anything is spent. A starred program works only against drones and synths.',
};

/** Asked again at the second tap, since much can happen while a program is picked. */
function whyUnable(runner: Runner, onTheFly: boolean): string | undefined {
  const { state, now } = runner;
  if (!onTheFly || now.sessions.length > 0) return whyJackedIn(runner);
  if (state.turn.used.includes(IMPROVISE.id)) return 'Only once a turn.';
  return now.bennies === 0 ? 'The ante is a Benny, and you have none.' : undefined;
}

function programOffer(runner: Runner, program: ProgramId, onTheFly: boolean, closed?: string): OldOffer {
  const { label, starred, rank, touch, gives } = PROGRAMS[program];
  const terms = [`${baseCost(PROGRAMS[program])} PP`, onTheFly && titled(rank), touch && 'by touch', gives[0]];
  return {
    target: { id: program, name: `${label}${starred ? '*' : ''}` },
    cost: terms.filter(Boolean).join(' · '),
    closed: whyShaken(runner) ?? whyBusy(runner) ?? whyUnable(runner, onTheFly) ?? closed,
    opens: true,
    perform(): void {
      runner.now.plan = { program, onTheFly, modifiers: [], targets: [] };
    },
  };
}

export const prepare = runnerAction(RUN, GROUPS.programs, (runner) =>
  (runner.now.plan ? [] : [...new Set(runner.sheet.programs)]).map((program) => {
    const [cost, left] = [baseCost(PROGRAMS[program]), pointsLeft(runner)];
    return programOffer(runner, program, false, cost > left ? `It costs ${cost} PP, and you have ${left}.` : undefined);
  }),
);

export const improvise = runnerAction(IMPROVISE, GROUPS.onTheFly, (runner) => {
  if (runner.now.plan || !isDecker(runner.sheet)) return [];
  const offers = PROGRAM_IDS.map((program) => programOffer(runner, program, true));
  // One closed line says it as well as 26.
  const [first] = offers;
  return first?.closed ? [{ ...first, target: { id: 'any', name: 'any program' }, cost: undefined }] : offers;
});

interface Candidate extends Named {
  readonly closed?: string;
}

/** Everyone at whom the planned program could be aimed, with why not where it cannot. */
function candidates(runner: Runner, plan: Plan): Candidate[] {
  const { scenario, sheet } = runner;
  const program = PROGRAMS[plan.program];
  const { aim, starred } = program;
  if (aim === 'self') return [{ id: sheet.id, name: 'nobody: just run it' }];
  const area = coversArea(program, plan.modifiers);
  const isCenter = (id: string): boolean => {
    const target = targetOf(runner, id);
    if (!target) return aim !== 'foe';
    return !(target.unplugged || standingOf(runner, target).out || (aim === 'foe' && target.ally));
  };
  const caught = area && plan.targets.some(isCenter);
  const whyNot = ({ id, name, kind, unplugged, ally }: Target): string | undefined => {
    if (starred && aim === 'foe' && kind === 'person') return `${program.label} works only against drones and synths.`;
    if (unplugged && !caught) return `${name} is Unplugged, and can only be caught in an area with someone who is not.`;
    if (ally && aim === 'foe' && !caught) return `${name} is with you, and can only be caught in an area with a foe.`;
    return plan.program === 'malware' && isInfected(runner, id) ? `${name} has Malware already.` : undefined;
  };
  const targets = scenario.targets
    .filter(({ ally }) => (ally ? aim !== 'foe' || area : aim !== 'friend'))
    .filter((target) => !standingOf(runner, target).out || program.onTheFallen)
    .map((target): Candidate => ({ id: target.id, name: target.name, closed: whyNot(target) }));
  const reachesCrew = aim !== 'foe' || (caught && !starred);
  const crew: Candidate[] = reachesCrew ? charactersOf(runner).map(({ sheet: { id, name } }) => ({ id, name })) : [];
  return [...targets, ...crew].map((one) => ({ ...one, closed: one.closed ?? whyPointless(runner, plan, one) }));
}

function whyPointless(runner: Runner, { program, targets: [first] }: Plan, { id, name }: Named): string | undefined {
  if (program === 'dispel' && dispellable(runner, id).length === 0) return `${name} has no program that you can end.`;
  return PROGRAMS[program].aim === 'either' && first !== undefined && isWilling(runner, first) !== isWilling(runner, id)
    ? 'One casting helps friends or hinders foes, and not both.'
    : undefined;
}

function takesSeveral({ program, modifiers }: Plan): boolean {
  return coversArea(PROGRAMS[program], modifiers) || PROGRAMS[program].extra !== undefined;
}

function planned(rule: Rule, offers: (runner: Runner, plan: Plan) => OldOffer[]): OldAction<Game> {
  return runnerAction(rule, GROUPS.running, (runner) => (runner.now.plan ? offers(runner, runner.now.plan) : []));
}

/** Taking a target also takes any that are ticked. */
export const cast = planned(CAST, (runner, plan) => {
  const chosen = stillTicked(runner, plan);
  return candidates(runner, plan).map(({ id, name, closed }) => {
    const ticked = chosen.includes(id);
    const { offer } = new Casting(runner, plan, ticked ? chosen : [...chosen, id]);
    const others = chosen.length - Number(ticked);
    const terms = [PROGRAMS[plan.program].label, offer.cost, others > 0 && `with the ${others} ticked`];
    return regular(runner, {
      ...offer,
      target: { id, name },
      cost: terms.filter(Boolean).join(' · '),
      closed: whyUnable(runner, plan.onTheFly) ?? closed ?? offer.closed,
      warning: PROGRAMS[plan.program].touch
        ? `It takes a touch, so the GM has to agree that ${name} is within reach.`
        : undefined,
      tick: takesSeveral(plan) && !closed ? { move: { action: 'tick-target', target: id }, ticked } : undefined,
    });
  });
});

function toggled(ids: readonly string[], id: string): string[] {
  return ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
}

/** Leaves out whoever can no longer be a target. */
function stillTicked(runner: Runner, plan: Plan): string[] {
  const open = candidates(runner, plan).filter(({ closed }) => !closed);
  return takesSeveral(plan) ? plan.targets.filter((id) => open.some((one) => one.id === id)) : [];
}

export const tickTarget: OldAction<Game> = {
  ...planned(
    { id: 'tick-target', label: 'Include', help: 'Adds a target, or takes one out. The GM says who is in an area.' },
    (runner, plan) =>
      (takesSeveral(plan) ? candidates(runner, plan) : []).map(({ closed, ...target }) => ({
        target,
        closed,
        perform(): void {
          plan.targets = toggled(plan.targets, target.id);
          plan.targets = stillTicked(runner, plan);
        },
      })),
  ),
  unlisted: true,
};

const AREAS = ['medium', 'large'];

export const modify = planned(
  { id: 'modify', label: 'Modifier:', help: 'Adds a modifier to the program, or takes it off again.' },
  (runner, plan) =>
    (PROGRAMS[plan.program].modifiers ?? []).map(({ id, label, cost }) => ({
      target: { id, name: label },
      cost: `+${cost} PP`,
      tick: { move: { action: 'modify', target: id }, ticked: plan.modifiers.includes(id) },
      perform(): void {
        const rest = plan.modifiers.filter((other) => other === id || !AREAS.includes(id) || !AREAS.includes(other));
        plan.modifiers = toggled(rest, id);
        plan.targets = stillTicked(runner, plan);
      },
    })),
);

export const cancel = planned(
  { id: 'cancel', label: 'Cancel', help: 'Puts the program away. Nothing has been spent.' },
  ({ now }, plan) => [
    {
      target: { id: plan.program, name: PROGRAMS[plan.program].label },
      perform(): void {
        now.plan = undefined;
      },
    },
  ],
);
