import './backup.css';
import { type ReactNode, useState } from 'react';
import { useEdition } from '../edition.js';
import { BackUpButton } from './back-up-button.js';

/** Under the GM's debrief, since the next visit may be too late. */
export function BackupReminder(): ReactNode {
  const isAtRisk = useEdition().StorageWarning !== undefined;
  const [done, setDone] = useState(false);
  if (!isAtRisk) return null;
  return (
    <div className="backup-reminder row">
      <BackUpButton onDone={() => setDone(true)} />
      <p className="muted grow" role="status">
        {done ? 'Keep the file somewhere safe.' : 'Finished for today? A browser can erase a table between sessions.'}
      </p>
    </div>
  );
}
