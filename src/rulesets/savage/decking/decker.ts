import type { Rule } from '../../../kit/action.js';
import { tell } from '../../../kit/character.js';
import type { Referee } from '../../../model/referee.js';
import type { Named, Option } from '../../../model/vocabulary.js';
import { dropOut, type Runner, tellOfBody } from '../runner.js';
import type { Sheet } from '../sheet.js';
import { timesTaken } from '../sheet.js';
import type { Game } from '../state.js';
import { isRunning } from './effects.js';
import { announce, EVENTS } from './events.js';
import type { Target } from './targets.js';

export const BACKGROUND = 'Arcane Background (Combat Decker)';

export const COME_TO: Rule = {
  id: 'come-to',
  label: 'Come to',
  help: 'A free Vigor roll, at the start of each turn, to stop being Stunned.',
};

const STARTING_POINTS = 10;
export const EXHAUSTED = 3;

/** Programs without the Edge are a broken rule that the GM has accepted. */
export function isDecker(sheet: Sheet): boolean {
  return sheet.programs.length > 0 || timesTaken(sheet, BACKGROUND) > 0;
}

export function whyJackedIn({ now }: Runner): string | undefined {
  return now.sessions.length > 0 ? 'Your mind is in a network. Log out first.' : undefined;
}

export function mostPoints(sheet: Sheet | Target): number {
  return sheet.programPoints ?? STARTING_POINTS + 5 * timesTaken(sheet, 'Power Points');
}

export function pointsLeft({ sheet, now }: Runner): number {
  return Math.max(0, mostPoints(sheet) - now.spent);
}

/** Never past the most that they can hold. */
export function recharge(runner: Runner, referee: Referee, points: number, how: string): void {
  const regained = Math.min(points, runner.now.spent);
  runner.now.spent -= regained;
  if (regained > 0) tell(runner, referee, EVENTS.recharged(runner.sheet, how, regained));
}

export function pointsAnHour(sheet: Sheet | Target): number {
  if (timesTaken(sheet, 'Improved Rapid Recharge') > 0) return 20;
  return timesTaken(sheet, 'Rapid Recharge') > 0 ? 10 : 5;
}

/** What a Joker brings a hacker, besides its +2. */
export function enjoyJoker(runner: Runner, referee: Referee): void {
  for (const hacker of runner.state.hackers) hacker.bennies++;
  announce(referee, EVENTS.jokerPaid());
  if (timesTaken(runner.sheet, 'Power Surge') > 0) recharge(runner, referee, 10, 'Power Surge');
}

export function durationFor(sheet: Sheet | Target, rounds: number): number {
  return timesTaken(sheet, 'Concentration') > 0 ? 2 * rounds : rounds;
}

/** A lone option is taken without asking. */
export function pick(
  { sheet }: Runner,
  referee: Referee,
  label: string,
  help: string,
  options: readonly Option[],
): string {
  const [only, other] = options;
  return only && !other ? only.id : referee.choose({ actor: sheet.id, topic: 'program', label, help }, options);
}

export function isExhausted(fatigue: number): boolean {
  return fatigue >= EXHAUSTED;
}

export function tire(runner: Runner, referee: Referee): void {
  tellOfBody(runner, referee, EVENTS.tired(runner.sheet));
  if (isExhausted(++runner.now.fatigue)) dropOut(runner, referee, false, 'collapsed from Fatigue');
}

/** What was over in an instant, such as Malware, stays. */
export function loseRunningPrograms({ state }: Game, referee: Referee, caster: Named): void {
  state.effects = state.effects.filter((effect) => effect.caster !== caster.id || !isRunning(effect));
  announce(referee, EVENTS.backlashed(caster));
}

export function backlash(runner: Runner, referee: Referee): void {
  loseRunningPrograms(runner, referee, runner.sheet);
  tire(runner, referee);
}
