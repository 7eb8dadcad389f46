import { ArrowRightLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Scenario } from '../../model/scenario.js';
import { IconButton } from '../ui/icon-button.js';
import { ConversionSheet } from './lazy-conversion-sheet.js';

/** `scenario` is absent while it has errors. */
export function ConvertButton({ scenario }: { scenario?: Scenario }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon={ArrowRightLeft}
        label="Convert to another game"
        disabled={!scenario}
        onClick={() => setOpen(true)}
      />
      {isOpen && scenario && (
        <ConversionSheet title={scenario.title} load={async () => ({ scenario })} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
