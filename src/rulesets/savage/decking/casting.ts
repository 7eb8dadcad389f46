import { type Modifier, modifierTotal } from '../../../dice/roll.js';
import type { Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import type { OldOffer } from '../../../kit/old-actions.js';
import type { Referee } from '../../../model/referee.js';
import { listed } from '../../../model/words.js';
import { Attempt } from '../attempt.js';
import { spendBenny } from '../bennies.js';
import type { Runner } from '../runner.js';
import type { HackerState } from '../state.js';
import { GRADES, type TraitResult } from '../trait.js';
import { backlash, pointsLeft, recharge, timesTaken } from './decker.js';
import { noteFailedDispel } from './dispel.js';
import { strengthOn } from './effects.js';
import { caughtHacker } from './friendly-fire.js';
import { backfire, type Hack, hackModifiers, ON_THE_FLY_HELP, planHack } from './on-the-fly.js';
import { PROGRAMS, RANKS, totalCost } from './programs.js';
import { type Defense, defenseOf, resolveCasting } from './resolution.js';
import { nameOf } from './scene.js';

export type Plan = NonNullable<HackerState['plan']>;

export const CAST: Rule = {
  id: 'cast',
  label: 'Target',
  help: "Hacking against each target's Firewall, or 4 for the willing. A failure costs 1 PP, and a Critical Failure brings Backlash. The odds are for affecting every target but a hacker caught in the area, before any of them resists. On the fly they cover the Science roll and the cards too, with any surplus on the roll.",
};

export const IMPROVISE: Rule = { id: 'improvise', label: 'On the fly:', help: ON_THE_FLY_HELP };

/** One running of a program at these targets. Its odds and its throw come from the rolls built here. */
export class Casting {
  readonly cost: number;
  /** That of the target who is hardest to affect. The roll is shown against it. */
  readonly #defense: Defense;

  constructor(
    private readonly runner: Runner,
    private readonly plan: Plan,
    private readonly targets: readonly string[],
  ) {
    this.cost = totalCost(PROGRAMS[plan.program], plan.modifiers, targets.length);
    const needed = ({ firewall, modifiers }: Defense): number => firewall - modifierTotal(modifiers);
    // A teammate's Firewall is their own affair, and nobody hopes to get through it.
    this.#defense = targets
      .filter((id) => !caughtHacker(runner, plan.program, id))
      .map((id) => defenseOf(runner, plan.program, id))
      .reduce((a, b) => (needed(b) > needed(a) ? b : a));
  }

  get offer(): OldOffer {
    const { runner, plan, cost } = this;
    const short = !plan.onTheFly && cost > pointsLeft(runner);
    const run = (referee: Referee): string => {
      const { ask, roll } = this.#hacking(plan.onTheFly ? this.#onTheFly(this.#planHack(referee).surplus) : []);
      return referee.roll(ask, roll).grade;
    };
    return {
      cost: plan.onTheFly ? `a Benny, and a hand worth ${cost} PP` : `${cost} PP`,
      closed: short ? `It costs ${cost} PP, and you have ${pointsLeft(runner)}.` : undefined,
      headline: { outcomes: GRADES, secret: false, run },
      perform: (referee) => {
        runner.now.plan = undefined;
        if (plan.onTheFly) this.#hackOnTheFly(referee);
        else this.#cast(referee);
      },
    };
  }

  #cast(referee: Referee): void {
    const { runner, cost } = this;
    const result = this.#hacking([]).make(referee);
    const best = this.#resolve(referee, result);
    const channeled = best === 2 && timesTaken(runner.sheet, 'Channeling') > 0;
    runner.now.spent += best === 0 ? 1 : cost - Number(channeled);
  }

  #hackOnTheFly(referee: Referee): void {
    const { runner, plan, cost } = this;
    runner.state.turn.used.push(IMPROVISE.id);
    spendBenny(runner, referee, 'as the ante');
    const { science, joker, surplus } = this.#planHack(referee);
    if (joker) {
      runner.now.bennies++;
      tell(runner, referee, 'The Joker returns the ante.', 'good');
    }
    const banked = surplus > 0 && this.#banks(referee, surplus);
    if (banked) recharge(runner, referee, surplus, 'The surplus');
    const result = this.#hacking(this.#onTheFly(banked ? 0 : surplus)).make(referee);
    this.#resolve(referee, result);
    for (const grade of [result.grade, science])
      if (grade === 'critical-failure') backfire(runner, referee, plan.program, cost);
  }

  /** With a full pool there is nothing to decide. */
  #banks(referee: Referee, surplus: number): boolean {
    const { sheet, now } = this.runner;
    if (now.spent === 0) return false;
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
    return referee.choose(question, options) === 'pool';
  }

  #resolve(referee: Referee, { grade, total }: TraitResult): number {
    const { runner, plan, targets } = this;
    const casting = { runner, referee, ...plan };
    const rolled = total - modifierTotal(this.#defense.modifiers);
    const best = grade === 'critical-failure' ? 0 : resolveCasting(casting, targets, rolled);
    if (best === 0 && plan.program === 'dispel') for (const id of targets) noteFailedDispel(runner, id);
    if (grade === 'critical-failure') backlash(runner, referee);
    return best;
  }

  #planHack(referee: Referee): Hack {
    const { runner, cost } = this;
    const science = new Attempt(runner, { ...IMPROVISE, label: 'Plan the hack' }, { skill: 'science' });
    return planHack(referee, {
      science,
      cards: { ...science.ask, label: `${runner.sheet.name} · Draw` },
      points: runner.scenario.hands,
      cost,
    });
  }

  #onTheFly(surplus: number): Modifier[] {
    return hackModifiers(
      surplus,
      Math.max(0, RANKS.indexOf(PROGRAMS[this.plan.program].rank) - RANKS.indexOf(this.runner.sheet.rank)),
    );
  }

  #hacking(modifiers: readonly Modifier[]): Attempt {
    const { runner, plan, targets } = this;
    const { label, aim } = PROGRAMS[plan.program];
    const on = aim === 'self' ? undefined : `on ${listed(targets.map((id) => nameOf(runner, id)))}`;
    const { firewall, modifiers: against } = this.#defense;
    const { id: own } = runner.sheet;
    const blind = {
      label: 'Blind',
      value: targets.some((id) => id !== own) ? -2 * strengthOn(runner, own, 'blind') : 0,
    };
    const terms = { skill: 'hacking', on, firewall, modifiers: [...modifiers, ...against, blind] };
    return new Attempt(runner, { ...CAST, label }, terms);
  }
}
