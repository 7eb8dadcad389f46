import type { Roll } from '../../dice/roll.js';
import { tell } from '../../kit/character.js';
import { type Attempt, type Outcome, resultOf } from '../../model/checks.js';
import { evaluated, type Lazy, type Referee, type RollRequest } from '../../model/referee.js';
import { EVENTS } from './events.js';
import { intruder } from './fighter.js';
import type { Hacker } from './state.js';
import type { Success } from './success-roll.js';
import { traitsOf } from './traits.js';

export const LUCK_HELP =
  "Your dice are rolled twice more, and the best of the three stands. Against an attack, it is the attacker's dice and the worst.";

export function luckOf(hacker: Hacker): number {
  if (hacker.sheet.advantages.length === 0) return 0;
  return traitsOf(intruder(hacker)).find(({ luck }) => luck)?.luck ?? 0;
}

export function luckLeft(hacker: Hacker): number {
  return Math.max(0, luckOf(hacker) - (hacker.now.luckUsed ?? 0));
}

/** Where a roll is not simply the hacker's own, in the open. */
interface Circumstances {
  /** The first dice are an attacker's. */
  readonly isAttacked?: boolean;
  /** The outcome that the player is told of in place of a critical failure. */
  readonly disguise?: string;
}

/**
 * Makes an attempt of success rolls, and offers Luck if it goes badly. Luck works on the first roll, which in a contest
 * is the hacker's or their attacker's. The other side's roll stands.
 */
export function rollWithLuck<Terms, Result, Requests>(
  hacker: Hacker,
  referee: Referee,
  attempt: Attempt<Terms, Result, Requests>,
  circumstances?: Circumstances,
): Result {
  if (luckLeft(hacker) === 0) return resultOf(attempt, referee);
  const { isAttacked = false, disguise } = circumstances ?? {};
  const made: MadeRoll[] = [];
  const result = resultOf(attempt, recording(referee, made));
  const { check, terms } = attempt;
  const id = check.outcome(result, terms);
  const seen = (id === 'critical-failure' && disguise) || id;
  const outcome = check.outcomes?.find((each) => each.id === seen) as Outcome;
  const [first, ...others] = made;
  // An attack's outcomes are toned for whoever makes it.
  if (!first || (outcome.tone === 'bad') === isAttacked || !wantsLuck(hacker, referee, outcome)) return result;

  hacker.now.luckUsed = (hacker.now.luckUsed ?? 0) + 1;
  tell(hacker, referee, EVENTS.usedLuck(hacker.sheet));
  const tries = [first.success, rollAgain(referee, first), rollAgain(referee, first)].sort(worstFirst);
  const kept = tries.at(isAttacked ? 0 : -1) as Success;
  return resultOf(attempt, replaying(referee, [kept, ...others.map(({ success }) => success)]));
}

function wantsLuck(hacker: Hacker, referee: Referee, { label }: Outcome): boolean {
  const question = { actor: hacker.sheet.id, topic: 'luck', label: `${label}. Use your Luck?`, help: LUCK_HELP };
  const options = [
    { id: 'luck', label: `Use Luck (${luckLeft(hacker)} left)` },
    { id: 'keep', label: 'Keep the result' },
  ];
  return referee.choose(question, options) === 'luck';
}

interface MadeRoll {
  readonly request: Lazy<RollRequest>;
  readonly roll: Roll<Success>;
  readonly success: Success;
}

function rollAgain(referee: Referee, { request, roll }: MadeRoll): Success {
  return referee.roll(() => {
    const original = evaluated(request);
    return { ...original, label: `${original.label}, with Luck` };
  }, roll);
}

const CRITICAL_RANK = { failure: -1, none: 0, success: 1 };

function worstFirst(a: Success, b: Success): number {
  return a.margin - b.margin || CRITICAL_RANK[a.critical ?? 'none'] - CRITICAL_RANK[b.critical ?? 'none'];
}

function recording(referee: Referee, made: MadeRoll[]): Referee {
  return rollingBy(referee, (request, roll) => {
    const success = referee.roll(request, roll);
    made.push({ request, roll, success });
    return success;
  });
}

function replaying(referee: Referee, successes: Success[]): Referee {
  return rollingBy(referee, () => successes.shift() as Success);
}

/** For a check that makes only success rolls. */
function rollingBy(referee: Referee, roll: (request: Lazy<RollRequest>, roll: Roll<Success>) => Success): Referee {
  return { roll: roll as Referee['roll'], choose: referee.choose.bind(referee), tell: referee.tell.bind(referee) };
}
