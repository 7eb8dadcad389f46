import type { ReactNode } from 'react';
import type { Lobby } from '../../table/protocol.js';
import { BackUpButton } from '../backup/back-up-button.js';
import { backupStatus } from '../backup/last-backup.js';
import { statusText } from '../backup/words.js';
import { useEdition } from '../edition.js';

interface BackupPanelProps {
  readonly lobby: Lobby;
  onBackedUp(): void;
  readonly children: ReactNode;
}

/** It stands out only while there is work that a browser could erase, and that is in no backup. */
export function BackupPanel({ lobby, onBackedUp, children }: BackupPanelProps): ReactNode {
  const { StorageWarning } = useEdition();
  const status = backupStatus(lobby);
  const isUrged = StorageWarning && status.tables + status.files > 0;
  return (
    <section className={isUrged ? 'lobby-panel row urged' : 'lobby-panel row'} aria-label="Backups">
      <div className="grow">
        <p role="status">{statusText(status)}</p>
        {StorageWarning && <StorageWarning />}
      </div>
      <BackUpButton onDone={onBackedUp} />
      {children}
    </section>
  );
}
