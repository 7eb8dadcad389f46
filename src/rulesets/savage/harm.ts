import type { Modifier } from '../../dice/roll.js';
import type { Rule } from '../../kit/action.js';
import { standing } from '../../kit/standing-modifiers.js';
import type { Referee, RollRequest } from '../../model/referee.js';
import { counted, titled } from '../../model/words.js';
import { benniesLeft, rollWithBennies, spendBenny } from './bennies.js';
import { MOST_WOUNDS, woundsFrom, woundsSoaked } from './damage.js';
import { currentTrait } from './decking/effects.js';
import { expireEffects } from './decking/scene.js';
import { conditionPenalties, jokerBonus } from './modifiers.js';
import { disturb, dropOut, type Runner, tellOfBody } from './runner.js';
import { STANDARD_TARGET, type TraitResult, TraitRoll } from './trait.js';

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

/** Spirit and Vigor are not skills, so active security does not touch them. */
export function attributeRoll(
  runner: Runner,
  rule: Rule,
  attribute: 'spirit' | 'vigor',
  { raisesThatCount, modifiers = [] }: { raisesThatCount?: number; modifiers?: readonly Modifier[] } = {},
): { action: string; ask: RollRequest; roll: TraitRoll } {
  const { sheet } = runner;
  const roll = new TraitRoll({
    name: titled(attribute),
    trait: currentTrait(runner, attribute, sheet.attributes[attribute]),
    wild: sheet.wildCard,
    target: STANDARD_TARGET,
    modifiers: [
      ...modifiers,
      ...standing(rule.id, sheet),
      ...conditionPenalties(runner),
      ...jokerBonus(runner, sheet.id),
    ],
    raisesThatCount,
  });
  const ask = { actor: sheet.id, label: `${sheet.name} · ${rule.label}`, help: rule.help, witnesses: [sheet.id] };
  return { action: rule.id, ask, roll };
}

/** Takes a blow that met the hacker's Toughness. */
export function suffer(runner: Runner, referee: Referee, blow: number, lethal: boolean): void {
  const { sheet, now } = runner;
  const dealt = woundsFrom(blow, now.shaken);
  const wounds = dealt - soak(runner, referee, dealt);
  disturb(runner);
  if (dealt > 0 && wounds === 0) {
    now.shaken = false;
    tellOfBody(runner, referee, `${sheet.name} soaks it all.`, 'good');
    return;
  }
  now.shaken = true;
  now.wounds = Math.min(now.wounds + wounds, MOST_WOUNDS + 1);
  tellOfBody(
    runner,
    referee,
    `${sheet.name} is Shaken${wounds > 0 ? `, and takes ${counted(wounds, 'Wound')}` : ''}.`,
    'bad',
  );
  if (isIncapacitated(runner, now.wounds)) incapacitate(runner, referee, lethal);
}

function isIncapacitated({ sheet }: Runner, wounds: number): boolean {
  return wounds > (sheet.wildCard ? MOST_WOUNDS : 0);
}

function soak(runner: Runner, referee: Referee, wounds: number): number {
  const { sheet, now } = runner;
  if (wounds === 0 || now.bennies === 0) return 0;
  const question = {
    actor: sheet.id,
    topic: 'soak',
    label: `${counted(wounds, 'Wound')} coming. Soak?`,
    help: SOAK.help,
  };
  const warning = isIncapacitated(runner, now.wounds + wounds)
    ? `${sheet.name} is Incapacitated by it, which loses the run.`
    : undefined;
  const choice = referee.choose(question, [
    { id: 'soak', label: `Soak (${benniesLeft(now)})` },
    { id: 'take', label: 'Take it', warning },
  ]);
  if (choice === 'take') return 0;

  spendBenny(runner, referee, 'to Soak');
  const soaked = (result: TraitResult): number => woundsSoaked(result, wounds);
  const enough = (result: TraitResult): boolean => soaked(result) === wounds;
  return soaked(
    rollWithBennies(runner, referee, { ...attributeRoll(runner, SOAK, 'vigor', { raisesThatCount: wounds }), enough }),
  );
}

function incapacitate(runner: Runner, referee: Referee, lethal: boolean): void {
  if (!lethal) {
    dropOut(runner, referee, false, 'was knocked out');
    return;
  }
  const { grade } = rollWithBennies(runner, referee, attributeRoll(runner, SURVIVE, 'vigor'));
  const injured = 'was incapacitated, and will live with an injury';
  const fates = { 'critical-failure': KILLED, failure: BLEEDING, success: injured, raise: injured };
  dropOut(runner, referee, false, fates[grade]);
  // Now, since the run may have no next round.
  expireEffects(runner, referee);
}
