import type { ReactNode } from 'react';
import type { Review } from '../../forecast/review.js';
import { chanceText } from '../../forecast/review-words.js';
import type { DecisionRecord } from '../../views/decisions.js';

interface ChanceChartProps {
  readonly record: DecisionRecord;
  readonly review: Review;
  /** The decision whose stretch of the line stands out. */
  readonly marked?: number;
}

/** A point before each decision, and one for the result. It is laid out in percentages, so its words keep their size. */
export function ChanceChart({ record: { decisions, won }, review: { chances }, marked }: ChanceChartProps): ReactNode {
  const result = won ? 'won' : 'lost';
  const isWhole = chances.length === decisions.length;
  const values = [...chances.map(({ probability }) => probability), ...(isWhole ? [Number(won)] : [])];
  const x = (place: number): string => `${(100 * place) / decisions.length}%`;
  const y = (value: number): string => `${100 * (1 - value)}%`;
  const words = [...chances.map(chanceText), ...(isWhole ? [`and then ${result}`] : [])].join(', ');
  return (
    <div
      className="chance-chart small muted"
      role="img"
      aria-label={`The chance of winning before each decision: ${words}`}
    >
      <div className="chance-scale number">
        <span>100%</span>
        <span>50%</span>
        <span>0%</span>
      </div>
      <svg aria-hidden="true">
        {marked !== undefined && <rect x={x(marked)} width={x(1)} height="100%" />}
        {[0, 0.5, 1].map((level) => (
          <line key={level} className="chance-rule" x2="100%" y1={y(level)} y2={y(level)} />
        ))}
        {values.slice(1).map((value, place) => (
          <line
            key={place}
            className="chance-step"
            data-marked={place === marked}
            x1={x(place)}
            y1={y(values[place] as number)}
            x2={x(place + 1)}
            y2={y(value)}
          />
        ))}
        {values.map((value, place) => (
          <circle key={place} cx={x(place)} cy={y(value)} r={3} />
        ))}
      </svg>
      <div className="chance-ends">
        <span>First decision</span>
        <span>End</span>
      </div>
    </div>
  );
}
