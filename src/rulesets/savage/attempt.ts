import { type Modifier, nonZero } from '../../dice/roll.js';
import type { Rule } from '../../kit/action.js';
import type { Headline } from '../../kit/old-actions.js';
import { standing } from '../../kit/standing-modifiers.js';
import type { Referee, RollRequest } from '../../model/referee.js';
import { titled } from '../../model/words.js';
import { rollWithBennies } from './bennies.js';
import { currentTrait } from './decking/effects.js';
import { conditionPenalties, jokerBonus, multiActionPenalty, securityPenalty, watchers } from './modifiers.js';
import type { Network } from './network.js';
import type { Runner } from './runner.js';
import { activateSecurity } from './security.js';
import { skillOf } from './sheet.js';
import { GRADES, STANDARD_TARGET, succeeded, type TraitResult, TraitRoll, traitBonus } from './trait.js';

interface Terms {
  readonly skill: string;
  /** The name of what it is aimed at. */
  readonly on?: string;
  readonly network?: Network;
  /** The target number, where it is not the standard one. */
  readonly firewall?: number;
  readonly modifiers?: readonly Modifier[];
  /** Takes the place of the penalty from active security. */
  readonly penalty?: { readonly modifiers: readonly Modifier[]; readonly secret: boolean };
  /** A free action takes no multi-action penalty. */
  readonly free?: boolean;
  readonly raisesThatCount?: number;
}

/** A skill roll that a hacker could make. Its odds and its throw come from the one roll built here. */
export class Attempt {
  readonly ask: RollRequest;
  readonly roll: TraitRoll;

  constructor(
    private readonly runner: Runner,
    private readonly rule: Rule,
    private readonly terms: Terms,
  ) {
    const { sheet } = runner;
    const { skill, on, network, firewall, modifiers = [], free, raisesThatCount } = terms;
    const active = watchers(runner, network);
    const penalty = terms.penalty ?? {
      modifiers: securityPenalty(runner, skill, active),
      secret: active.some(({ secret }) => secret),
    };
    const own = [
      ...modifiers,
      ...standing(rule.id, sheet),
      ...(free ? [] : [multiActionPenalty(runner)]),
      ...conditionPenalties(runner),
      ...jokerBonus(runner, sheet.id),
    ];
    const trait = currentTrait(runner, skill, skillOf(sheet, skill));
    this.ask = {
      actor: sheet.id,
      label: `${sheet.name} · ${rule.label}${on ? ` ${on}` : ''}`,
      help: rule.help,
      witnesses: [sheet.id],
      // Whether a secret network has standing modifiers is secret too, so all its rolls are veiled.
      veiled: penalty.secret || network?.secret,
      unveiled: nonZero([traitBonus(titled(skill), trait), ...(penalty.secret ? [] : penalty.modifiers), ...own]),
    };
    this.roll = new TraitRoll({
      name: titled(skill),
      trait,
      wild: sheet.wildCard,
      target: firewall ?? STANDARD_TARGET,
      raisesThatCount,
      modifiers: [...penalty.modifiers, ...own, ...standing(rule.id, network)],
    });
  }

  get skill(): string {
    return titled(this.terms.skill);
  }

  get headline(): Headline {
    return {
      outcomes: GRADES,
      secret: Boolean(this.ask.veiled),
      run: (referee) => referee.roll(this.ask, this.roll).grade,
    };
  }

  make(referee: Referee): TraitResult {
    return rollWithBennies(this.runner, referee, { action: this.rule.id, ask: this.ask, roll: this.roll });
  }

  /** Manipulating a network can use its backdoor's reroll, and failing activates its security. */
  manipulate(referee: Referee, network: Network): TraitResult {
    const { runner, rule, ask, roll } = this;
    const backdoor = runner.now.backdoors.find((door) => door.network === network.id);
    const result = rollWithBennies(runner, referee, { action: rule.id, ask, roll, backdoor });
    if (!succeeded(result)) activateSecurity(runner, referee, network);
    return result;
  }
}
