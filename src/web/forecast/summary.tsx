import type { ReactNode } from 'react';
import { choicesText, HASTY_RUNS, threatsText } from '../../forecast/summary.js';
import type { Forecast, Position } from '../../forecast/tally.js';
import { useForecast } from './use-forecast.js';

/** Shown once the forecast is finished, so that the hasty player's runs never hold up its figures. */
export function Summary({ position, forecast }: { position: Position; forecast: Forecast }): ReactNode {
  const { forecast: hasty, busy, failure } = useForecast(position, HASTY_RUNS, 0, 'hasty');
  const threats = threatsText(forecast);
  return (
    <section className="stack" aria-busy={busy}>
      <h3 className="eyebrow">What decides it</h3>
      {threats && <p>{threats}</p>}
      {hasty && !busy ? (
        <p>{choicesText(forecast, hasty)}</p>
      ) : (
        <p className="muted">
          {failure ??
            'Seeing how much choices matter, by playing it again with a player who always taps the top button…'}
        </p>
      )}
    </section>
  );
}
