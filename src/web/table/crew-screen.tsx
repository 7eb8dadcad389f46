import type { ReactNode } from 'react';
import { latestChapter } from '../../model/log.js';
import { awaitedText } from '../../views/waiting.js';
import { ClockList } from '../heist/clocks.js';
import { HeistDossier } from '../heist/heist-dossier.js';
import { undoneText } from '../heist/round-line.js';
import { Stage } from '../heist/stage.js';
import { Log } from '../log/log.js';
import { RollCard } from '../log/roll-card.js';
import { Debrief } from '../turn/debrief.js';
import { ThemeButton } from '../ui/theme.js';
import { Objectives } from './briefing.js';
import { Clock } from './clock.js';
import { HackerCard } from './hacker.js';
import type { Seen } from './use-table.js';

/** For a TV. Doors and cameras stand apart from the map, since they are what the other players act on. */
export function CrewScreen({ view, log, code }: Seen & { readonly code?: ReactNode }): ReactNode {
  const onThePlan = view.heist?.places.flatMap(({ barredBy, watchedBy }) => [barredBy?.id, watchedBy?.id]) ?? [];
  const devices = view.nodes
    .flatMap(({ assets }) => assets)
    .filter(({ id, state }) => state !== undefined && !onThePlan.includes(id));
  // The defenders and the autopilot roll straight after a player, and would leave no time to see that roll.
  const unseated = view.heist?.crew.flatMap(({ seat, seated }): string[] => (seated ? [] : [seat])) ?? [];
  const latest = latestChapter(log).findLast(({ roller }) => roller && !unseated.includes(roller))?.roll;
  return (
    <div className={view.heist ? 'play crew heist' : 'play crew'}>
      <header className="bar">
        <div className="bar-title">
          <h1>{view.title}</h1>
          <Clock view={view} />
        </div>
        {view.heist && (
          <div className="tv-clocks wide-only">
            <ClockList clocks={view.heist.clocks} />
          </div>
        )}
        <ThemeButton />
      </header>
      <main>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it */}
        <div className="dossier" tabIndex={0}>
          <Objectives view={view} />
          <HeistDossier view={view} />
          {devices.length > 0 && (
            <section className="stack">
              <h2 className="eyebrow">Devices</h2>
              <dl className="devices">
                {devices.map(({ id, name, state }) => (
                  <div key={id}>
                    <dt>{name}</dt>
                    <dd className="accent">{state}</dd>
                  </div>
                ))}
              </dl>
            </section>
          )}
          {view.hackers.map((hacker) => (
            <HackerCard key={hacker.id} hacker={hacker} />
          ))}
        </div>
        <Stage view={view} />
        <div className="tv-side">
          {code}
          <Log lines={log} unit={view.clock.unit} preface={<p className="prose">{view.hook}</p>} />
        </div>
        <section className="turn spotlight" aria-label="The latest">
          {view.awaiting && Boolean(view.heist?.crew.length) && (
            <p className="tv-waiting accent">
              {undoneText(view)} Waiting for {awaitedText(view)}…
            </p>
          )}
          {view.debrief ? (
            <Debrief debrief={view.debrief} team={view.hackers.length > 1} secrets={view.secrets} />
          ) : (
            latest && <RollCard roll={latest} />
          )}
        </section>
      </main>
    </div>
  );
}
