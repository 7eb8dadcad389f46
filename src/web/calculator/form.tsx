import { type ChangeEvent, type ReactNode, useId } from 'react';
import type { Parameter } from '../../forecast/catalog.js';
import { listed } from '../../model/words.js';
import { wordLabel } from '../ui/word-label.js';

export type Values = Readonly<Record<string, string>>;

export function startingValues(parameters: readonly Parameter[]): Values {
  return Object.fromEntries(
    parameters.map(({ key, required, fallback, choices, examples }) => [
      key,
      (required ? (choices ?? examples)?.[0] : fallback) ?? '',
    ]),
  );
}

/** A message about a parameter starts with its key in quotes. */
export function keyBlamed(problem: string): string | undefined {
  return problem.match(/^"(\w+)" /)?.[1];
}

/** With the form's label in place of the key. */
export function asSentence(problem: string, parameters: readonly Parameter[]): string {
  const blamed = parameters.find(({ key }) => key === keyBlamed(problem));
  return problem.replace(/^"\w+"/, (key) => blamed?.label ?? key).replace(/(?<![.?])$/, '.');
}

interface FieldProps {
  readonly parameter: Parameter;
  readonly value: string;
  /** The id of the message that finds fault with it. */
  readonly faultId?: string;
  readonly onChange: (value: string) => void;
}

export function Field({ parameter, value, faultId, onChange }: FieldProps): ReactNode {
  const { label, required, fallback, choices, examples, range } = parameter;
  const id = useId();
  const mayBeBlank = !required && fallback === undefined;
  const control = {
    id,
    value,
    'aria-invalid': faultId !== undefined,
    'aria-describedby': faultId ?? `${id}-hint`,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) => onChange(target.value),
  };
  return (
    <div className="calculator-field">
      <label htmlFor={id}>{label}</label>
      {choices ? (
        <select {...control}>
          {mayBeBlank && <option value="">None</option>}
          {value && !choices.includes(value) && <option>{value}</option>}
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {wordLabel(choice)}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...control}
          type="text"
          className="number"
          // A phone's number pad may have no minus.
          inputMode={range && range[0] >= 0 ? 'numeric' : 'text'}
          autoComplete="off"
          autoCapitalize="off"
          aria-required={required}
          placeholder={mayBeBlank ? 'none' : fallback}
        />
      )}
      <span id={`${id}-hint`} className="muted">
        {range?.map((end) => end.toLocaleString('en').replace('-', '−')).join(' to ')}
        {examples && `such as ${listed(examples, 'or')}`}
      </span>
    </div>
  );
}
