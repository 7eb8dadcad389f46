import { Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { lazyWithRules } from '../rule-sets.js';
import { IconButton } from '../ui/icon-button.js';
import type { PrintPreviewProps } from './print-preview.js';

export const PrintPreview = lazyWithRules(async () => (await import('./print-preview.js')).PrintPreview, 'sheet');

interface PrintButtonProps extends Partial<Pick<PrintPreviewProps, 'load'>> {
  /** Without one, it is an icon alone. */
  readonly label?: string;
  readonly name?: string;
}

export function PrintButton({ load, label, name = 'Print' }: PrintButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      {label ? (
        <button type="button" className="button" onClick={() => setOpen(true)}>
          <Printer className="icon" /> {label}
        </button>
      ) : (
        <IconButton icon={Printer} label={name} disabled={!load} onClick={() => setOpen(true)} />
      )}
      {open && load && <PrintPreview load={load} onClose={() => setOpen(false)} />}
    </>
  );
}
