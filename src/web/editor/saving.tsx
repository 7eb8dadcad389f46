import { delay } from 'es-toolkit';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { BackLink } from '../ui/icon-button.js';
import { Confirm } from '../ui/sheet.js';
import { type FileState, isSaved, type OpenFile } from './open-file.js';

/** How long the back arrow waits for a save before it asks. */
const PATIENCE_MS = 1500;

export function saveStatus(state: FileState): string {
  if (isSaved(state)) return 'Saved';
  if (state.failure || state.conflict) return 'Not saved';
  return state.typing?.waits ? 'Not saved until you press Enter' : 'Saving…';
}

export function SaveTrouble({ open, state: { conflict, failure } }: { open: OpenFile; state: FileState }): ReactNode {
  if (!conflict && !failure) return null;
  return (
    <div className="trouble row" role="alert">
      {conflict ? (
        <>
          Something that you changed here was also changed in another tab. Whichever you keep, other values stay, unless
          the YAML is broken in either.
          <button type="button" className="button" onClick={() => open.settleConflict('theirs')}>
            Take the other version
          </button>
          <button type="button" className="button" onClick={() => open.settleConflict('mine')}>
            Keep this one
          </button>
        </>
      ) : (
        `${failure} Your edits are kept in this tab, and saving is tried again.`
      )}
    </div>
  );
}

/** Leaves once everything is saved, and otherwise asks. */
export function BackWhenSaved({ open, href }: { open: OpenFile; href: string }): ReactNode {
  const [asking, setAsking] = useState<{ readonly isKept: boolean }>();
  const leave = (): void => location.assign(href);
  const onClick = async (event: MouseEvent): Promise<void> => {
    if (isSaved(open.state())) return;
    event.preventDefault();
    const isKept = open.prepareToLeave();
    await Promise.race([open.save(), delay(PATIENCE_MS)]);
    if (isSaved(open.state())) leave();
    else setAsking({ isKept });
  };
  return (
    <>
      <BackLink href={href} label="Back to the lobby" onClick={onClick} />
      {asking && (
        <Confirm
          title="Your latest edits are not saved"
          verb="Leave anyway"
          onConfirm={leave}
          onClose={() => setAsking(undefined)}
        >
          <p>
            {asking.isKept
              ? 'This browser keeps them, and they come back when you next open this file in it.'
              : 'If you leave, they are lost. To keep them, cancel and download the file.'}
          </p>
        </Confirm>
      )}
    </>
  );
}
