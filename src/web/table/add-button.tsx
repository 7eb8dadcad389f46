import { Plus } from 'lucide-react';
import { type FormEvent, type ReactNode, useState } from 'react';
import type { Addition } from '../../engine/rule-set.js';
import { Sheet } from '../ui/sheet.js';
import type { Send } from './use-table.js';

/** The form stays open, as typed, if the table refuses it. */
export function AddButton({
  addition: { id: list, label, fields },
  send,
}: {
  addition: Addition;
  send: Send;
}): ReactNode {
  const [open, setOpen] = useState(false);
  const submit = async (event: FormEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>;
    if (await send({ type: 'add', list, values })) setOpen(false);
  };
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <Plus className="icon" /> {label}
      </button>
      {open && (
        <Sheet title={label} onClose={() => setOpen(false)}>
          <form className="stack" onSubmit={submit}>
            {fields.map(({ id, label: name, hint, options }) => (
              <div key={id} className="setting">
                <label htmlFor={`add-${id}`}>{name}</label>
                {options ? (
                  <select id={`add-${id}`} name={id}>
                    {options.map((option) => (
                      <option key={option.id} value={option.id}>
                        {option.label}
                      </option>
                    ))}
                  </select>
                ) : (
                  <input id={`add-${id}`} type="text" name={id} placeholder={hint} autoComplete="off" />
                )}
              </div>
            ))}
            <button type="submit" className="button primary">
              Add
            </button>
          </form>
        </Sheet>
      )}
    </>
  );
}
