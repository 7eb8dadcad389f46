import { modifierTotal } from '../../../dice/roll.js';
import type { Rule } from '../../../kit/action.js';
import { isHacker, tell } from '../../../kit/character.js';
import type { Attempt } from '../../../model/checks.js';
import type { Referee } from '../../../model/referee.js';
import { listed } from '../../../model/words.js';
import type { TraitAttempt } from '../attempt.js';
import { skillAttempt } from '../attempt.js';
import { offerRerolls, rollWithBennies, spendBenny } from '../bennies.js';
import { joined } from '../modifiers.js';
import { ownRequest } from '../requests.js';
import type { Runner } from '../runner.js';
import { timesTaken } from '../sheet.js';
import type { Plan } from '../state.js';
import type { TraitResult } from '../trait.js';
import { TRAIT_ROLL } from '../trait.js';
import { backfire } from './backfire-table.js';
import { backlash, recharge } from './decker.js';
import { type Defense, defenseOf } from './defenses.js';
import { noteFailedDispel } from './dispel.js';
import { isWilling, strengthOn } from './effects.js';
import { EVENTS } from './events.js';
import type { HackRequests, HackResult, HackTerms } from './on-the-fly.js';
import { HACK_ON_THE_FLY, ON_THE_FLY_HELP } from './on-the-fly.js';
import { PROGRAMS, RANKS, totalCost } from './programs.js';
import { resolveCasting } from './resolution.js';
import { nameOf } from './scene.js';
import type { Source } from './source.js';

export const CAST: Rule = {
  id: 'cast',
  label: 'Target',
  help: "Hacking against each target's Firewall, or 4 for the willing. A failure costs 1 PP, and a Critical Failure brings Backlash. The odds are for affecting every target but a hacker caught in the area, before any of them resists. On the fly they cover the Science roll and the cards too, with any surplus on the roll.",
};

export const IMPROVISE: Rule = { id: 'improvise', label: 'On the fly:', help: ON_THE_FLY_HELP };

const PLAN_HACK: Rule = { ...IMPROVISE, label: 'Plan the hack' };

/** One running of a program at these targets. */
export interface Casting {
  readonly plan: Plan;
  readonly targets: readonly string[];
  /** The player's own, for a noise or a memory. */
  readonly words?: string;
}

/** A program with two uses hinders everyone in it, if any of them is a foe. */
function isHostile(runner: Runner, { plan, targets }: Casting): boolean {
  return PROGRAMS[plan.program].aim === 'foe' || targets.some((id) => !isWilling(runner, id));
}

export function costOf({ plan, targets }: Casting): number {
  return totalCost(PROGRAMS[plan.program], plan.modifiers, targets.length);
}

type HackAttempt = Attempt<HackTerms, HackResult, HackRequests>;

export function castingAttempt(runner: Runner, casting: Casting): TraitAttempt | HackAttempt {
  const { scenario, sheet } = runner;
  const hacking = hackingAttempt(runner, casting);
  if (!casting.plan.onTheFly) return hacking;
  const science = skillAttempt(runner, PLAN_HACK, { skill: 'science' });
  const ranksAbove = Math.max(0, RANKS.indexOf(PROGRAMS[casting.plan.program].rank) - RANKS.indexOf(sheet.rank));
  return {
    check: HACK_ON_THE_FLY,
    terms: {
      science: science.terms,
      points: scenario.hands,
      cost: costOf(casting),
      ranksAbove,
      hacking: hacking.terms,
    },
    requests: {
      science: science.requests,
      cards: () => ownRequest(sheet, 'Draw', ON_THE_FLY_HELP),
      hacking: hacking.requests,
    },
  };
}

function hackingAttempt(runner: Runner, casting: Casting): TraitAttempt {
  const { plan, targets } = casting;
  const { label, aim } = PROGRAMS[plan.program];
  const { firewall, modifiers } = hardestDefense(runner, casting);
  const { id: own } = runner.sheet;
  const blind = targets.some((id) => id !== own) ? -2 * strengthOn(runner, own, 'blind') : 0;
  return skillAttempt(
    runner,
    { id: CAST.id, label, help: CAST.help },
    {
      skill: 'hacking',
      on:
        aim.startsWith('self') && targets[0] === own
          ? undefined
          : () => `on ${listed(targets.map((id) => nameOf(runner, id)))}`,
      firewall,
      modifiers: joined(modifiers, [{ label: 'Blind', value: blind }]),
    },
  );
}

/** That of the target who is hardest to affect. The roll is shown against it. */
function hardestDefense(runner: Runner, casting: Casting): Defense {
  const hostile = isHostile(runner, casting);
  const needed = ({ firewall, modifiers }: Defense): number => firewall - modifierTotal(modifiers);
  // A teammate's Firewall is their own affair, and nobody hopes to get through it.
  return casting.targets
    .filter((id) => !(hostile && isHacker(runner, id)))
    .map((id) => defenseOf(runner, casting.plan.program, hostile, id))
    .reduce((a, b) => (needed(b) > needed(a) ? b : a));
}

export function runProgram(
  runner: Runner,
  referee: Referee,
  casting: Casting,
  attempt: TraitAttempt | HackAttempt,
): void {
  runner.now.plan = undefined;
  if ('action' in attempt) runKnown(runner, referee, casting, attempt);
  else runOnTheFly(runner, referee, casting, attempt);
}

function runKnown(runner: Runner, referee: Referee, casting: Casting, attempt: TraitAttempt): void {
  const best = resolve(runner, referee, casting, rollWithBennies(runner, referee, attempt));
  const channeled = best === 2 && timesTaken(runner.sheet, 'Channeling') > 0;
  runner.now.spent += best === 0 ? 1 : costOf(casting) - Number(channeled);
}

function runOnTheFly(runner: Runner, referee: Referee, casting: Casting, { terms, requests }: HackAttempt): void {
  runner.state.turn.used.push(IMPROVISE.id);
  spendBenny(runner, referee, 'as the ante');
  const hack = HACK_ON_THE_FLY.roll(terms, referee, {
    science: requests.science,
    cards: requests.cards,
    hacking: requests.hacking,
    surplusOnRoll: (surplus, joker) => settleHand(runner, referee, surplus, joker),
  });
  const attempt = { action: CAST.id, check: TRAIT_ROLL, terms: hack.test, requests: requests.hacking };
  const result = offerRerolls(runner, referee, attempt, hack.hacking);
  const best = resolve(runner, referee, casting, result);
  const source = sourceOf(runner, referee, casting);
  const hacked = { source, cost: terms.cost, casting: best > 0 ? runner.state.castings : undefined };
  for (const { grade } of [result, hack.science]) if (grade === 'critical-failure') backfire(runner, hacked);
}

/** Gives what is left of the surplus for the Hacking roll. With a full pool there is nothing to decide. */
function settleHand(runner: Runner, referee: Referee, surplus: number, joker: boolean): number {
  const { sheet, now } = runner;
  if (joker) {
    now.bennies++;
    tell(runner, referee, EVENTS.anteReturned());
  }
  if (surplus <= 0 || now.spent === 0) return surplus;
  const question = {
    actor: sheet.id,
    topic: 'program',
    label: `Your hand has ${surplus} PP to spare. Where do they go?`,
    help: 'All of them go one way, and you decide before rolling.',
  };
  const options = [
    { id: 'roll', label: `+${surplus} on the Hacking roll` },
    { id: 'pool', label: `Recharge ${Math.min(surplus, now.spent)} PP` },
  ];
  if (referee.choose(question, options) === 'roll') return surplus;
  recharge(runner, referee, surplus, 'The surplus');
  return 0;
}

function sourceOf(runner: Runner, referee: Referee, casting: Casting): Source {
  const { plan, words } = casting;
  const { program, modifiers } = plan;
  const hostile = isHostile(runner, casting);
  return { game: runner, referee, caster: runner.sheet, chooser: runner, program, modifiers, hostile, words };
}

function resolve(runner: Runner, referee: Referee, casting: Casting, { grade, total }: TraitResult): number {
  const { plan, targets } = casting;
  const rolled = total - modifierTotal(hardestDefense(runner, casting).modifiers);
  const best = grade === 'critical-failure' ? 0 : resolveCasting(sourceOf(runner, referee, casting), targets, rolled);
  if (best === 0 && plan.program === 'dispel') for (const id of targets) noteFailedDispel(runner, runner.sheet, id);
  if (grade === 'critical-failure') backlash(runner, referee);
  return best;
}
