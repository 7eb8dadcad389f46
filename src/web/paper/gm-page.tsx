import { compact } from 'es-toolkit';
import type { ReactNode } from 'react';
import { charactersOf } from '../../kit/character.js';
import { oppositionOf } from '../../kit/opposition.js';
import type { PaperRules } from '../../kit/paper.js';
import { rulesOf } from '../../kit/rule-sets.js';
import { isHeist } from '../../model/heist.js';
import type { Opposition } from '../../model/opposition.js';
import type { Scenario } from '../../model/scenario.js';
import { openingView } from '../../views/seat-view.js';
import { useRuleSets } from '../rule-sets.js';
import { Blocks, Sections } from './blocks.js';
import { everyHeist, everyRun } from './common-rules.js';
import { Beats, Clocks, Crew, Places, Plan, Provisos, Tasks } from './heist-parts.js';
import { nodesOnPaper } from './nodes-on-paper.js';
import { Paper, Part } from './parts.js';
import { Job, Nodes, Sketch } from './view-parts.js';

/** The story, the numbers and then the rules, with a heist after them. */
export function GmPage({ scenario, paper }: { scenario: Scenario; paper: PaperRules }): ReactNode {
  const rules = rulesOf(useRuleSets(), scenario);
  const world = { scenario, state: rules.start(scenario) };
  const view = openingView(rules, scenario, 'gm');
  return (
    <Paper title={view.title} kind={`${rules.name} · for the GM only`}>
      <p className="prose">{view.hook}</p>
      <div className="two-up">
        <Job view={view} />
        <Part title="Notes">
          <p className="prose">{view.notes}</p>
          <Opponent {...oppositionOf(rules, world)} />
        </Part>
      </div>
      {view.links.length > 0 && <Sketch view={view} />}
      <div className="two-up">
        <Nodes nodes={nodesOnPaper(rules, paper, world, view.nodes)} />
        {charactersOf(world).map((hacker) => (
          <Part key={hacker.sheet.id} title={hacker.sheet.name}>
            <Blocks blocks={paper.hacker(hacker)} />
          </Part>
        ))}
      </div>
      <section className="defenses">
        <h2>The defenses</h2>
        <Blocks blocks={paper.defenses(world)} />
      </section>
      <div className="two-up procedure">
        <Sections sections={[...paper.procedure(world), everyRun(rules, paper, scenario)]} />
        {isHeist(scenario) && <Sections sections={[everyHeist(rules, paper, scenario)]} />}
      </div>
      {isHeist(scenario) && (
        <>
          {view.heist && <Plan heist={view.heist} />}
          <div className="two-up">
            {view.heist && <Crew heist={view.heist} />}
            {view.heist && <Clocks heist={view.heist} scenario={scenario} />}
            <Places scenario={scenario} />
            <Tasks rules={rules} scenario={scenario} />
            <Beats rules={rules} scenario={scenario} />
            <Provisos rules={rules} scenario={scenario} />
          </div>
        </>
      )}
    </Paper>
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
