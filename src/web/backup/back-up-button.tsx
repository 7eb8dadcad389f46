import { HardDriveDownload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useGm } from '../api.js';
import { FailureSheet } from '../ui/failure-sheet.js';
import { download } from '../ui/files.js';
import { noteBackup } from './last-backup.js';

export function BackUpButton({ onDone }: { onDone(): void }): ReactNode {
  const gm = useGm();
  const [failure, setFailure] = useState<string>();
  const backUp = async (): Promise<void> => {
    // Read first, so that a step played meanwhile counts as not backed up.
    const lobby = await gm.lobby();
    const now = new Date();
    download(`Paydata ${dayOf(now)}`, await gm.backUp(), 'backup.json');
    noteBackup(lobby, now.getTime());
    onDone();
  };
  return (
    <>
      <button type="button" className="button" onClick={() => backUp().catch(({ message }) => setFailure(message))}>
        <HardDriveDownload className="icon" /> Back up everything
      </button>
      {failure && <FailureSheet failure={failure} onClose={() => setFailure(undefined)} />}
    </>
  );
}

/** The GM's own day, in a form that sorts. */
function dayOf(date: Date): string {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, '0')).join('-');
}
