import './heist.css';
import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClockView } from '../../views/heist-view.js';
import type { Send } from '../table/use-table.js';
import { ClockTicks } from '../tools/clock-ticks.js';

/** Gaps between any more segments than this would blur. */
const MOST_SEGMENTS = 12;

/** With `send`, each can be ticked. */
export function ClockList({ clocks, send }: { clocks: readonly ClockView[]; send?: Send }): ReactNode {
  if (clocks.length === 0) return null;
  return (
    <ul className="clock-list stack tight" aria-label="Clocks">
      {clocks.map((clock) => (
        <li key={clock.id} className="heist-clock">
          <Dial {...clock} />
          <div>
            {clock.name}
            <p className="muted small">
              <span className="number">{`${clock.filled}/${clock.segments}`}</span>
              {clock.ticksByRound && ' · one a round'}
              {clock.undiscovered && ' · secret'}
            </p>
          </div>
          {send && <ClockTicks clock={clock} send={send} />}
        </li>
      ))}
    </ul>
  );
}

/** For a phone. The fullest come first, and the job has them all. */
export function ClockStrip({ clocks }: { clocks: readonly ClockView[] }): ReactNode {
  if (clocks.length === 0) return null;
  const fullest = clocks.toSorted((one, other) => other.filled / other.segments - one.filled / one.segments);
  return (
    <ul className="clock-strip narrow-only small" aria-label="Clocks">
      {fullest.slice(0, 3).map((clock) => (
        <li key={clock.id}>
          <Dial {...clock} />
          <span>{clock.name}</span>
          {clock.undiscovered && <EyeOff className="icon muted" role="img" aria-label="Secret" />}
          <b className="number">{`${clock.filled}/${clock.segments}`}</b>
        </li>
      ))}
    </ul>
  );
}

function Dial({ segments, filled }: ClockView): ReactNode {
  const isNearlyFull = filled >= segments * 0.75;
  const spokes = segments > 1 && segments <= MOST_SEGMENTS ? segments : 0;
  return (
    <svg className={`dial ${isNearlyFull ? 'bad' : 'accent'}`} viewBox="-12 -12 24 24" aria-hidden="true">
      <circle r={11} />
      <circle r={5.5} pathLength={segments} strokeDasharray={`${filled} ${segments - filled}`} />
      {Array.from({ length: spokes }, (_, place) => (360 * place) / spokes).map((angle) => (
        <path key={angle} d="M0 0H11" transform={`rotate(${angle})`} />
      ))}
    </svg>
  );
}
