import { type ReactNode, useId } from 'react';
import type { Option } from '../../model/vocabulary.js';

interface PicksProps {
  readonly label: string;
  readonly options: readonly Pick<Option, 'id' | 'label'>[];
  readonly picked: string;
  onPick(id: string): void;
}

/** A few choices, all in sight and each one tap away. */
export function Picks({ label, options, picked, onPick }: PicksProps): ReactNode {
  const name = useId();
  return (
    <fieldset className="picks small">
      <legend className="eyebrow">{label}</legend>
      {options.map((option) => (
        <label key={option.id}>
          <input type="radio" name={name} checked={option.id === picked} onChange={() => onPick(option.id)} />
          {option.label}
        </label>
      ))}
    </fieldset>
  );
}
