import { type FormEvent, type ReactNode, useId } from 'react';
import type { FormField } from '../../engine/view.js';

interface FormProps {
  readonly name: string;
  readonly verb: string;
  readonly children: ReactNode;
  onSubmit(values: Record<string, string>): void;
}

/** It is never cleared, so a refused form stays as it was typed. */
export function Form({ name, verb, onSubmit, children }: FormProps): ReactNode {
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    onSubmit(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
  };
  return (
    <form className="stack form" aria-label={name} onSubmit={submit}>
      {children}
      <button type="submit" className="button primary">
        {verb}
      </button>
    </form>
  );
}

interface FieldProps extends FormField {
  readonly initial?: string;
  readonly onPick?: (id: string) => void;
}

export function Field({ id: name, label, hint, options, initial, onPick }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="setting">
      <label htmlFor={id}>{label}</label>
      {options ? (
        <select id={id} name={name} onChange={({ target }) => onPick?.(target.value)}>
          {options.map((option) => (
            <option key={option.id} value={option.id}>
              {option.label}
            </option>
          ))}
        </select>
      ) : (
        <input id={id} type="text" name={name} placeholder={hint} defaultValue={initial} autoComplete="off" />
      )}
    </div>
  );
}
