import { noop } from 'es-toolkit';
import { Maximize, Minimize, ScrollText, UserPlus } from 'lucide-react';
import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { SoundButton } from '../highlights/sound-button.js';
import { Log } from '../log/log.js';
import { IconButton } from '../ui/icon-button.js';
import { Sheet } from '../ui/sheet.js';
import { ThemeButton } from '../ui/theme.js';
import type { Watching } from './watching.js';

export function Controls({ view, log, joining }: Watching): ReactNode {
  const [isReading, setReading] = useState(false);
  return (
    <div className="tv-controls">
      {joining && <IconButton icon={UserPlus} label="Join the crew" onClick={joining.onJoin} />}
      <IconButton icon={ScrollText} label="Show the whole log" onClick={() => setReading(true)} />
      <SoundButton />
      <ThemeButton />
      {document.fullscreenEnabled && <FullScreenButton />}
      {isReading && (
        <Sheet title="The whole log" onClose={() => setReading(false)}>
          <div className="tv-whole-log">
            <Log lines={log} unit={view.clock.unit} preface={<p className="prose">{view.hook}</p>} />
          </div>
        </Sheet>
      )}
    </div>
  );
}

function FullScreenButton(): ReactNode {
  const isFull = useSyncExternalStore(onFullScreenChange, () => document.fullscreenElement !== null);
  // A browser may refuse, and the button then stays as it is.
  const toggle = (): Promise<void> =>
    (isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(noop);
  return (
    <IconButton
      icon={isFull ? Minimize : Maximize}
      label={isFull ? 'Leave full screen' : 'Full screen'}
      onClick={toggle}
    />
  );
}

function onFullScreenChange(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}
