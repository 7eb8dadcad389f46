import type { ReactNode } from 'react';
import { isMendable } from '../../prep/mending.js';
import { isRestorable } from '../../table/restorable.js';
import { useGm } from '../api.js';
import { editorLink, useTicket } from '../links.js';

interface MendOfferProps {
  readonly text: string;
  readonly fileName: string;
  /** Why it did not start. */
  readonly failure: string;
  onFail(thrown: Error): void;
}

/** For a file that could not be played because of its errors. It goes into the library, and opens. */
export function MendOffer({ text, fileName, failure, onFail }: MendOfferProps): ReactNode {
  const gm = useGm();
  const { secret } = useTicket();
  if (!failure.startsWith(`${fileName}:`) || isRestorable(text) || !isMendable(text)) return null;
  const mend = async (): Promise<void> => location.assign(editorLink(secret, await gm.addFile(text, fileName)));
  return (
    <div className="row sheet-foot">
      <button type="button" className="button primary" onClick={() => mend().catch(onFail)}>
        Mend it in the editor
      </button>
    </div>
  );
}
