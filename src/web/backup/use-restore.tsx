import { uniq } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import type { Restored } from '../../table/gm-api.js';
import { requireTableSize } from '../../table/restorable.js';
import { useGm } from '../api.js';
import { Sheet } from '../ui/sheet.js';
import { noteRestore } from './last-backup.js';
import { restoredLines } from './words.js';

interface Report {
  readonly file: File;
  /** Absent until it is done, which can take minutes. */
  readonly restored?: Restored;
}

export interface Restoring {
  /** Takes a backup, or an exported table. */
  restore(file: File): Promise<void>;
  readonly dialog: ReactNode;
}

export function useRestore(): Restoring {
  const gm = useGm();
  const [reports, setReports] = useState<readonly Report[]>([]);
  const replace = (file: File, ...fresh: Report[]): void =>
    setReports((all) => [...all.filter((report) => report.file !== file), ...fresh]);

  const restore = async (file: File): Promise<void> => {
    requireTableSize(file.size, file.name);
    replace(file, { file });
    try {
      const before = await gm.lobby();
      const restored = await gm.restore(file, file.name);
      noteRestore(before, await gm.lobby());
      replace(file, { file, restored });
    } catch (thrown) {
      replace(file);
      throw thrown;
    }
  };

  const [first] = reports;
  return { restore, dialog: first && <ReportSheet {...first} onClose={() => replace(first.file)} /> };
}

function ReportSheet({ file, restored, onClose }: Report & { onClose(): void }): ReactNode {
  return (
    <Sheet title={`${restored ? 'Restored' : 'Restoring'} ${file.name}`} onClose={onClose}>
      <div className="stack" role="status">
        {restored ? (
          uniq(restoredLines(restored)).map((line) => <p key={line}>{line}</p>)
        ) : (
          <progress aria-label="Restoring" />
        )}
      </div>
    </Sheet>
  );
}
