import { tell } from '../../kit/character.js';
import type { Referee } from '../../model/referee.js';
import { type Cause, EVENTS } from './events.js';
import { ALERTS, type Scenario } from './scenario.js';
import type { Game, HackerState, Slicer } from './state.js';

export const [WHITE, GREY, BLUE, BLACK] = [1, 2, 3, 4];
export const CHECKS_TO_LOCATE = 3;
/** From Blue Alert up, for each check that the VI passes. */
export const HARM = 2;

export const ALERT_HELP = [
  'The VI tries to locate the terminal each round. Three passed checks bring guards.',
  'As White, and every slicing check takes a Setback.',
  'As Grey. Each check that the VI passes deals 2 strain, and a located terminal bridges no further.',
  'As Blue, but with wounds for strain, and a located slicer is pursued after leaving.',
];

/** The Intrusion Points that the network is aware of. */
export function visiblePoints({ state }: Game): number {
  return Math.max(0, state.points - (state.spoof?.points ?? 0));
}

export function upgradesFromPoints(game: Game): number {
  return Math.min(visiblePoints(game), game.scenario.houseRules.upgradeCap ?? Number.POSITIVE_INFINITY);
}

/** From 0 for none to 4 for Black. */
export function alertOf(game: Game): number {
  return alertAt(game.scenario, visiblePoints(game));
}

export function alertAt(
  { highestAlert, houseRules }: Pick<Scenario, 'highestAlert' | 'houseRules'>,
  points: number,
): number {
  const ceiling = highestAlert === 'none' ? 0 : ALERTS.indexOf(highestAlert) + 1;
  return Math.min(ceiling, Math.floor(points / houseRules.pointsPerAlert));
}

export function harmTrack(game: Game): 'strain' | 'wounds' {
  return alertOf(game) >= BLACK ? 'wounds' : 'strain';
}

/** One more check that the VI passes would put a slicer who is already hurt out of the run. */
export function isAboutToFall(slicer: Slicer): boolean {
  const track = harmTrack(slicer);
  return slicer.now[track] > 0 && slicer.now[track] + HARM > slicer.sheet[track];
}

/** Tells the whole table of any change from the alert `before`, and sets off the measures of each new one. */
export function announceAlert(game: Game, referee: Referee, before: number): void {
  const { scenario, state } = game;
  const alert = alertOf(game);
  if (alert === before) return;
  referee.tell(alert > before ? EVENTS.alertRose(alert, before) : EVENTS.alertFell(alert), 'everyone');
  for (const reached of ALERTS.slice(state.peak, alert)) {
    const measure = scenario.measures[reached];
    if (measure) referee.tell(EVENTS.measureTaken(measure), 'everyone');
  }
  state.peak = Math.max(state.peak, alert);
}

export function addPoints({ state, sheet }: Slicer, referee: Referee, points: number, cause: Cause): void {
  if (points === 0) return;
  state.points = Math.max(0, state.points + points);
  const event = points > 0 ? EVENTS.pointsRose : EVENTS.pointsFell;
  referee.tell(event(sheet, state.points, cause), 'everyone');
}

export function isLocated({ trace }: HackerState): boolean {
  return trace >= CHECKS_TO_LOCATE;
}

export function advanceTrace(slicer: Slicer, referee: Referee): void {
  const { scenario, state, sheet, now } = slicer;
  if (isLocated(now)) return;
  now.trace++;
  if (isLocated(now)) {
    now.guardsAt = state.round + scenario.guards;
    tell(slicer, referee, EVENTS.located(sheet, scenario.vi.name, scenario.guards));
  } else tell(slicer, referee, EVENTS.traced(sheet, scenario.vi.name, now.trace, CHECKS_TO_LOCATE));
}
