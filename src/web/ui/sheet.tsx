import './ui.css';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { IconButton } from './icon-button.js';

interface SheetProps {
  readonly title: string;
  /** Stands beside the button that closes it. */
  readonly aside?: ReactNode;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A dialog: in the middle of a laptop's screen, and rising from the foot of a phone's. */
export function Sheet({ title, aside, onClose, children }: SheetProps): ReactNode {
  return (
    <ModalOverlay className="backdrop" isOpen isDismissable onOpenChange={onClose}>
      <Modal className="sheet">
        <Dialog className="stack">
          <div className="sheet-top">
            <Heading slot="title">{title}</Heading>
            {aside}
            <IconButton icon={X} label="Close" onClick={onClose} />
          </div>
          {children}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

interface ConfirmProps extends SheetProps {
  readonly verb: string;
  readonly onConfirm: () => void;
}

export function Confirm({ verb, onConfirm, children, ...sheet }: ConfirmProps): ReactNode {
  const confirm = (): void => {
    sheet.onClose();
    onConfirm();
  };
  return (
    <Sheet {...sheet}>
      {children}
      <div className="row sheet-foot">
        <button type="button" className="button" onClick={sheet.onClose}>
          Cancel
        </button>
        <button type="button" className="button primary" onClick={confirm}>
          {verb}
        </button>
      </div>
    </Sheet>
  );
}
