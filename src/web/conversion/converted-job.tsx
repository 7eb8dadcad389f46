import './conversion.css';
import type { ReactNode } from 'react';
import { rulesOf } from '../../kit/rule-sets.js';
import type { Scenario } from '../../model/scenario.js';
import type { Converted } from '../../prep/conversion/convert.js';
import { chancesText, isAlike } from '../../prep/conversion/matching.js';
import { useRuleSets } from '../rule-sets.js';
import { Findings } from '../ui/failure-sheet.js';

export function ConvertedJob({ original, converted }: { original: Scenario; converted: Converted }): ReactNode {
  const ruleSets = useRuleSets();
  const { scenario, chances, losses, warnings } = converted;
  return (
    <>
      <p className={chances && !isAlike(chances) ? 'bad' : undefined} role="status">
        {chancesText(chances, rulesOf(ruleSets, original).name, rulesOf(ruleSets, scenario).name)}
      </p>
      {warnings.length > 0 && <Findings lines={warnings} />}
      <h3 className="eyebrow">Changed or not carried over</h3>
      <ul className="not-carried small" aria-label="Changed or not carried over">
        {losses.map((loss) => (
          <li key={loss}>{loss}</li>
        ))}
      </ul>
    </>
  );
}
