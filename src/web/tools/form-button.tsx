import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Form } from '../../model/form.js';
import type { Send } from '../table/use-table.js';
import { Sheet } from '../ui/sheet.js';
import { ShortForm, type Typed } from './short-form.js';

export function FormButton({ form, send }: { form: Form; send: Send }): ReactNode {
  const [open, setOpen] = useState(false);
  const submit = async (values: Typed): Promise<boolean> => {
    const isDone = await send({ type: 'form', form: form.id, values });
    if (isDone) setOpen(false);
    return isDone;
  };
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <Plus className="icon" /> {form.label}
      </button>
      {open && (
        <Sheet title={form.label} onClose={() => setOpen(false)}>
          <ShortForm form={{ ...form, verb: 'Add' }} onSubmit={submit} />
        </Sheet>
      )}
    </>
  );
}
