import type { ReactNode } from 'react';
import { FACTS, type Forecast } from '../../forecast/tally.js';
import type { Named } from '../../model/vocabulary.js';
import { counted, percent, titled } from '../../model/words.js';

const MOST_LOSSES = 5;
const MOST_COLUMNS = 30;

function width(share: number): string {
  return `${100 * share}%`;
}

export function Chances({ forecast }: { forecast: Forecast }): ReactNode {
  const facts = FACTS.filter((fact) => fact !== 'unresolved' || forecast.unresolved.probability > 0);
  return (
    <dl className="bars">
      {facts.map((fact) => {
        const { probability, low, high } = forecast[fact];
        return (
          <div key={fact} data-fact={fact}>
            <dt>{titled(fact)}</dt>
            <dd className={`track ${fact === 'won' ? 'good' : 'bad'}`}>
              <i className="fill" style={{ width: width(probability) }} />
              <b style={{ left: width(low), width: width(high - low) }} />
            </dd>
            <dd className="number">
              <strong>{percent(probability)}</strong>{' '}
              <span className="muted small">{`${Math.floor(100 * low)}–${Math.ceil(100 * high)}`}</span>
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

export function Losses({ losses }: Pick<Forecast, 'losses'>): ReactNode {
  return (
    <section className="stack">
      <h3 className="eyebrow">How runs are lost</h3>
      <dl className="losses">
        {losses.slice(0, MOST_LOSSES).map(({ cause, probability }) => (
          <div key={cause} style={{ backgroundSize: `${width(probability)} 3px` }}>
            <dt>{cause}</dt>
            <dd className="number">{percent(probability)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** Shows whether anyone is left with nothing to do. */
export function Seats({ seats, players }: Pick<Forecast, 'seats'> & { players: readonly Named[] }): ReactNode {
  const rows = players.map(({ id, name }) => ({ id, name, median: seats[id]?.decisions.median ?? 0 }));
  const most = Math.max(1, ...rows.map(({ median }) => median));
  return (
    <section className="stack">
      <h3 className="eyebrow">Each player's decisions, in a usual run</h3>
      <dl className="losses seats">
        {rows.map(({ id, name, median }) => (
          <div key={id} style={{ backgroundSize: `${width(median / most)} 3px` }}>
            <dt>{name}</dt>
            <dd className="number">{Math.round(median)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** The last column holds the long tail. */
export function Lengths({ median, low, high, spread }: Forecast['decisions']): ReactNode {
  const step = Math.ceil((1.5 * high + 1) / MOST_COLUMNS);
  const columns: number[] = Array(Math.ceil((1.5 * high + 1) / step)).fill(0);
  for (const { decisions, probability } of spread) {
    const place = Math.min(columns.length - 1, Math.floor(decisions / step));
    columns[place] = (columns[place] ?? 0) + probability;
  }
  const tallest = Math.max(...columns);
  return (
    <section className="stack">
      <h3 className="eyebrow">How long it takes</h3>
      <div className="columns" aria-hidden="true">
        {columns.map((share, place) => (
          <span key={place} title={percent(share)} data-median={place === Math.floor(median / step)}>
            <i className="column" style={{ height: width(share / tallest) }} />
            {place % 5 === 0 && <span className="number">{place * step}</span>}
          </span>
        ))}
      </div>
      <p className="muted small">
        Usually {counted(Math.round(median), 'decision')}, and {low} to {high} in eight runs of ten.
      </p>
    </section>
  );
}
