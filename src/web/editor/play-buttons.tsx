import { Eye, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { RuleSet } from '../../kit/rule-set.js';
import { rulesOf } from '../../kit/rule-sets.js';
import type { Scenario } from '../../model/scenario.js';
import { seatOf } from '../../model/vocabulary.js';
import { openingView } from '../../views/seat-view.js';
import { PlacePlan } from '../heist/place-plan.js';
import { type PlanPlace, placesIn } from '../heist/plan-places.js';
import { useRunStarter } from '../lobby/use-run-starter.js';
import { NetworkMap } from '../map/network-map.js';
import { useRuleSets } from '../rule-sets.js';
import { Objectives } from '../table/briefing.js';
import { IconButton } from '../ui/icon-button.js';
import { Sheet } from '../ui/sheet.js';

interface PlayButtonsProps {
  readonly text: string;
  /** Absent while it has errors. */
  readonly scenario?: Scenario;
  /** Those that its picked hackers bring. */
  readonly warnings: readonly string[];
}

export function PlayButtons({ text, scenario, warnings }: PlayButtonsProps): ReactNode {
  const { start, dialogs } = useRunStarter();
  const [previewing, setPreviewing] = useState(false);
  return (
    <>
      <IconButton
        icon={Eye}
        label="What the player first sees"
        disabled={!scenario}
        onClick={() => setPreviewing(true)}
      />
      {/* The file's own warnings are already in plain sight. */}
      <button
        type="button"
        className="button primary"
        disabled={!scenario}
        onClick={() => start({ fileName: 'scenario', text, acceptWarnings: warnings.length === 0 })}
      >
        <Play className="icon" /> Play
      </button>
      {previewing && scenario && <Preview scenario={scenario} onClose={() => setPreviewing(false)} />}
      {dialogs}
    </>
  );
}

/** Built from the very view that each seat would be sent. */
function Preview({ scenario, onClose }: { scenario: Scenario; onClose(): void }): ReactNode {
  const rules = rulesOf(useRuleSets(), scenario);
  const places = openingPlan(rules, scenario);
  return (
    <Sheet title="What the player first sees" onClose={onClose}>
      {scenario.hook && <p className="prose">{scenario.hook}</p>}
      {scenario.hackers.map(({ id, name }) => {
        const view = openingView(rules, scenario, seatOf(id));
        return (
          <section key={id} className="stack preview">
            <h3>{name}</h3>
            <div className="preview-map">
              <NetworkMap view={view} />
            </div>
            <Objectives view={view} />
          </section>
        );
      })}
      {places.length > 0 && (
        <section className="stack preview">
          <h3>The building</h3>
          <div className="preview-map">
            <PlacePlan places={places} />
          </div>
        </section>
      )}
    </Sheet>
  );
}

/** As the shared screen has it. */
function openingPlan(rules: RuleSet, scenario: Scenario): PlanPlace[] {
  const { heist } = openingView(rules, scenario, 'crew');
  return heist ? placesIn(heist, 'crew') : [];
}
