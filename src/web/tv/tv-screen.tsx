import type { ReactNode } from 'react';
import { undoneText } from '../heist/round-line.js';
import { Stage } from '../heist/stage.js';
import { LinkCode } from '../seats/link-code.js';
import { Adversary } from './adversary.js';
import { Cast } from './cast.js';
import { ClosingCard } from './closing-card.js';
import { Controls } from './controls.js';
import { Devices, Goals } from './job.js';
import { latestOnStage } from './latest.js';
import { Marquee } from './marquee.js';
import { RecentLines, Spotlight } from './spotlight.js';
import { TitleCard } from './title-card.js';
import type { Watching } from './watching.js';

/** A stage for a room to watch: a title card, the run, and a closing card. */
export function TvScreen(props: Watching): ReactNode {
  const { view, joining } = props;
  const { thrown, remark, recent } = latestOnStage(props);
  const act = view.debrief ? 'closing' : view.opening ? 'opening' : 'run';
  const code = joining?.link && (
    <section className="tv-code" aria-label="Joining">
      <LinkCode link={joining.link} label="QR code to join the crew" />
      <p>Scan to play</p>
    </section>
  );
  const adversary = <Adversary view={view} remark={remark} />;
  const lines = <RecentLines lines={recent} note={undoneText(view)} />;
  return (
    <div className="tv">
      <div className="tv-set" data-act={act}>
        <Marquee view={view}>
          <Controls {...props} />
        </Marquee>
        {act === 'opening' && <TitleCard view={view} adversary={adversary} code={code} lines={lines} />}
        {view.debrief && <ClosingCard view={view} debrief={view.debrief} adversary={adversary} lines={lines} />}
        {act === 'run' && (
          <main className="tv-run">
            <Stage view={view} />
            <div className="tv-rail">
              {adversary}
              <Goals view={view} />
              <Devices view={view} />
            </div>
            <Cast view={view} />
            <div className="tv-foot">
              {thrown && <Spotlight thrown={thrown} />}
              {lines}
              {code}
            </div>
          </main>
        )}
        <div data-highlights />
      </div>
    </div>
  );
}
