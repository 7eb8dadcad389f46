import { type ReactNode, useEffect } from 'react';
import { useWatched } from '../ui/watched.js';
import { askToPersist, persisted } from './persistence.js';

/** The lobby shows it once there is something to lose. */
export function StorageWarning(): ReactNode {
  const isPersisted = useWatched(persisted);
  useEffect(() => void askToPersist(), []);
  return (
    <details className="muted small">
      <summary>Your work is kept in this browser, and browsers do erase it. Safari does after seven days away.</summary>
      <ul className="bulleted">
        <li>Clearing site data or cookies erases it, and so does closing a private window.</li>
        <li>
          {isPersisted
            ? 'This browser has agreed to keep it when the disk runs low.'
            : 'This browser has not agreed to keep it when the disk runs low. Installing Paydata can change that.'}
        </li>
        <li>
          Other browsers do not share it, and nor does an app on an iPhone’s or iPad’s Home Screen. A backup moves it
          there.
        </li>
      </ul>
    </details>
  );
}
