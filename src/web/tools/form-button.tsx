import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Form } from '../../model/form.js';
import type { Send } from '../table/use-table.js';
import { Sheet } from '../ui/sheet.js';
import { ShortForm, type Typed } from './short-form.js';

export function FormButton({ form, send }: { form: Form; send: Send }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <Plus className="icon" /> {form.label}
      </button>
      {open && <FormSheet form={{ ...form, verb: 'Add' }} send={send} onClose={() => setOpen(false)} />}
    </>
  );
}

interface FormSheetProps {
  readonly form: Form;
  readonly send: Send;
  readonly onClose: () => void;
}

/** It closes once its form is done. */
export function FormSheet({ form, send, onClose }: FormSheetProps): ReactNode {
  const submit = async (values: Typed): Promise<boolean> => {
    const isDone = await send({ type: 'form', form: form.id, values });
    if (isDone) onClose();
    return isDone;
  };
  return (
    <Sheet title={form.label} onClose={onClose}>
      <div className="tools">
        <ShortForm form={form} onSubmit={submit} />
      </div>
    </Sheet>
  );
}
