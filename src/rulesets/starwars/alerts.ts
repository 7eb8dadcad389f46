import { tell } from '../../kit/character.js';
import type { Referee } from '../../model/referee.js';
import { counted, titled } from '../../model/words.js';
import { ALERTS } from './scenario.js';
import type { Game, HackerState, Slicer } from './state.js';

export const [WHITE, GREY, BLUE, BLACK] = [1, 2, 3, 4];
export const CHECKS_TO_LOCATE = 3;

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
  const { highestAlert, houseRules } = game.scenario;
  const ceiling = highestAlert === 'none' ? 0 : ALERTS.indexOf(highestAlert) + 1;
  return Math.min(ceiling, Math.floor(visiblePoints(game) / houseRules.pointsPerAlert));
}

export function alertName(alert: number): string {
  return `${titled(ALERTS[alert - 1] ?? 'no')} Alert`;
}

/** Runs something that may move the points, and tells the whole table of any change in the alert. */
export function watchingAlert(game: Game, referee: Referee, change: () => void): void {
  const { scenario, state } = game;
  const before = alertOf(game);
  change();
  const alert = alertOf(game);
  if (alert === before) return;
  const text =
    alert === 0
      ? 'The network goes quiet.'
      : `The network ${alert > before ? 'goes to' : 'drops to'} ${alertName(alert)}.`;
  referee.tell({ text, tone: alert > before ? 'bad' : 'good' }, 'everyone');
  for (const reached of ALERTS.slice(state.peak, alert)) {
    const measure = scenario.measures[reached];
    if (measure) referee.tell({ text: measure, tone: 'bad' }, 'everyone');
  }
  state.peak = Math.max(state.peak, alert);
}

export function addPoints({ state, sheet }: Slicer, referee: Referee, points: number, cause?: string): void {
  if (points === 0) return;
  state.points = Math.max(0, state.points + points);
  referee.tell(
    {
      text: `${sheet.name} ${points > 0 ? 'raises' : 'lowers'} the Intrusion Points to ${state.points}${cause ? `, for ${cause}` : ''}.`,
      tone: points > 0 ? 'bad' : 'good',
    },
    'everyone',
  );
}

export function isLocated({ trace }: HackerState): boolean {
  return trace >= CHECKS_TO_LOCATE;
}

export function advanceTrace(slicer: Slicer, referee: Referee): void {
  const { scenario, state, sheet, now } = slicer;
  if (isLocated(now)) return;
  now.trace++;
  if (!isLocated(now)) {
    tell(
      slicer,
      referee,
      `${scenario.vi.name} closes in on ${sheet.name}: ${now.trace} of ${CHECKS_TO_LOCATE}.`,
      'bad',
    );
    return;
  }
  now.guardsAt = state.round + scenario.guards;
  tell(
    slicer,
    referee,
    `${scenario.vi.name} locates ${sheet.name}. Guards arrive in ${counted(scenario.guards, 'round')}.`,
    'bad',
  );
}
