import { CircleCheck, CloudDownload, CloudOff, type LucideIcon, MonitorDown, RefreshCw } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { counted } from '../../model/words.js';
import { useWatched } from '../ui/watched.js';
import { install, installOffer } from './install.js';
import { acceptUpdate, lookForUpdate, type OfflineCopy, offlineCopy } from './offline.js';

const READY = [CircleCheck, 'Ready to use offline.'] as const;

const COPIES: Record<OfflineCopy, readonly [LucideIcon, string]> = {
  saving: [CloudDownload, 'Saving a copy to use offline…'],
  ready: READY,
  outdated: READY,
  failed: [CloudOff, 'No copy could be saved to use offline. Reload to try again.'],
};

export function AppStatus(): ReactNode {
  const copy = useWatched(offlineCopy);
  const canInstall = useWatched(installOffer) !== undefined;
  const [Icon, words] = COPIES[copy];
  useEffect(() => void lookForUpdate(), []);
  return (
    <section className="app-status stack" aria-label="This app">
      <div className="row small">
        <p className="muted" role="status">
          <Icon className="icon" /> {words} Your work stays in this browser, with no account.
        </p>
        {canInstall && (
          <button type="button" className="button quiet" onClick={install}>
            <MonitorDown className="icon" /> Install
          </button>
        )}
      </div>
      {copy === 'outdated' && <UpdateOffer />}
    </section>
  );
}

function UpdateOffer(): ReactNode {
  const [others, setOthers] = useState(0);
  return (
    <div className="lobby-panel row urged">
      <p className="grow" role="status">
        <strong>A new release is ready.</strong>{' '}
        {others > 0
          ? `Paydata is open in ${counted(others, 'other window')}, which updating would interrupt. Close ${others > 1 ? 'them' : 'it'} first.`
          : 'Updating reloads this page and keeps your work. Players who are connected drop out for a moment.'}
      </p>
      <button type="button" className="button" onClick={() => acceptUpdate().then(setOthers)}>
        <RefreshCw className="icon" /> Update
      </button>
    </div>
  );
}
