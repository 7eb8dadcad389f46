import { ChevronRight, Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { percent } from '../../model/words.js';
import { markOf } from '../../views/action-mark.js';
import type { ActionView } from '../../views/view.js';
import { OddsBar, Pool } from './odds.js';
import { Risk } from './risk.js';
import { useHeldHeight } from './use-held-height.js';

export function nameOf({ label, target }: ActionView): string {
  return target ? `${label} ${target}` : label;
}

interface ActionRowProps {
  readonly action: ActionView;
  readonly isHeld: boolean;
  readonly onAct: () => void;
  readonly onTick: () => void;
  readonly onExplain: () => void;
}

/** A long cost or purpose is cut short, and is whole behind the info button. A risk is never cut. */
export function ActionRow({ action, isHeld, onAct, onTick, onExplain }: ActionRowProps): ReactNode {
  const row = useHeldHeight<HTMLLIElement>(isHeld);
  const { label, target, closed, odds, objective, tick } = action;
  return (
    <li ref={row} className="action" data-objective={objective && !action.optional && !closed}>
      <button type="button" className="action-main" disabled={closed !== undefined} onClick={onAct}>
        <span className="action-name">
          <strong>{label}</strong> {target}
        </span>
        <span className="action-details muted small">{closed ?? <Details action={action} />}</span>
        {!closed && (action.opens ? <ChevronRight className="icon muted" /> : <OddsBar odds={odds} />)}
      </button>
      <div className="action-side">
        {tick && (
          <label className="action-tick">
            <input type="checkbox" aria-label={`Combine: ${nameOf(action)}`} checked={tick.ticked} onChange={onTick} />
            Combine
          </label>
        )}
        <button type="button" className="action-help" aria-label={`About ${nameOf(action)}`} onClick={onExplain}>
          <Info className="icon" />
        </button>
      </div>
    </li>
  );
}

function Details({ action }: { action: ActionView }): ReactNode {
  const { cost, purpose, odds } = action;
  const risk = typeof odds === 'object' && odds.risk;
  const mark = markOf(action);
  return (
    <>
      <span className="action-terms">
        {(mark || cost || purpose) && (
          <span className="action-cost">
            {mark && <span className="accent">{cost || purpose ? `${mark} · ` : mark}</span>}
            {cost}
            {cost && purpose && ' · '}
            {purpose && <span className="action-purpose">{purpose}</span>}
          </span>
        )}
        {risk && <span className="action-chance">{`${risk.label} ${percent(risk.probability)}`}</span>}
        <Pool odds={odds} />
      </span>
      <Risk risk={action.risk} />
    </>
  );
}
