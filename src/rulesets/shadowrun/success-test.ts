import type { Attempt, Check, Outcome } from '../../model/checks.js';
import type { Referee, RollRequest, Side } from '../../model/referee.js';
import { type Pool, successRoll } from './pool-roll.js';

export interface Test {
  readonly pool: Pool;
  readonly target: number;
}

/** Whoever throws a pool. */
export interface Roller {
  request(pool: Pool): RollRequest;
  /** Takes dice from their Hacking Pool, and gives the pool as it is to be thrown. */
  spend?(pool: Pool, referee: Referee): Pool;
}

/**
 * A player may pick their Hacking Pool dice after seeing the other side's roll, so play spends them within the check.
 * Without `spending`, as for odds, the terms' planned dice are thrown and nothing changes.
 */
export interface PoolCheck<Terms, Result, Rollers> extends Check<Terms, Result, Rollers> {
  roll(terms: Terms, referee: Referee, rollers: Rollers, spending?: boolean): Result;
}

export interface PoolAttempt<Terms, Result, Rollers> extends Attempt<Terms, Result, Rollers> {
  readonly check: PoolCheck<Terms, Result, Rollers>;
}

/** Rolls it in play, which spends Hacking Pool dice. */
export function make<Terms, Result, Rollers>(
  { check, terms, requests }: PoolAttempt<Terms, Result, Rollers>,
  referee: Referee,
): Result {
  return check.roll(terms, referee, requests, true);
}

export function poolThrown(planned: Pool, referee: Referee, roller: Roller, spending = false): Pool {
  return spending && roller.spend ? roller.spend(planned, referee) : planned;
}

export function sideOf(pool: Pool, target: number, roller: Roller): Side<number> {
  return { request: () => roller.request(pool), roll: successRoll(pool, target) };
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

export const SUCCESS_TEST: PoolCheck<Test, number, Roller> = {
  outcomes: MARGINS,
  outcome: marginOutcome,
  roll(test, referee, roller, spending) {
    const pool = poolThrown(test.pool, referee, roller, spending);
    return referee.roll(() => roller.request(pool), successRoll(pool, test.target));
  },
};

/** A house rule gives the decker a tie, but not a roll with no success at all. */
export function netSuccesses(successes: number, against: number, winsTies: boolean): number {
  return winsTies && successes > 0 && successes === against ? 1 : successes - against;
}

interface OpposedTerms {
  readonly action: Test;
  readonly resistance: Test;
  readonly winsTies: boolean;
}

export interface Opponents {
  readonly actor: Roller;
  readonly resister: Roller;
}

export type OpposedTest = PoolAttempt<OpposedTerms, number, Opponents>;

/** One icon against another. The result is the actor's net successes. */
export const OPPOSED_TEST: PoolCheck<OpposedTerms, number, Opponents> = {
  outcomes: MARGINS,
  outcome: marginOutcome,
  roll: ({ action, resistance, winsTies }, referee, { actor, resister }, spending) =>
    netSuccesses(
      SUCCESS_TEST.roll(action, referee, actor, spending),
      SUCCESS_TEST.roll(resistance, referee, resister, spending),
      winsTies,
    ),
};
