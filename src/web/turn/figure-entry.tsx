import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Figure, numeral } from '../../dice/roll.js';
import { IconButton } from '../ui/icon-button.js';

interface FigureEntryProps {
  readonly figures: readonly Figure[];
  readonly onEnter: (values: number[]) => void;
}

const MOST_KEYS = 24;

/** A roll's total, successes or net symbols, in place of its faces. One figure with few values is one tap. */
export function FigureEntry({ figures, onEnter }: FigureEntryProps): ReactNode {
  const [values, setValues] = useState(
    figures.map(({ least, most }) => (least > 0 ? Math.round((least + most) / 2) : 0)),
  );
  const [only, second] = figures;
  if (only && !second && only.most - only.least < MOST_KEYS) {
    return (
      <fieldset className="keypad">
        <legend className="small">{only.label}</legend>
        {Array.from({ length: only.most - only.least + 1 }, (_, place) => only.least + place).map((value) => (
          <button key={value} type="button" className="button number" onClick={() => onEnter([value])}>
            {value}
          </button>
        ))}
      </fieldset>
    );
  }
  return (
    <div className="stack figures">
      {figures.map(({ label, least, most }, place) => {
        const value = values[place] ?? 0;
        if (least === most) return null;
        return (
          <div key={label} className="entry-line">
            <span className="small">{label}</span>
            <IconButton
              icon={Minus}
              className=""
              repeats
              label={`${label}: one less`}
              disabled={value <= least}
              onClick={() => setValues(values.with(place, value - 1))}
            />
            <output className="number" aria-label={label}>
              {numeral(value)}
            </output>
            <IconButton
              icon={Plus}
              className=""
              repeats
              label={`${label}: one more`}
              disabled={value >= most}
              onClick={() => setValues(values.with(place, value + 1))}
            />
          </div>
        );
      })}
      <button type="button" className="button primary" onClick={() => onEnter(values)}>
        Enter
      </button>
    </div>
  );
}
