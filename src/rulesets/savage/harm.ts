import { plainRoll } from '../../dice/roll.js';
import type { Rule } from '../../kit/action.js';
import type { Referee } from '../../model/referee.js';
import { counted } from '../../model/words.js';
import { attributeAttempt } from './attempt.js';
import { benniesLeft, rollWithBennies, spendBenny } from './bennies.js';
import { MOST_WOUNDS, woundsFrom, woundsSoaked } from './damage.js';
import { expireEffects } from './decking/ending-effects.js';
import { isHarderToKill, mostWounds } from './edges.js';
import { EVENTS } from './events.js';
import { ownRequest } from './requests.js';
import { disturb, dropOut, type Runner, tellOfBody } from './runner.js';
import type { TraitResult } from './trait.js';

export const SOAK: Rule = {
  id: 'soak',
  label: 'Soak',
  help: 'A Vigor roll, for a Benny. The success and each raise cancel a Wound, and cancelling them all ends Shaken.',
};

export const SURVIVE: Rule = {
  id: 'survive',
  label: 'Survive',
  help: 'Whoever is incapacitated by lethal damage rolls Vigor. Failure is bleeding out, and a Critical Failure is death.',
};

export const KILLED = 'was killed';
export const BLEEDING = 'is bleeding out';

/** Takes a blow that met the hacker's Toughness. */
export function suffer(runner: Runner, referee: Referee, blow: number, lethal: boolean): void {
  const { sheet, now } = runner;
  const dealt = woundsFrom(blow, now.shaken);
  const wounds = dealt - soak(runner, referee, dealt);
  disturb(runner);
  if (dealt > 0 && wounds === 0) {
    now.shaken = false;
    tellOfBody(runner, referee, EVENTS.soaked(sheet));
    return;
  }
  now.shaken = true;
  now.wounds = Math.min(now.wounds + wounds, Math.max(mostWounds(sheet), MOST_WOUNDS) + 1);
  tellOfBody(runner, referee, EVENTS.shaken(sheet, wounds));
  if (isIncapacitated(runner, now.wounds)) incapacitate(runner, referee, lethal);
}

function isIncapacitated({ sheet }: Runner, wounds: number): boolean {
  return wounds > mostWounds(sheet);
}

function soak(runner: Runner, referee: Referee, wounds: number): number {
  const { sheet, now } = runner;
  if (wounds === 0 || now.bennies === 0) return 0;
  const question = {
    actor: sheet.id,
    topic: 'soak',
    label: `${counted(wounds, 'Wound')} coming. Try to shrug it off?`,
    help: SOAK.help,
  };
  const warning = isIncapacitated(runner, now.wounds + wounds)
    ? `${sheet.name} is Incapacitated by it, which loses the run.`
    : undefined;
  const choice = referee.choose(question, [
    { id: 'soak', label: `Roll to Soak it (${benniesLeft(now)})` },
    { id: 'take', label: 'Take it', warning },
  ]);
  if (choice === 'take') return 0;

  spendBenny(runner, referee, 'to Soak');
  const soaked = (result: TraitResult): number => woundsSoaked(result, wounds);
  const enough = (result: TraitResult): boolean => soaked(result) === wounds;
  const attempt = attributeAttempt(runner, SOAK, 'vigor', { raisesThatCount: wounds });
  return soaked(rollWithBennies(runner, referee, attempt, { enough }));
}

function incapacitate(runner: Runner, referee: Referee, lethal: boolean): void {
  if (!lethal) {
    dropOut(runner, referee, false, 'was knocked out');
    return;
  }
  const { grade } = rollWithBennies(runner, referee, attributeAttempt(runner, SURVIVE, 'vigor'));
  const injured = 'was incapacitated, and will live with an injury';
  const fates = { 'critical-failure': KILLED, failure: BLEEDING, success: injured, raise: injured };
  const isSpared = grade === 'critical-failure' && cheatsDeath(runner, referee);
  dropOut(runner, referee, false, isSpared ? injured : fates[grade]);
  // Now, since the run may have no next round.
  expireEffects(runner, referee);
}

const EVEN_OR_ODD = plainRoll({
  count: 1,
  sides: 6,
  read: (face) => face % 2 === 0,
  explain: (face) =>
    face % 2 === 0
      ? { sum: `${face} is even`, verdict: 'Lives', tone: 'good' }
      : { sum: `${face} is odd`, verdict: 'Dies', tone: 'bad' },
});

function cheatsDeath({ sheet }: Runner, referee: Referee): boolean {
  const help = 'A hacker with this Edge who would die rolls a die, and lives if it is even.';
  return isHarderToKill(sheet) && referee.roll(() => ownRequest(sheet, 'Harder to Kill', help), EVEN_OR_ODD);
}
