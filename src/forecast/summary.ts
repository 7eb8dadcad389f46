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

/** A lesser threat is named only from this share of runs. */
const LEAST_SHARE = 0.01;

export function threatsText({ lostTo }: Pick<Forecast, 'lostTo'>): string | undefined {
  const [worst, ...lesser] = THREATS.filter((threat) => lostTo[threat] > 0).sort((a, b) => lostTo[b] - lostTo[a]);
  if (!worst) return undefined;
  const others = lesser
    .filter((threat) => lostTo[threat] >= LEAST_SHARE)
    .map((threat) => `${THREAT_NAMES[threat]} (${percent(lostTo[threat])})`);
  const rest = others.length > 0 ? ` Then ${listed(others)}.` : '';
  return `What loses it most is ${THREAT_NAMES[worst]}, in ${percent(lostTo[worst])} of runs.${rest}`;
}
