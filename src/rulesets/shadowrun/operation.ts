import type { Rule } from '../../kit/action.js';
import type { Headline } from '../../kit/old-actions.js';
import type { Outcome } from '../../model/checks.js';
import { changed } from '../../model/quick.js';
import type { Referee } from '../../model/referee.js';
import { GM_ONLY } from '../../model/vocabulary.js';
import { titled } from '../../model/words.js';
import type { Host, Subsystem } from './host.js';
import { Test } from './icon-test.js';
import type { Intruder } from './icons.js';
import { knowsHost } from './knowledge.js';
import { successRoll } from './pool-roll.js';
import type { Skill } from './sheet.js';
import type { Game } from './state.js';
import { raiseTally } from './tally.js';

/** One row of the author's table of resisted operations. */
export interface OperationRule extends Rule {
  readonly skill: Skill;
  readonly subsystem: Subsystem;
  /** The GM's target number, in place of the subsystem's rating. */
  readonly target?: number;
  /** The persona rating that the host rolls against. Against Sensors, a validated user usually goes unresisted. */
  readonly resistedBy: 'masking' | 'sensors';
}

export const MARGINS: readonly Outcome[] = [
  { id: '0', label: 'No net success', tone: 'bad' },
  { id: '1', label: '1 net success', tone: 'good' },
  ...[2, 3, 4].map((net): Outcome => ({ id: String(net), label: `${net} net successes`, tone: 'good' })),
  { id: '5', label: '5 or more', tone: 'good' },
];

export function marginOutcome(net: number): string {
  return String(Math.max(0, Math.min(net, MARGINS.length - 1)));
}

export interface Contest {
  readonly net: number;
  /** The successes of whoever resisted. */
  readonly against: number;
}

/** The net successes that count. A house rule gives the decker a tie, but not a roll with no success at all. */
export function favored({ scenario }: Game, { net, against }: Contest): number {
  return net === 0 && against > 0 && scenario.houseRules.tiesToDecker ? 1 : net;
}

/** The actor's successes and then the host's. A host that does not resist rolls nothing. */
export function resisted(act: () => number, resist?: () => number): Contest {
  const successes = act();
  const against = resist?.() ?? 0;
  return { net: netSuccesses(successes, against), against };
}

export function netSuccesses(successes: number, against: number): number {
  return successes - against;
}

/** An intruder's operation on a host. Its odds and its throw come from the rolls built here. */
export class Operation {
  readonly #test: Test;
  readonly #open: boolean;
  readonly #unresisted: boolean;

  /** `on` is the name of what it is aimed at. `frame` gives the dice of a Frame that does it instead. */
  constructor(
    private readonly icon: Intruder,
    private readonly rule: OperationRule,
    private readonly host: Host,
    on: string,
    frame?: { readonly name: string; readonly rating: number },
  ) {
    const { decker } = icon;
    this.#unresisted = rule.resistedBy === 'sensors' && !host.specialized && decker.now.validated.includes(host.id);
    const knowsTarget = rule.target !== undefined || knowsHost(decker, host, rule.subsystem);
    // Odds that needed no Security would show that the host is not specialized.
    this.#open = knowsTarget && knowsHost(decker, host, 'security');
    this.#test = new Test(decker, changed(icon, { name: frame?.name ?? icon.name, host: host.id }), {
      rule,
      label: `${rule.label} ${on}`,
      pool: frame ? { name: 'Frame', dice: frame.rating } : { name: titled(rule.skill), dice: icon.skills[rule.skill] },
      purpose: frame ? 'unaided' : 'act',
      open: knowsTarget,
      roll: (pool) => successRoll(pool, rule.target ?? host.subsystems[rule.subsystem]),
    });
  }

  get headline(): Headline {
    return {
      outcomes: MARGINS,
      secret: !this.#open,
      run: (referee) =>
        marginOutcome(
          favored(
            this.icon.decker,
            resisted(() => this.#test.preview(referee), this.#resistance(referee)),
          ),
        ),
    };
  }

  /** Gives the net successes, or nothing if the host has answered by shutting down. */
  make(referee: Referee): number | undefined {
    const { decker } = this.icon;
    const { net, against } = resisted(() => this.#test.make(referee), this.#resistance(referee));
    raiseTally(
      decker,
      referee,
      this.host,
      decker.scenario.houseRules.tally === 'all-successes' ? against : Math.max(0, -net),
    );
    return decker.now.exit ? undefined : favored(decker, { net, against });
  }

  #resistance(referee: Referee): (() => number) | undefined {
    const { icon, rule, host } = this;
    if (this.#unresisted) return undefined;
    const witnesses = knowsHost(icon.decker, host, 'security') ? [icon.decker.sheet.id] : GM_ONLY;
    const help = `The host rolls its Security against the intruder's ${titled(rule.resistedBy)}. Its successes feed the Security Tally.`;
    const ask = { actor: host.id, label: `${host.name} · Resist`, help, witnesses };
    return () =>
      referee.roll(ask, successRoll({ name: 'Security', dice: host.security }, icon.persona[rule.resistedBy]));
  }
}
