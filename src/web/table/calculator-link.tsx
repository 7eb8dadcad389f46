import { Calculator } from 'lucide-react';
import type { ReactNode } from 'react';
import { calculatorLink } from '../links.js';

/** In a tab of its own, so that a player keeps their seat and whatever they were typing. */
export function CalculatorLink({ ruleset }: { ruleset: string }): ReactNode {
  return (
    <a className="button" href={calculatorLink(ruleset)} target="_blank" rel="noopener" title="Opens in a new tab">
      <Calculator className="icon" /> Calculator
    </a>
  );
}
