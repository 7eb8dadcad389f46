import './ui.css';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';

interface SheetProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A dialog: in the middle of a laptop's screen, and rising from the foot of a phone's. */
export function Sheet({ title, onClose, children }: SheetProps): ReactNode {
  return (
    <ModalOverlay className="backdrop" isOpen isDismissable onOpenChange={onClose}>
      <Modal className="sheet">
        <Dialog className="stack">
          <div className="sheet-top">
            <Heading slot="title">{title}</Heading>
            <button type="button" className="button quiet square" aria-label="Close" onClick={onClose}>
              <X className="icon" />
            </button>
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
