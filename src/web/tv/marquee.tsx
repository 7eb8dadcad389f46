import { range } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { View } from '../../views/view.js';
import { ClockList } from '../heist/clocks.js';
import { Clock } from '../table/clock.js';
import { Paged } from './paged.js';

/** More rounds than this would blur. */
const MOST_NOTCHES = 30;

/** The round, whose move it is and the clocks, over a fuse that burns down to the deadline. */
export function Marquee({ view, children }: { view: View; children?: ReactNode }): ReactNode {
  const { title, ruleset, opening, debrief, heist } = view;
  return (
    <header className="tv-marquee">
      <div className="tv-billing">
        {opening && !debrief ? <p>{ruleset.name}</p> : <h1>{title}</h1>}
        {children}
      </div>
      <Clock view={view} />
      {heist && heist.clocks.length > 0 && !debrief && (
        <div className="tv-clocks" data-count={heist.clocks.length}>
          <Paged>
            <ClockList clocks={heist.clocks} />
          </Paged>
        </div>
      )}
      {!debrief && <Fuse {...view.clock} />}
    </header>
  );
}

/** It only draws what the clock says in words. */
export function Fuse({ now, deadline }: View['clock']): ReactNode {
  if (deadline === undefined) return null;
  const notches = Math.min(deadline, MOST_NOTCHES);
  const burnt = Math.floor(((now - 1) * notches) / deadline);
  return (
    <div className={`tv-fuse ${deadline - now < 2 ? 'bad' : 'accent'}`} aria-hidden="true">
      {range(notches).map((notch) => (
        <i key={notch} data-burnt={notch < burnt} />
      ))}
    </div>
  );
}
