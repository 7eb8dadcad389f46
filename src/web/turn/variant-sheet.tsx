import { uniq } from 'es-toolkit';
import { type ReactNode, useState } from 'react';
import type { Move } from '../../model/vocabulary.js';
import type { ActionView } from '../../views/view.js';
import { RuleLink } from '../manual/with-manual.js';
import { Picks } from '../ui/picks.js';
import { Sheet } from '../ui/sheet.js';
import { OddsBar } from './odds.js';
import { Risk } from './risk.js';

interface VariantSheetProps {
  readonly action: ActionView;
  readonly variants: readonly ActionView[];
  readonly onAct: (move: Move) => void;
  readonly onClose: () => void;
}

export function targetsOf(variants: readonly ActionView[]): string[] {
  return uniq(variants.flatMap(({ variant }) => variant?.target ?? []));
}

/** Whom an action is for, a few words if the player likes, and then one tap on the way to do it. */
export function VariantSheet({
  action: { label, help, asks },
  variants,
  onAct,
  onClose,
}: VariantSheetProps): ReactNode {
  // These stay as they were, or a target who left would hand their place to another.
  const [targets] = useState(targetsOf(variants));
  const [target, setTarget] = useState(targets[0] ?? '');
  const [words, setWords] = useState('');
  const ways = variants.filter(({ variant }) => variant?.target === target);
  return (
    <Sheet title={`${label} ${target}`} onClose={onClose}>
      {targets.length > 1 && (
        <Picks label="Whom" options={targets.map((id) => ({ id, label: id }))} picked={target} onPick={setTarget} />
      )}
      {asks && (
        <input
          type="text"
          aria-label={asks}
          placeholder={`${asks} (optional)`}
          maxLength={200}
          autoComplete="off"
          value={words}
          onChange={(event) => setWords(event.target.value)}
        />
      )}
      <ul className="actions variants">
        {ways.map(({ move, variant, odds, risk, closed }) => (
          <li key={move.target} className="action">
            <button
              type="button"
              className="action-main"
              disabled={closed !== undefined}
              onClick={() => onAct({ ...move, words: words.trim() || undefined })}
            >
              <strong className="action-name">{variant?.way}</strong>
              <span className="action-details small">
                <Risk risk={risk} />
              </span>
              <OddsBar odds={odds} />
            </button>
          </li>
        ))}
      </ul>
      {ways.length === 0 && <p className="bad">That is no longer possible.</p>}
      <p className="muted small">
        {help} <RuleLink help={help} />
      </p>
    </Sheet>
  );
}
