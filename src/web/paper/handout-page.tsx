import type { ReactNode } from 'react';
import { rulesOf } from '../../kit/rule-sets.js';
import type { Scenario } from '../../model/scenario.js';
import { openingView } from '../../views/seat-view.js';
import { useRuleSets } from '../rule-sets.js';
import { Clocks, Crew, KnownTasks, Plan } from './heist-parts.js';
import { Paper, Part } from './parts.js';
import { Job, Nodes, Sketch } from './view-parts.js';

/** Drawn from the crew's view alone, which holds no secret. */
export function HandoutPage({ scenario }: { scenario: Scenario }): ReactNode {
  const ruleSets = useRuleSets();
  const view = openingView(rulesOf(ruleSets, scenario), scenario, 'crew');
  return (
    <Paper title={view.title} kind={view.ruleset.name}>
      <p className="prose lead">{view.hook}</p>
      <Job view={view} />
      {view.heist && <Plan heist={view.heist} />}
      {view.heist && (
        <div className="two-up">
          <Crew heist={view.heist} />
          <Clocks heist={view.heist} />
          <KnownTasks heist={view.heist} />
        </div>
      )}
      <Sketch view={view} />
      <div className="two-up">
        <Nodes nodes={view.nodes} />
      </div>
      <Part title="Map what you find">
        <div className="squared" />
      </Part>
    </Paper>
  );
}
