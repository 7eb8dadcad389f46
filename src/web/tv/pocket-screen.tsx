import { UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { HeistDossier } from '../heist/heist-dossier.js';
import { Stage } from '../heist/stage.js';
import { SoundButton } from '../highlights/sound-button.js';
import { Log } from '../log/log.js';
import { Objectives } from '../table/briefing.js';
import { Clock } from '../table/clock.js';
import { HackerCard } from '../table/hacker.js';
import { Debrief } from '../turn/debrief.js';
import { ThemeButton } from '../ui/theme.js';
import { Adversary } from './adversary.js';
import { Devices } from './job.js';
import type { Watching } from './watching.js';

/** For watching on a phone, which is held close and can scroll. */
export function PocketScreen({ view, log, joining }: Watching): ReactNode {
  const { debrief, hackers } = view;
  return (
    <div className="pocket">
      <header className="bar">
        <div className="bar-title">
          <h1>{view.title}</h1>
          <Clock view={view} />
        </div>
        <SoundButton />
        <ThemeButton />
      </header>
      <main>
        <Stage view={view} />
        <div data-highlights />
        <Log lines={log} unit={view.clock.unit} preface={<p className="prose">{view.hook}</p>} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it */}
        <div className="pocket-job stack" tabIndex={0}>
          {debrief && <Debrief debrief={debrief} team={hackers.length > 1} secrets={view.secrets} />}
          {joining && (
            <button type="button" className="button" onClick={joining.onJoin}>
              <UserPlus className="icon" /> Join the crew
            </button>
          )}
          <Adversary view={view} />
          <Objectives view={view} />
          <HeistDossier view={view} />
          <Devices view={view} />
          {hackers.map((hacker) => (
            <HackerCard key={hacker.id} hacker={hacker} />
          ))}
        </div>
      </main>
    </div>
  );
}
