import { maxBy } from 'es-toolkit';
import { listed, percent } from '../model/words.js';
import { type Forecast, THREATS, type Threat } from './tally.js';

// What a forecast comes to, in the words that the page and the terminal share.

/** Enough to be within about four points. A hasty player costs several times what the autopilot does. */
export const HASTY_RUNS = 500;

/** By the least lead, in points, that the autopilot has over a hasty player. */
const VERDICTS = [
  { lead: 30, text: 'Choices decide this run' },
  { lead: 15, text: 'Choices matter here' },
  { lead: 5, text: 'Choices matter a little here' },
  { lead: -5, text: 'Choices hardly matter here' },
] as const;

export function choicesText(autopilot: Pick<Forecast, 'won'>, hasty: Pick<Forecast, 'won'>): string {
  const [careful, quick] = [autopilot.won.probability, hasty.won.probability];
  const lead = Math.round(100 * careful) - Math.round(100 * quick);
  const verdict = VERDICTS.find((level) => lead >= level.lead)?.text ?? 'Haste pays here';
  return `${verdict}: the autopilot wins ${percent(careful)}, and a player who always taps the top button wins ${percent(quick)}.`;
}

const THREAT_NAMES: Readonly<Record<Threat, string>> = {
  clock: 'the clock',
  defenses: 'the defenses',
  trace: 'the trace',
  gaveUp: 'pulling out early',
};

/** Rarer losses are left out of the sentence. */
const LEAST_SHARE = 0.01;

export function threatsText({ lostTo }: Pick<Forecast, 'lostTo'>): string | undefined {
  const threats = THREATS.filter((threat) => lostTo[threat] >= LEAST_SHARE);
  const worst = maxBy(threats, (threat) => lostTo[threat]);
  if (!worst) return undefined;
  const others = threats
    .filter((threat) => threat !== worst)
    .sort((a, b) => lostTo[b] - lostTo[a])
    .map((threat) => `${THREAT_NAMES[threat]} (${percent(lostTo[threat])})`);
  const rest = others.length > 0 ? ` Then ${listed(others)}.` : '';
  return `What loses it most is ${THREAT_NAMES[worst]}, in ${percent(lostTo[worst])} of runs.${rest}`;
}
