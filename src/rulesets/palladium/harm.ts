import type { Modifier } from '../../dice/roll.js';
import { blackOut, exitRun, tell } from '../../kit/character.js';
import { namedModifiers } from '../../kit/standing-modifiers.js';
import { HOUR } from '../../model/calendar.js';
import type { Attempt } from '../../model/checks.js';
import { resultOf } from '../../model/checks.js';
import type { Lazy, Referee, RollRequest } from '../../model/referee.js';
import { counted } from '../../model/words.js';
import { amountRoll } from './combat-rolls.js';
import { remaining, requestOf } from './cyberjacker.js';
import { EVENTS } from './events.js';
import { capacityStruckBy } from './foes.js';
import { companionsOf } from './places.js';
import { CARE, type Care, COMA_CHECK, COMA_HELP, enduranceBonus, LINK_SHOCK_CHECK, LINK_SHOCK_HELP } from './saves.js';
import type { Cyberjacker, Foe } from './state.js';

export function takeDamage(hacker: Cyberjacker, referee: Referee, foe: Foe, amount: number): void {
  const { sheet, now } = hacker;
  const which = capacityStruckBy(foe);
  const onlookers = companionsOf(hacker).filter((id) => id !== sheet.id);
  if (onlookers.length > 0) referee.tell(EVENTS.foeHit(foe, sheet), onlookers);
  now.damage[which] += amount;
  const left = remaining(hacker, which);
  tell(hacker, referee, EVENTS.damaged(sheet, which, amount, left));
  if (left > 0) return;
  if (which === 'tdc') {
    now.located = true;
    for (const other of hacker.state.foes) if (other.kind === 'tracer' && other.quarry === now.id) other.gone = true;
    tell(hacker, referee, EVENTS.traced(foe, sheet));
  } else if (foe.lethal) {
    flatline(hacker, referee);
  } else {
    dump(hacker, referee, which === 'dtc' ? 'was dumped by a wrecked deck' : `was dumped by ${foe.name}`);
  }
}

function flatline(hacker: Cyberjacker, referee: Referee): void {
  const { sheet, now } = hacker;
  exitRun(hacker, referee, false, 'was flatlined');
  const recovers = wakesFromComa(hacker, referee);
  now.aftereffect = `${sheet.name} ${recovers ? 'pulls through' : 'is in a coma'}.`;
  if (!recovers) now.ailment = { kind: 'coma', minutes: sheet.pe * HOUR, care: hacker.scenario.care };
  tell(hacker, referee, EVENTS.flatlined(now.aftereffect));
}

/** Someone in a coma keeps their care when the crew goes on to another job. */
export function careOf({ scenario, now }: Cyberjacker): Care {
  return now.ailment?.care ?? scenario.care;
}

export function wakesFromComa(hacker: Cyberjacker, referee: Referee): boolean {
  const { sheet } = hacker;
  const bonuses = [{ label: 'P.E.', value: enduranceBonus(sheet.pe) }, ...namedModifiers('coma', sheet)];
  const request = (): RollRequest => requestOf(sheet, 'Save against coma', COMA_HELP);
  return COMA_CHECK.roll({ percent: CARE[careOf(hacker)], bonuses }, referee, request) === 'recovers';
}

export function dump(hacker: Cyberjacker, referee: Referee, how: string): void {
  exitRun(hacker, referee, false, how);
  sufferLinkShock(hacker, referee, staysAwake(hacker, referee));
}

export const PLUG_WARNING = 'You are out at once, but a failed save knocks you out and loses the run.';

/** It counts as leaving by choice only if the cyberjacker stays conscious. */
export function pullPlug(hacker: Cyberjacker, referee: Referee): void {
  const how = 'pulled the plug';
  exitRun(hacker, referee, true, how);
  const awake = staysAwake(hacker, referee);
  if (!awake) blackOut(hacker, referee, how);
  sufferLinkShock(hacker, referee, awake);
}

export function linkShockSave({ sheet }: Cyberjacker): Attempt<readonly Modifier[], string, Lazy<RollRequest>> {
  return {
    check: LINK_SHOCK_CHECK,
    terms: namedModifiers('link-shock', sheet),
    requests: () => requestOf(sheet, 'Save against Link Shock', LINK_SHOCK_HELP),
  };
}

function staysAwake(hacker: Cyberjacker, referee: Referee): boolean {
  return resultOf(linkShockSave(hacker), referee) === 'dazed';
}

function sufferLinkShock(hacker: Cyberjacker, referee: Referee, awake: boolean): void {
  const { sheet, now } = hacker;
  const request = (): RollRequest => ({
    ...requestOf(sheet, 'How long Link Shock lasts', LINK_SHOCK_HELP),
    routine: true,
  });
  const say = (span: number): string => counted(span, awake ? 'hour' : 'minute');
  const span = referee.roll(request, awake ? amountRoll(1, 4, say) : amountRoll(3, 6, say));
  const longest = Math.max(span * HOUR, now.ailment?.minutes ?? 0);
  now.ailment = awake ? { kind: 'dazed', minutes: longest } : { kind: 'unconscious', minutes: span };
  now.aftereffect = `${sheet.name} ${awake ? 'has Link Shock' : 'is unconscious'} for ${say(span)}.`;
  tell(hacker, referee, EVENTS.shocked(now.aftereffect));
}
