import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import type { View } from '../../views/view.js';
import { EarlierRunsButton } from '../campaign/earlier-runs.js';
import { ManualButton } from '../manual/with-manual.js';
import { CalculatorLink } from './calculator-link.js';
import { ExportLogButton } from './export-log.js';

interface Props {
  readonly view: View;
  /** Absent while the guide is on. */
  readonly onGuide?: () => void;
}

/** What any seat can look up or take away. */
export function ReferenceButtons({ view, onGuide }: Props): ReactNode {
  return (
    <>
      <ExportLogButton view={view} />
      <EarlierRunsButton view={view} />
      <CalculatorLink ruleset={view.ruleset.id} />
      <ManualButton />
      {onGuide && !view.debrief && (
        <button type="button" className="button" onClick={onGuide}>
          <Compass className="icon" /> Guide me
        </button>
      )}
    </>
  );
}
