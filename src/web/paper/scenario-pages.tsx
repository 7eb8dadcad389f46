import { compact, differenceWith, intersectionWith, isEqual } from 'es-toolkit';
import type { ReactNode } from 'react';
import { oppositionOf } from '../../kit/opposition.js';
import { rulesOf } from '../../kit/rule-sets.js';
import { isHeist } from '../../model/heist.js';
import type { Opposition } from '../../model/opposition.js';
import type { Scenario } from '../../model/scenario.js';
import { titled } from '../../model/words.js';
import { openingView } from '../../views/seat-view.js';
import type { NodeView, View } from '../../views/view.js';
import { NodeSketch } from '../map/node-sketch.js';
import { useRuleSets } from '../rule-sets.js';
import { Alarm, Beats, Clocks, Crew, KnownTasks, Places, Plan, Provisos, Tasks } from './heist-parts.js';
import { Boxes, FactLine, Paper, Part, Tracks } from './parts.js';

export function GmPage({ scenario }: { scenario: Scenario }): ReactNode {
  const ruleSets = useRuleSets();
  const rules = rulesOf(ruleSets, scenario);
  const view = openingView(rules, scenario, 'gm');
  return (
    <Paper title={view.title} kind={`${rules.name} · for the GM only`}>
      <p className="prose">{view.hook}</p>
      <Sketch view={view} />
      <div className="two-up">
        <Job view={view} />
        <Part title="Steps">
          <ol>
            {rules.preparation.procedure(scenario).map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
        </Part>
        <Nodes view={view} />
        {view.hackers.map(({ id, name, meters }) => (
          <Part key={id} title={name}>
            <Tracks meters={meters} />
          </Part>
        ))}
        <Opponent {...oppositionOf(rules, { scenario, state: rules.start(scenario) })} />
        {view.notes && (
          <Part title="Notes">
            <p className="prose">{view.notes}</p>
          </Part>
        )}
      </div>
      {isHeist(scenario) && (
        <div className="overleaf">
          {view.heist && <Plan heist={view.heist} />}
          <div className="two-up">
            {view.heist && <Crew heist={view.heist} />}
            {view.heist && <Clocks heist={view.heist} scenario={scenario} />}
            <Places rules={rules} scenario={scenario} />
            <Tasks rules={rules} scenario={scenario} />
            <Beats rules={rules} scenario={scenario} />
            <Provisos rules={rules} scenario={scenario} />
            <Alarm rules={rules} />
          </div>
        </div>
      )}
    </Paper>
  );
}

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
        <Nodes view={view} />
      </div>
      <Part title="Map what you find">
        <div className="squared" />
      </Part>
    </Paper>
  );
}

function Sketch({ view: { nodes, links } }: { view: View }): ReactNode {
  if (nodes.length === 0) return null;
  return (
    <NodeSketch nodes={nodes} links={links} label="Map" mark={({ caption }) => ({ text: caption, fill: 'white' })} />
  );
}

/** There is room for only enough remarks to give the GM its voice. */
function Opponent({ name, remarks: { notices = [], wins = [] } }: Opposition): ReactNode {
  return (
    <p>
      <b>Opposition: {name}.</b>{' '}
      {compact([notices[0], wins[0]])
        .map((remark) => `“${remark}”`)
        .join(' ')}
    </p>
  );
}

function Job({ view: { objectives, clock } }: { view: View }): ReactNode {
  return (
    <Part title="The job">
      {objectives.map(({ text, detail, optional }) => (
        <p key={`${text} ${detail}`}>
          <Boxes /> {text}
          {detail && ` (${detail})`}
          {optional && <i> Optional.</i>}
        </p>
      ))}
      <Tracks
        meters={[
          {
            label: clock.deadline ? `${clock.unit}s to the deadline` : `${clock.unit}s`,
            value: 0,
            max: clock.deadline,
          },
        ]}
      />
    </Part>
  );
}

function Nodes({ view: { nodes } }: { view: View }): ReactNode {
  const detailed = nodes.filter(hasDetails);
  const [first, ...rest] = detailed.map(({ facts }) => facts).filter((facts) => facts.length > 0);
  const shared =
    first && rest.length > 1 ? rest.reduce((all, facts) => intersectionWith(all, facts, isEqual), first) : [];
  const parts = detailed.map(({ id, name, description, facts, effects, assets }) => (
    <Part key={id} title={name}>
      {description && <i>{description}</i>}
      <p>
        <FactLine facts={[...differenceWith(facts, shared, isEqual), ...effects]} />
      </p>
      {assets.map((asset) => (
        <p key={asset.id}>
          <Boxes /> <b>{asset.name}</b>{' '}
          <FactLine facts={[{ label: titled(asset.kind), value: asset.state }, ...asset.facts]} />
          {asset.text && <q>{asset.text}</q>}
        </p>
      ))}
    </Part>
  ));
  return (
    <>
      {shared.length > 0 && (
        <Part title="On every node">
          <FactLine facts={shared} />
        </Part>
      )}
      {parts}
    </>
  );
}

function hasDetails({ description, facts, effects, assets }: NodeView): boolean {
  return Boolean(description) || facts.length + effects.length + assets.length > 0;
}
