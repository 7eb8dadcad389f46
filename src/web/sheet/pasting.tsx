import './pasting.css';
import { type ReactNode, useId } from 'react';
import { InputError } from '../../dice/input-error.js';
import type { Account, Corrections, Reading } from '../../prep/import/stat-block/readings.js';

// The parts of a sheet on which a player pastes a character, and looks over what was read.

/** What messages call it, in place of a file's name. */
export const PASTED = 'What you pasted';

export type Attempt<Read> = { readonly read?: Read; readonly refusal?: string };

/** Nothing is read from a blank. */
export function attempted<Read>(text: string, read: () => Read): Attempt<Read> {
  try {
    return text.trim() ? { read: read() } : {};
  } catch (thrown) {
    if (thrown instanceof InputError) return { refusal: thrown.message };
    throw thrown;
  }
}

export function PasteBox({ text, onChange }: { text: string; onChange(text: string): void }): ReactNode {
  return (
    <textarea
      className="paste-box"
      aria-label="Stat block"
      placeholder="Paste the character here, from a book, a PDF or your notes."
      rows={5}
      spellCheck={false}
      value={text}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

interface AccountProps {
  readonly account: Account;
  readonly corrections: Corrections;
  onCorrect(corrections: Corrections): void;
}

export function AccountView({ account: { readings, doubts, unknown }, ...correcting }: AccountProps): ReactNode {
  const groups = {
    'What was read': readings.filter(({ words }) => words),
    'Stock values': readings.filter(({ words }) => !words),
  };
  const counts = [
    `${groups['What was read'].length} read`,
    `${groups['Stock values'].length} stock`,
    `${doubts.length + unknown.length} left out`,
  ];
  return (
    <>
      <p className="small" role="status">
        {counts.join(' · ')}. You can type over a value.
      </p>
      {doubts.length > 0 && (
        <Part heading="Not taken">
          {doubts.map((doubt) => (
            <p key={doubt} className="small doubt">
              {doubt}
            </p>
          ))}
        </Part>
      )}
      {Object.entries(groups).map(
        ([heading, group]) =>
          group.length > 0 && (
            <Part key={heading} heading={heading}>
              {group.map((reading) => (
                <ReadingRow
                  key={reading.key ?? `${reading.label} ${reading.value}`}
                  reading={reading}
                  {...correcting}
                />
              ))}
            </Part>
          ),
      )}
      {unknown.length > 0 && (
        <Part heading="Not understood, and left out">
          <ul className="not-understood small">
            {unknown.map((words) => (
              <li key={words}>{words}</li>
            ))}
          </ul>
        </Part>
      )}
    </>
  );
}

function Part({ heading, children }: { heading: string; children: ReactNode }): ReactNode {
  return (
    <section className="account" aria-label={heading}>
      <h3 className="eyebrow">{heading}</h3>
      {children}
    </section>
  );
}

function ReadingRow({
  reading: { label, value, words, key },
  corrections,
  onCorrect,
}: Omit<AccountProps, 'account'> & { readonly reading: Reading }): ReactNode {
  const id = useId();
  // A name needs the room, and its words only repeat it.
  const isName = key === 'name';
  return (
    <div className="reading">
      {key ? <label htmlFor={id}>{label}</label> : <span>{label}</span>}
      {key ? (
        <input
          id={id}
          type="text"
          className={isName ? 'name-read' : undefined}
          autoComplete="off"
          placeholder={value}
          value={corrections[key] ?? (words ? value : '')}
          onChange={({ target }) => onCorrect({ ...corrections, [key]: target.value })}
        />
      ) : (
        <span className="entry">{value}</span>
      )}
      {words && !isName && <q className="muted small">{words}</q>}
    </div>
  );
}

interface FootProps {
  readonly refusals: readonly string[];
  readonly verb: string;
  /** Absent while there is nothing to confirm. */
  onConfirm?(): void;
  onClose(): void;
}

export function Foot({ refusals, verb, onConfirm, onClose }: FootProps): ReactNode {
  const confirm = (): void => {
    onClose();
    onConfirm?.();
  };
  return (
    <div className="row sheet-foot">
      {refusals.length > 0 && (
        <p className="bad small refusals" role="alert">
          {refusals.join('\n')}
        </p>
      )}
      <button type="button" className="button" onClick={onClose}>
        Cancel
      </button>
      <button type="button" className="button primary" disabled={!onConfirm || refusals.length > 0} onClick={confirm}>
        {verb}
      </button>
    </div>
  );
}
