import { type ReactNode, useState } from 'react';
import { type Form as FormView, fieldAsked } from '../../model/form.js';
import { FromCharacter } from '../sheet/from-character.js';
import { Disclosure } from '../ui/disclosure.js';
import { Field, Form } from '../ui/form.js';

export type Typed = Record<string, string>;

interface Props {
  readonly form: FormView;
  /** Drawn under the fields, from what is in them. */
  readonly preview?: (values: Typed) => ReactNode;
  /** Says whether it was done. */
  onSubmit(values: Typed): Promise<boolean>;
}

/** Any of the GM's forms, or a downtime task. A field that follows another offers only what fits the choice there. */
export function ShortForm({
  form: { label, help, verb, fields, takesCharacterOf },
  preview,
  onSubmit,
}: Props): ReactNode {
  const [values, setValues] = useState<Typed>({});
  const [imported, setImported] = useState({ times: 0, values: {} as Typed });
  const chosen = (id: string): string => values[id] ?? fields.find((field) => field.id === id)?.options?.[0]?.id ?? '';
  const asked = fields.flatMap((field) => fieldAsked(field, chosen) ?? []);
  return (
    <Form name={label} verb={verb ?? label} onChange={setValues} onSubmit={onSubmit}>
      {help && <p className="muted small">{help}</p>}
      {takesCharacterOf && (
        <FromCharacter
          ruleset={takesCharacterOf}
          keepsName={fields.every(({ id }) => id !== 'name')}
          onRead={(read) => setImported({ times: imported.times + 1, values: { ...values, ...read } })}
        />
      )}
      {asked.map((field) => (
        <Field key={`${field.id} ${imported.times}`} {...field} initial={imported.values[field.id] ?? field.initial} />
      ))}
      {preview?.(values)}
    </Form>
  );
}

/** Folded until it is wanted, and again once it is done. */
export function FoldedForm({ form, preview, onSubmit }: Props): ReactNode {
  const [doneCount, setDoneCount] = useState(0);
  const submit = async (values: Typed): Promise<boolean> => {
    const isDone = await onSubmit(values);
    if (isDone) setDoneCount(doneCount + 1);
    return isDone;
  };
  return (
    <Fold key={doneCount} title={form.label}>
      <ShortForm form={form} preview={preview} onSubmit={submit} />
    </Fold>
  );
}

/** One is open at a time. What it holds is not drawn until it is first opened, since a list can have thousands of options. */
export function Fold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [isDrawn, setIsDrawn] = useState(false);
  return (
    <Disclosure summary={title} name="form" onToggle={() => setIsDrawn(true)}>
      {isDrawn && children}
    </Disclosure>
  );
}
