import { ClipboardPaste } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { lazyWithRules } from '../rule-sets.js';
import type { PastedMemberProps } from './pasted-member.js';

const PastedMemberSheet = lazyWithRules(async () => (await import('./pasted-member.js')).PastedMemberSheet, 'sheet');

/** Gives a crew member's name and numbers from a file or a stat block. The readers are fetched when it is pressed. */
export function FromCharacter(props: Omit<PastedMemberProps, 'onClose'>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button quiet small accent" onClick={() => setOpen(true)}>
        <ClipboardPaste className="icon" /> From a stat block or a file
      </button>
      {isOpen && <PastedMemberSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
