import './ui.css';
import type { ReactNode } from 'react';
import type { Effect, Fact } from '../../model/view-parts.js';
import { RuleLink } from '../manual/with-manual.js';

export function Chips({ facts }: { facts: readonly Fact[] }): ReactNode {
  return facts.map(({ label, value, tone = 'muted' }) => (
    <span key={`${label} ${value}`} className={`chip ${tone}`}>
      {value === undefined ? label : `${label}: ${value}`}
    </span>
  ));
}

export function FactTable({ facts }: { facts: readonly Fact[] }): ReactNode {
  if (facts.length === 0) return null;
  return (
    <dl className="facts">
      {facts.map(({ label, value, tone }) => (
        <div key={`${label} ${value}`}>
          <dt className="muted">{label}</dt>
          <dd className={tone}>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Each effect with what it means. */
export function EffectList({ effects }: { effects: readonly Effect[] }): ReactNode {
  return effects.map((effect) => (
    <p key={`${effect.label} ${effect.value}`}>
      <Chips facts={[effect]} />{' '}
      <span className="muted small">
        {effect.help} <RuleLink label={effect.label} help={effect.help} />
      </span>
    </p>
  ));
}
