import { Laptop } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { lazyComponent } from '../ui/lazy.js';
import type { StartProps } from './players-sheet.js';

const StartSheet = lazyComponent(async () => (await import('./players-sheet.js')).StartSheet, 'sheet');

export function OneLaptopButton(props: Omit<StartProps, 'onClose'>): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button wide-only" onClick={() => setOpen(true)}>
        <Laptop className="icon" /> One laptop
      </button>
      {open && <StartSheet {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
