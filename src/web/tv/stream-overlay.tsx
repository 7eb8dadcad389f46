import type { ReactNode } from 'react';
import { ClockList } from '../heist/clocks.js';
import { Clock } from '../table/clock.js';
import type { Seen } from '../table/use-table.js';
import { Adversary } from './adversary.js';
import { Verdict } from './closing-card.js';
import { latestOnStage } from './latest.js';
import { Fuse } from './marquee.js';
import { RecentLines, Spotlight } from './spotlight.js';

/** Solid plates on a transparent page, to lie over a video. It is never given the link to join by. */
export function StreamOverlay(seen: Seen): ReactNode {
  const { view } = seen;
  const { thrown, remark, recent } = latestOnStage(seen);
  return (
    <div className="tv">
      <main className="tv-set tv-overlay">
        {view.heist && !view.debrief && <ClockList clocks={view.heist.clocks} />}
        <div data-highlights />
        <div className="tv-third">
          <div className="tv-strap">
            <h1>{view.title}</h1>
            <Clock view={view} />
            {!view.debrief && <Fuse {...view.clock} />}
          </div>
          <div className="tv-foot">
            {thrown && <Spotlight thrown={thrown} />}
            {view.debrief ? (
              <Verdict debrief={view.debrief} />
            ) : view.opening ? (
              <p className="tv-hook tv-clamped">{view.hook}</p>
            ) : (
              !thrown && <RecentLines lines={recent} />
            )}
            <Adversary view={view} remark={remark} />
          </div>
          {thrown && <RecentLines lines={recent.slice(-1)} />}
        </div>
      </main>
    </div>
  );
}
