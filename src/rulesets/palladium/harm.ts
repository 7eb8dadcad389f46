import { exitRun, tell } from '../../kit/character.js';
import type { Headline } from '../../kit/old-actions.js';
import { namedModifiers } from '../../kit/standing-modifiers.js';
import { HOUR } from '../../model/calendar.js';
import type { Referee, RollRequest } from '../../model/referee.js';
import { counted } from '../../model/words.js';
import { amountRoll } from './combat-rolls.js';
import { type Capacity, remaining } from './jacker.js';
import { companionsOf } from './places.js';
import {
  CARE,
  type Care,
  COMA_HELP,
  comaSave,
  enduranceBonus,
  LINK_SHOCK_HELP,
  LINK_SHOCK_OUTCOMES,
  linkShockSave,
} from './saves.js';
import type { Foe, Jacker } from './state.js';

export const SAVES = ['link-shock', 'coma'] as const;

export const CAPACITY_NAMES: Record<Capacity, string> = { vdc: 'V.D.C.', dtc: 'D.T.C.', tdc: 'T.D.C.' };

export function capacityStruckBy({ kind }: Foe): Capacity {
  return kind === 'tracer' ? 'tdc' : kind === 'wrecker' ? 'dtc' : 'vdc';
}

export function takeDamage(jacker: Jacker, referee: Referee, foe: Foe, amount: number): void {
  const { sheet, now } = jacker;
  const which = capacityStruckBy(foe);
  const onlookers = companionsOf(jacker).filter((id) => id !== sheet.id);
  if (onlookers.length > 0) referee.tell({ text: `${foe.name} hits ${sheet.name}.`, tone: 'bad' }, onlookers);
  now.damage[which] += amount;
  const left = remaining(jacker, which);
  tell(jacker, referee, `${sheet.name} loses ${amount} ${CAPACITY_NAMES[which]}, and has ${left} left.`, 'bad');
  if (left > 0) return;
  if (which === 'tdc') {
    now.located = true;
    for (const other of jacker.state.foes) if (other.kind === 'tracer' && other.quarry === now.id) other.gone = true;
    tell(jacker, referee, `${foe.name} finishes its trace. The system knows where ${sheet.name} is.`, 'bad');
  } else if (foe.lethal) {
    flatline(jacker, referee);
  } else {
    dump(jacker, referee, which === 'dtc' ? 'was dumped by a wrecked deck' : `was dumped by ${foe.name}`);
  }
}

function flatline(jacker: Jacker, referee: Referee): void {
  const { sheet, now } = jacker;
  const recovers = wakesFromComa(jacker, referee);
  now.aftereffect = `${sheet.name} ${recovers ? 'pulls through' : 'is in a coma'}.`;
  if (!recovers) now.ailment = { kind: 'coma', minutes: sheet.pe * HOUR, care: jacker.scenario.care };
  exitRun(jacker, referee, false, 'was flatlined');
  tell(jacker, referee, now.aftereffect);
}

/** Someone in a coma keeps their care when the crew goes on to another job. */
export function careOf({ scenario, now }: Jacker): Care {
  return now.ailment?.care ?? scenario.care;
}

export function wakesFromComa(jacker: Jacker, referee: Referee): boolean {
  const { sheet } = jacker;
  const bonuses = [{ label: 'P.E.', value: enduranceBonus(sheet.pe) }, ...namedModifiers('coma', sheet)];
  return comaSave(referee, askOf(jacker, 'Save against coma', COMA_HELP), CARE[careOf(jacker)], bonuses) === 'recovers';
}

export function dump(jacker: Jacker, referee: Referee, how: string): void {
  exitRun(jacker, referee, false, how);
  sufferLinkShock(jacker, referee);
}

export const PLUG_WARNING = 'You are out at once, but a failed save knocks you out and loses the run.';

/** It counts as leaving by choice only if the cyberjacker stays conscious. */
export function pullPlug(jacker: Jacker, referee: Referee): void {
  const awake = sufferLinkShock(jacker, referee);
  exitRun(jacker, referee, awake, awake ? 'pulled the plug' : 'pulled the plug, and blacked out');
}

export function linkShockHeadline(jacker: Jacker): Headline {
  const ask = askOf(jacker, 'Save against Link Shock', LINK_SHOCK_HELP);
  const modifiers = namedModifiers('link-shock', jacker.sheet);
  return { outcomes: LINK_SHOCK_OUTCOMES, secret: false, run: (referee) => linkShockSave(referee, ask, modifiers) };
}

/** Returns whether they stay conscious. */
function sufferLinkShock(jacker: Jacker, referee: Referee): boolean {
  const { sheet, now } = jacker;
  const awake = linkShockHeadline(jacker).run(referee) === 'dazed';
  const ask = askOf(jacker, 'How long Link Shock lasts', LINK_SHOCK_HELP);
  const say = (span: number): string => counted(span, awake ? 'hour' : 'minute');
  const span = referee.roll(ask, awake ? amountRoll(1, 4, say) : amountRoll(3, 6, say));
  const longest = Math.max(span * HOUR, now.ailment?.minutes ?? 0);
  now.ailment = awake ? { kind: 'dazed', minutes: longest } : { kind: 'unconscious', minutes: span };
  now.aftereffect = `${sheet.name} ${awake ? 'has Link Shock' : 'is unconscious'} for ${say(span)}.`;
  tell(jacker, referee, now.aftereffect, 'bad');
  return awake;
}

function askOf({ sheet }: Jacker, label: string, help: string): RollRequest {
  return { actor: sheet.id, label: `${sheet.name} · ${label}`, help, witnesses: [sheet.id] };
}
