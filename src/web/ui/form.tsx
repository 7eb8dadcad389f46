import { type FormEvent, type ReactNode, useId } from 'react';
import type { FormField } from '../../model/form.js';

interface FormProps {
  readonly name: string;
  readonly verb: string;
  readonly children: ReactNode;
  onChange?(values: Record<string, string>): void;
  onSubmit(values: Record<string, string>): void;
}

/** It is never cleared, so a refused form stays as it was typed. */
export function Form({ name, verb, onChange, onSubmit, children }: FormProps): ReactNode {
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    onSubmit(valuesOf(event.currentTarget));
  };
  return (
    <form
      className="stack"
      aria-label={name}
      onChange={({ currentTarget }) => onChange?.(valuesOf(currentTarget))}
      onSubmit={submit}
    >
      {children}
      <button type="submit" className="button primary">
        {verb}
      </button>
    </form>
  );
}

function valuesOf(form: HTMLFormElement): Record<string, string> {
  return Object.fromEntries(new FormData(form)) as Record<string, string>;
}

interface FieldProps extends FormField {
  readonly onPick?: (id: string) => void;
}

export function Field({ id: name, label, hint, options, initial, onPick }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="setting">
      <label htmlFor={id}>{label}</label>
      {options ? (
        <select id={id} name={name} defaultValue={initial} onChange={({ target }) => onPick?.(target.value)}>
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
