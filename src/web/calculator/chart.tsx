import { type ReactNode, useState } from 'react';
import type { OutcomeOdds } from '../../forecast/calculator.js';
import type { Outcome } from '../../model/checks.js';
import { counted, percent } from '../../model/words.js';

const LONGEST_FRACTION = 19;

/** A long chart of numbers loses the ends that would show as under 0.1%. */
const SHORT_CHART = 12;
const FAINT = 0.0005;

interface Props {
  readonly odds: readonly OutcomeOdds[];
  /** Absent when the outcomes are numbers. */
  readonly outcomes?: readonly Outcome[];
}

export function Chart({ odds, outcomes }: Props): ReactNode {
  const [inFull, setInFull] = useState(false);
  const rows = odds.map((row, place) => ({ ...row, orMore: orMore(odds, place) }));
  const brief = outcomes || rows.length <= SHORT_CHART ? rows : withoutFaintEnds(rows);
  const leftOut = rows.length - brief.length;
  const hasLongFractions = odds.some(({ exact }) => exact.length > LONGEST_FRACTION);
  const likeliest = Math.max(...odds.map(({ probability }) => probability));
  const extras = [leftOut > 0 && counted(leftOut, 'rare outcome'), hasLongFractions && 'long fractions'];

  return (
    <>
      <table className="calculator-chart">
        <thead className={outcomes ? 'unseen' : 'muted small'}>
          <tr>
            <th scope="col">{outcomes ? 'Outcome' : 'Result'}</th>
            <th scope="col">
              <span className="unseen">Fraction</span>
            </th>
            <th scope="col">Exactly</th>
            {!outcomes && <th scope="col">Or more</th>}
          </tr>
        </thead>
        <tbody>
          {(inFull ? rows : brief).map(({ outcome, probability, exact, orMore }) => {
            const named = outcomes?.find(({ id }) => id === outcome);
            return (
              <tr key={outcome}>
                <th scope="row" className={named ? undefined : 'number'}>
                  {named?.label ?? outcome.replace(/^-/, '−')}
                </th>
                <td className="calculator-bar">
                  <i className={named?.tone ?? 'accent'} style={{ width: `${(probability / likeliest) * 100}%` }} />
                  {(inFull || exact.length <= LONGEST_FRACTION) && <span className="number muted">{exact}</span>}
                </td>
                <td className="number">{percent(probability, 1)}</td>
                {!outcomes && <td className="number muted">{percent(orMore, 1)}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
      {extras.some(Boolean) && (
        <label className="row muted small">
          <input type="checkbox" checked={inFull} onChange={({ target }) => setInFull(target.checked)} />
          Show {extras.filter(Boolean).join(' and ')}
        </label>
      )}
    </>
  );
}

/** Only the lowest result is certain to be reached, however the sum rounds. */
function orMore(odds: readonly OutcomeOdds[], place: number): number {
  if (place === 0) return 1;
  const sum = odds.slice(place).reduce((total, { probability }) => total + probability, 0);
  return Math.min(sum, 1 - 1e-9);
}

function withoutFaintEnds<Row extends OutcomeOdds>(rows: readonly Row[]): Row[] {
  const shows = ({ probability }: Row): boolean => probability >= FAINT;
  return rows.slice(rows.findIndex(shows), rows.findLastIndex(shows) + 1);
}
