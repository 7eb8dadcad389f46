import './forecast.css';
import { type ReactNode, useState } from 'react';
import type { Position } from '../../forecast/tally.js';
import { playersIn } from '../../model/players.js';
import { Chances, Lengths, Losses, Seats } from './charts.js';
import { HeatMap } from './heat-map.js';
import { Summary } from './summary.js';
import { QUICK_RUNS, useForecast } from './use-forecast.js';

const THOROUGH_RUNS = 10 * QUICK_RUNS;

export function ForecastPanel({ position }: { position: Position }): ReactNode {
  const [runs, setRuns] = useState(QUICK_RUNS);
  const [stoppedAt, setStoppedAt] = useState<Position>();
  const isStopped = stoppedAt === position;
  const { forecast, busy, failure } = useForecast(position, isStopped ? 0 : runs);
  if (failure) return <p className="muted">{failure}</p>;
  const players = playersIn(position.scenario);
  const playMore = (): void => {
    setStoppedAt(undefined);
    setRuns(THOROUGH_RUNS);
  };
  return (
    <div className="stack forecast" aria-busy={busy}>
      {forecast && <Chances forecast={forecast} />}
      <div className="forecast-progress muted small">
        {busy ? (
          <>
            <progress aria-label="Runs played" max={runs} value={forecast?.runs ?? 0} />
            <button type="button" className="button quiet" onClick={() => setStoppedAt(position)}>
              Stop
            </button>
          </>
        ) : (
          <>
            <span>{(forecast?.runs ?? 0).toLocaleString('en')} runs by the autopilot, with 95% intervals</span>
            {forecast?.runs !== THOROUGH_RUNS && (
              <button type="button" className="button quiet accent" onClick={playMore}>
                Play {THOROUGH_RUNS.toLocaleString('en')}
              </button>
            )}
          </>
        )}
      </div>
      {!busy && forecast?.warning && <p className="bad">{forecast.warning}</p>}
      {forecast && !busy && !isStopped && <Summary position={position} forecast={forecast} />}
      {forecast && <Lengths {...forecast.decisions} />}
      {forecast && players.length > 1 && <Seats seats={forecast.seats} players={players} />}
      {forecast && forecast.losses.length > 0 && (
        <>
          <Losses losses={forecast.losses} />
          <HeatMap nodes={position.scenario.nodes} places={forecast.places} />
        </>
      )}
    </div>
  );
}
