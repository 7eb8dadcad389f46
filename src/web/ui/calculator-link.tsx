import { Calculator } from 'lucide-react';
import type { ReactNode } from 'react';
import { calculatorLink } from '../links.js';

const LABEL = 'Calculator, in a new tab';

/** In a tab of its own, so that a player keeps their seat and whatever they were typing. */
export function CalculatorLink({ ruleset, className }: { ruleset: string; className: string }): ReactNode {
  return (
    <a
      className={`button square quiet ${className}`}
      href={calculatorLink(ruleset)}
      target="_blank"
      rel="noopener"
      aria-label={LABEL}
      title={LABEL}
    >
      <Calculator className="icon" />
    </a>
  );
}
