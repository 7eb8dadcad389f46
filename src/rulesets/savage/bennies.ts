import { tell } from '../../kit/character.js';
import { type Preference, preferred } from '../../kit/preferences.js';
import { resultOf } from '../../model/checks.js';
import type { Referee } from '../../model/referee.js';
import type { Option } from '../../model/vocabulary.js';
import { counted } from '../../model/words.js';
import { type TraitAttempt, withModifier } from './attempt.js';
import { ELAN } from './edges.js';
import { EVENTS } from './events.js';
import { followUp } from './requests.js';
import type { Runner } from './runner.js';
import { timesTaken } from './sheet.js';
import type { HackerState } from './state.js';
import { succeeded, type TraitResult } from './trait.js';

export const REROLLS: Preference = {
  id: 'rerolls',
  label: 'Offer a reroll',
  help: 'When to stop and ask whether you want to spend a Benny on a roll.',
  options: [
    { id: 'failures', label: 'After a failure' },
    { id: 'always', label: 'After every roll' },
    { id: 'never', label: 'Never' },
  ],
};

type Reroll = 'backdoor' | 'benny' | 'keep';

const FREE_REROLL: Option<Reroll> = { id: 'backdoor', label: 'Reroll free, through the backdoor' };
const KEEP: Option<Reroll> = { id: 'keep', label: 'Keep the result' };

interface Rerolling {
  /** Its free reroll, if unspent, is offered too. */
  readonly backdoor?: HackerState['backdoors'][number];
  /** Security sleeps, and a failure would wake it. */
  readonly wakesSecurity?: boolean;
  /** Whether the player is likely to be content. By default, any success will do. */
  enough?(result: TraitResult): boolean;
}

export function rollWithBennies(
  runner: Runner,
  referee: Referee,
  attempt: TraitAttempt,
  rerolling?: Rerolling,
): TraitResult {
  return offerRerolls(runner, referee, attempt, resultOf(attempt, referee), rerolling);
}

/** The best total stands, unless a Critical Failure comes up: that one is final. */
export function offerRerolls(
  runner: Runner,
  referee: Referee,
  attempt: TraitAttempt,
  first: TraitResult,
  rerolling?: Rerolling,
): TraitResult {
  let best = first;
  while (best.grade !== 'critical-failure') {
    const reroll = buyReroll(runner, referee, attempt.action, best, rerolling);
    if (reroll === 'keep') break;
    const hasElan = reroll === 'benny' && timesTaken(runner.sheet, ELAN.label) > 0;
    const { check, terms, requests } = hasElan ? withModifier(attempt, ELAN) : attempt;
    const again = check.roll(terms, referee, followUp(requests, 'reroll'));
    if (again.grade === 'critical-failure' || again.total > best.total) best = again;
  }
  return best;
}

export function spendBenny(runner: Runner, referee: Referee, purpose: string): void {
  const { sheet, now } = runner;
  now.bennies--;
  tell(runner, referee, EVENTS.spentBenny(sheet, purpose, now.bennies));
}

export function benniesLeft({ bennies }: HackerState): string {
  return `${counted(bennies, 'Benny', 'Bennies')} left`;
}

function buyReroll(runner: Runner, referee: Referee, action: string, best: TraitResult, rerolling?: Rerolling): Reroll {
  const { sheet, now } = runner;
  const backdoor = rerolling?.backdoor;
  const content = (rerolling?.enough ?? succeeded)(best);
  const when = preferred(now, REROLLS);
  if (when === 'never' || (content && when === 'failures')) return 'keep';

  if (now.bennies === 0 && !backdoor?.reroll) return 'keep';

  const question = {
    actor: sheet.id,
    topic: content ? 'improve' : 'reroll',
    about: action,
    label: succeeded(best)
      ? 'Reroll for a better result?'
      : rerolling?.wakesSecurity
        ? 'That fails, and will wake security. Reroll it?'
        : 'That fails. Reroll it?',
    help: 'You keep the better total, unless the reroll is a Critical Failure.',
  };
  const elan = timesTaken(sheet, ELAN.label) > 0 ? ' at +2, for Elan' : '';
  const paid: Option<Reroll>[] =
    now.bennies > 0 ? [{ id: 'benny', label: `Reroll${elan} (${benniesLeft(now)})` }, KEEP] : [KEEP];
  const choice = referee.choose(question, backdoor?.reroll ? [FREE_REROLL, ...paid] : paid);
  if (choice === 'benny') spendBenny(runner, referee, 'to reroll');
  if (choice === 'backdoor' && backdoor) {
    backdoor.reroll = false;
    tell(runner, referee, EVENTS.usedFreeReroll(sheet));
  }
  return choice;
}
