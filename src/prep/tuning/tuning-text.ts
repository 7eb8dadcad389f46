import { uniq } from 'es-toolkit';
import { percent } from '../../model/words.js';
import type { Aim } from './aim.js';
import type { Tuning } from './tune.js';

/** What the tuning came to, in a sentence or two. */
export function tuningText({ won, runs, decisions, reached }: Tuning, { low, high, timing }: Aim): string {
  const usual = uniq(decisions).join(' to ');
  const measured = `The autopilot wins ${percent(won.probability)} of ${runs.toLocaleString('en')} runs, usually in ${usual} ${usual === '1' ? 'decision' : 'decisions'}.`;
  const band = `${Math.round(100 * Math.max(0, low))} to ${Math.round(100 * Math.min(1, high))}%`;
  if (reached) return measured;
  const advice = won.probability > high && timing !== 'race' ? ' A race against time may be harder.' : '';
  return `No network was found that is won ${band} of the time, and this is the nearest. ${measured}${advice}`;
}
