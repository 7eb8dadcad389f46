import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Form as FormView } from '../../model/form.js';
import type { Send } from '../table/use-table.js';
import { Form } from '../ui/form.js';
import { Sheet } from '../ui/sheet.js';
import { Fields } from './fields.js';

export function FormButton({ form: { id, label, fields }, send }: { form: FormView; send: Send }): ReactNode {
  const [open, setOpen] = useState(false);
  const submit = async (values: Record<string, string>): Promise<void> => {
    if (await send({ type: 'amend', form: id, values })) setOpen(false);
  };
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <Plus className="icon" /> {label}
      </button>
      {open && (
        <Sheet title={label} onClose={() => setOpen(false)}>
          <Form name={label} verb="Add" onSubmit={submit}>
            <Fields fields={fields} />
          </Form>
        </Sheet>
      )}
    </>
  );
}
